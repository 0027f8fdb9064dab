/** The browser's storage, which may be blocked or full. The pages work without it. */

let hasAsked = false;

/** @param {string} key @param {"localStorage" | "sessionStorage"} [kind] */
export function readStored(key, kind = "localStorage") {
  try {
    return window[kind].getItem(key) ?? "";
  } catch {
    return "";
  }
}

/** @param {string} key @param {string} text @param {"localStorage" | "sessionStorage"} [kind] */
export function writeStored(key, text, kind = "localStorage") {
  try {
    window[kind].setItem(key, text);
    askToPersist();
  } catch {
    // Nothing is kept then.
  }
}

/** Or the browser may delete what it keeps, as Safari does after seven days. It may refuse. */
export function askToPersist() {
  if (!hasAsked) navigator.storage?.persist?.().catch(() => {});
  hasAsked = true;
}
