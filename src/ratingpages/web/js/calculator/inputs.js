/** Keeps a calculator's inputs in the address. */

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
export function parseFragment(fragment) {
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
  return parseFragment(new URL(address).hash.slice(1));
}

/** The home page marks its sample so. @param {string} address */
export function isExampleLink(address) {
  return address.endsWith("&example");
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
