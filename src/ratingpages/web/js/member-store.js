/** The visitor's DWZ lists, kept in this browser as the bytes that were opened. */

import { askToPersist } from "./storage.js";

/** @typedef {{ name: string, bytes: Uint8Array }} StoredList */

// Stored format, version 1. Every later release must still read it.
const DATABASE = "ratingpages";
const STORE = "files";
/** The latest list. */
const KEY = "dwz-list";
/** An array of the lists that were opened before that one. */
const EARLIER_KEY = "earlier-dwz-lists";

/**
 * @template T
 * @param {IDBTransactionMode} mode
 * @param {(store: IDBObjectStore) => IDBRequest<T>} use
 * @returns {Promise<T>}
 */
function transact(mode, use) {
  return new Promise((resolve, reject) => {
    const opening = indexedDB.open(DATABASE, 1);
    opening.onupgradeneeded = () => opening.result.createObjectStore(STORE);
    opening.onerror = () => reject(opening.error);
    opening.onsuccess = () => {
      const transaction = opening.result.transaction(STORE, mode);
      const request = use(transaction.objectStore(STORE));
      transaction.oncomplete = () => resolve(request.result);
      transaction.onabort = () => reject(transaction.error);
      opening.result.close();
    };
  });
}

/** @returns {Promise<StoredList | null>} null too where storage is blocked */
export async function loadMembers() {
  return (await transact("readonly", (store) => store.get(KEY)).catch(() => null)) ?? null;
}

/** @returns {Promise<StoredList[]>} the latest comes last */
export async function loadLists() {
  const latest = await loadMembers();
  const earlier = await transact("readonly", (store) => store.get(EARLIER_KEY)).catch(() => null);
  return latest ? [...(earlier ?? []), latest] : [];
}

/** @param {StoredList[]} lists @returns {Promise<boolean>} whether the browser kept them */
export function saveLists(lists) {
  askToPersist();
  return transact("readwrite", (store) => {
    store.put(lists.slice(0, -1), EARLIER_KEY);
    return store.put(lists[lists.length - 1], KEY);
  }).then(
    () => true,
    () => false,
  );
}

export async function forgetLists() {
  await transact("readwrite", (store) => {
    store.delete(EARLIER_KEY);
    return store.delete(KEY);
  }).catch(() => {});
}
