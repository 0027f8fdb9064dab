/**
 * The service worker. It keeps one deployment's calculators, tables and texts, and no list.
 *
 * An asset's name holds its hash, and a page names its assets. So whichever copy of a page is
 * shown, it gets the core that it was built with.
 */

/**
 * Written in front of this script by site/hosting/offline.py. Addresses start at the site's root.
 * @typedef {object} Plan
 * @property {string} version
 * @property {Record<string, string>} pages the hash of each
 * @property {string[]} assets
 * @property {string[]} lazy assets that no calculator needs in order to start
 * @property {string[]} readers those of them that read tournament files
 * @property {string[]} folders the site's top level, as other sites may lie beside or below it
 * @property {string[]} prefixes of the languages, the default one last
 */

/** @type {Plan} */
const plan = Reflect.get(self, "plan");
const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const root = worker.registration.scope;
const pages = new Map(Object.entries(plan.pages));
const family = `ratingpages ${root} `;
const cacheName = family + plan.version;

/** How long a page that we hold waits for a newer one, in milliseconds. */
const PATIENCE = 2500;
const HASH = /\.([0-9a-f]{10})(?=\.\w+$)/;
const ASSET = /assets\/[\w.-]+\.[0-9a-f]{10}\.\w+/g;

/** @param {string} address */
const isPage = (address) => pages.has(address);

/** A page that did not change has the same key in the next deployment. @param {string} address */
const keyOf = (address) => root + address + (isPage(address) ? `?${plan.pages[address]}` : "");

/** @param {Response} response */
async function assetsNamedIn(response) {
  return [...new Set((await response.clone().text()).match(ASSET))];
}

/**
 * Whether this is what the plan means, and not part of an upload or of another deployment.
 * Pages are not held to their hash, since some hosts add to them.
 * @param {string} address
 * @param {Response} response
 */
async function isSound(address, response) {
  if (!response.ok) return false;
  if (isPage(address)) {
    const known = [...plan.assets, ...plan.lazy];
    return (await assetsNamedIn(response)).every((asset) => known.includes(asset));
  }
  const digest = await crypto.subtle.digest("SHA-256", await response.clone().arrayBuffer());
  const hex = [...new Uint8Array(digest)].map((byte) => byte.toString(16).padStart(2, "0"));
  return hex.slice(0, 5).join("") === address.match(HASH)?.[1];
}

/** What the page has just loaded comes from the browser's own cache. @param {string} address */
async function download(address) {
  /** @type {RequestCache[]} */
  const modes = [isPage(address) ? "no-cache" : "force-cache", "reload"];
  for (const cache of modes) {
    const response = await fetch(root + address, { cache });
    // A response that was redirected may not answer a navigation, but a copy of it may.
    if (await isSound(address, response)) return new Response(response.body, response);
  }
  throw new Error(`${address} is not of this deployment`);
}

/** @type {Map<string, Promise<void>>} */
const underWay = new Map();

/** @param {string} address */
function keep(address) {
  async function put() {
    const [cache, key] = [await caches.open(cacheName), keyOf(address)];
    if (await cache.match(key)) return;
    await cache.put(key, (await caches.match(key)) ?? (await download(address)));
  }
  const task = underWay.get(address) ?? put().finally(() => underWay.delete(address));
  underWay.set(address, task);
  return task;
}

/** @param {string[]} more */
function keepAll(more) {
  return Promise.all([...plan.assets, ...Object.keys(plan.pages), ...more].map(keep));
}

/**
 * The host's page, once all that it needs to start is here.
 * @param {Request} request
 */
async function newest(request) {
  const response = await fetch(request, { cache: "no-cache" });
  if (response.status >= 500) throw new Error(response.statusText);
  if (response.ok) {
    const lazy = plan.lazy.map((asset) => asset.replace(HASH, ""));
    const named = await assetsNamedIn(response);
    const fresh = named.filter((asset) => !plan.assets.includes(asset));
    await Promise.all(fresh.filter((asset) => !lazy.includes(asset.replace(HASH, ""))).map(keep));
  }
  return response;
}

/**
 * Never from a copy. With no connection, a page says so, and keeps the address for a reload.
 * @param {Request} request
 * @param {string} address
 */
async function fromHostOnly(request, address) {
  try {
    return await fetch(request, { cache: "no-cache" });
  } catch (error) {
    const notice = `${plan.prefixes.find((prefix) => address.startsWith(prefix))}offline/`;
    const kept = request.mode === "navigate" && (await caches.match(keyOf(notice)));
    if (!kept) throw error;
    const base = `<base href="${(root + notice).replaceAll("&", "&amp;")}">`;
    const html = (await kept.text()).replace("<head>", () => `<head>${base}`);
    return new Response(html, { headers: { "Content-Type": "text/html; charset=utf-8" } });
  }
}

/**
 * @param {FetchEvent} event
 * @param {string} address
 * @returns {Promise<Response>}
 */
async function page(event, address) {
  const kept = await caches.match(keyOf(address));
  if (!kept) return fromHostOnly(event.request, address);
  const fresh = newest(event.request).catch(() => kept);
  event.waitUntil(fresh);
  return Promise.race([fresh, new Promise((resolve) => setTimeout(resolve, PATIENCE, kept))]);
}

/**
 * @param {FetchEvent} event
 * @param {string} address
 */
async function asset(event, address) {
  await underWay.get(address)?.catch(() => {});
  const kept = await caches.match(root + address);
  if (kept) return kept;
  const response = await fetch(event.request);
  const copy = response.clone();
  async function store() {
    if (await isSound(address, copy))
      await (await caches.open(cacheName)).put(root + address, copy);
  }
  event.waitUntil(store().catch(() => {}));
  return response;
}

const cacheNames = async () => (await caches.keys()).filter((name) => name.startsWith(family));

/** This deployment's versions of the lazy assets that were kept of an earlier one. */
async function lazyInUse() {
  const keys = (await cacheNames()).map(async (name) => (await caches.open(name)).keys());
  const kept = (await Promise.all(keys)).flat().map(({ url }) => url.replace(HASH, ""));
  return plan.lazy.filter((asset) => kept.includes((root + asset).replace(HASH, "")));
}

worker.addEventListener("install", (event) => {
  async function install() {
    await keepAll(await lazyInUse());
    await worker.skipWaiting();
  }
  event.waitUntil(install());
});

worker.addEventListener("activate", (event) => {
  async function takeOver() {
    const others = (await cacheNames()).filter((name) => name !== cacheName);
    // One of them may be a newer worker's, which will tidy up when its own turn comes.
    const { installing, waiting } = worker.registration;
    if (!installing && !waiting) await Promise.all(others.map((name) => caches.delete(name)));
    await worker.clients.claim();
  }
  event.waitUntil(takeOver());
});

// Each visit to a tool refills a cache that was cleared. One that reads files adds all the readers.
worker.addEventListener("message", (event) => {
  event.waitUntil(keepAll(event.data?.readers ? plan.readers : []).catch(() => {}));
});

worker.addEventListener("fetch", (event) => {
  const { request } = event;
  if (request.method !== "GET" || !request.url.startsWith(root)) return;
  const address = request.url.slice(root.length).replace(/(index\.html)?([?#].*)?$/, "");
  if (isPage(address)) {
    event.respondWith(page(event, address));
  } else if (address.startsWith("assets/") && HASH.test(address)) {
    event.respondWith(asset(event, address));
  } else if (request.mode === "navigate" && plan.folders.includes(address.split("/")[0])) {
    event.respondWith(fromHostOnly(request, address));
  }
});
