/** Keeps a calculator's inputs in the address and, for the next visit, in the browser. */

/** @typedef {Record<string, string>} Fields */

/** @param {string} text */
function decode(text) {
  try {
    return decodeURIComponent(text);
  } catch {
    return text; // a stray % reaches Python, which names the field
  }
}

/**
 * Not URLSearchParams, which would turn the + of a forfeit into a space.
 * @param {string} fragment
 * @returns {Fields | null} null for a fragment with no inputs, such as a heading's
 */
function parse(fragment) {
  const pairs = fragment.split("&").flatMap((pair) => {
    const at = pair.indexOf("=");
    return at > 0 ? [[decode(pair.slice(0, at)), decode(pair.slice(at + 1))]] : [];
  });
  return pairs.length ? Object.fromEntries(pairs) : null;
}

/** @param {Fields} fields */
export function fragmentOf(fields) {
  const query = String(new URLSearchParams(Object.entries(fields).filter(([, value]) => value)));
  return query.replaceAll("+", "%20").replace(/%(2C|3A|3B|40|2F|2B)/g, decodeURIComponent);
}

/** @param {string} address */
export function linkedInputs(address) {
  return parse(new URL(address).hash.slice(1));
}

/** @param {Fields} fields */
export function putInAddress(fields) {
  const address = new URL(location.href);
  address.hash = fragmentOf(fields);
  if (address.href === location.href) return;
  try {
    history.replaceState(null, "", address);
  } catch {
    // Safari refuses more than 100 changes in a few seconds. The next input catches up.
  }
}

// Stored format, version 1: the link's fragment. Every later release must still read it.
/** @param {string} tool */
const storageKey = (tool) => `ratingpages:1:${tool}`;

/** @param {string} tool */
export function savedInputs(tool) {
  try {
    return parse(localStorage.getItem(storageKey(tool)) ?? "");
  } catch {
    return null; // storage is blocked
  }
}

/** @param {string} tool @param {Fields} fields */
export function saveInputs(tool, fields) {
  try {
    localStorage.setItem(storageKey(tool), fragmentOf(fields));
  } catch {
    // Storage is blocked or full. The address still holds the inputs.
  }
}
