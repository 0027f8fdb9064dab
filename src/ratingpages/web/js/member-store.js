/** The visitor's DWZ list, kept in this browser as the bytes that were opened. */

/** @typedef {{ name: string, bytes: Uint8Array }} StoredList */

// Stored format, version 1. Every later release must still read it.
const DATABASE = "ratingpages";
const STORE = "files";
const KEY = "dwz-list";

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

/** @param {StoredList} list @returns {Promise<boolean>} whether the browser kept it */
export function saveMembers(list) {
  return transact("readwrite", (store) => store.put(list, KEY)).then(
    () => true,
    () => false,
  );
}

export async function forgetMembers() {
  await transact("readwrite", (store) => store.delete(KEY)).catch(() => {});
}
