/** Asks the service worker to keep the site for a hall with no signal. */

import { siteRoot } from "./dom.js";

/**
 * Call it once Python runs: by then the large files are in the browser's cache.
 * @param {Event} event from python.js, with the packs that were loaded
 */
export async function keepOffline(event) {
  const readsFiles = event instanceof CustomEvent && event.detail.includes("readers");
  try {
    const registration = await navigator.serviceWorker.register(new URL("sw.js", siteRoot));
    const worker = registration.installing ?? registration.waiting ?? registration.active;
    worker?.postMessage({ readers: readsFiles && !Reflect.get(navigator, "connection")?.saveData });
  } catch {
    // No HTTPS, or storage is blocked. The site works as before, but only online.
  }
}
