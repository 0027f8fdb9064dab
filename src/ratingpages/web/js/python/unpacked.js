/** The runtime's files as an earlier visit unpacked them. Without storage, there are none. */

import { siteRoot } from "../dom.js";

const NAME = `ratingpages-unpacked ${siteRoot}`;
const HASH = /\.[0-9a-f]{10}\./;

/** The query tells it from the packed file, which the service worker keeps. @param {string} path */
const keyOf = (path) => `${siteRoot}${path}?unpacked`;

/** @type {Promise<boolean> | undefined} */
let anyKept;

/** @param {string} path */
export async function findUnpacked(path) {
  try {
    // On a first visit, this one answer lets all downloads begin before the page is laid out.
    anyKept ??= caches.has(NAME).catch(() => false);
    const found = caches.match(keyOf(path), { cacheName: NAME }).catch(() => undefined);
    return (await anyKept) ? await (await found)?.blob() : undefined;
  } catch {
    return undefined;
  }
}

/**
 * Takes the place of the file's other versions.
 * @param {string} path
 * @param {BlobPart[]} pieces
 */
export async function keepUnpacked(path, pieces) {
  try {
    const cache = await caches.open(NAME);
    for (const { url } of await cache.keys()) {
      if (url.replace(HASH, "") === keyOf(path).replace(HASH, "")) await cache.delete(url);
    }
    await cache.put(keyOf(path), new Response(new Blob(pieces)));
  } catch {
    // The next visit unpacks it again.
  }
}

export async function forgetUnpacked() {
  try {
    await caches.delete(NAME);
  } catch {
    // Nothing was kept.
  }
}
