/** The rest of a long table, taken from the pages that site/list_pages/paging.py wrote for it. */

import { find, findAll } from "./dom.js";

const IS_ON_DISK = location.protocol === "file:";
/** How long a frame that has loaded may stay silent, in milliseconds. */
const PATIENCE = 5000;

/**
 * The browser's own copy may be of an older list, so the server is always asked.
 * @param {string} address
 * @param {boolean} isAsync
 */
function request(address, isAsync) {
  const asking = new XMLHttpRequest();
  asking.open("GET", address, isAsync);
  asking.setRequestHeader("Cache-Control", "max-age=0");
  asking.send();
  return asking;
}

/** @param {XMLHttpRequest} answered */
function textOf(answered) {
  // A page that the list no longer has is as good as one of another build.
  if (![200, 404].includes(answered.status)) throw new Error(answered.statusText);
  return answered.responseText;
}

/** @param {string} address */
async function fromServer(address) {
  const asking = request(address, true);
  await new Promise((resolve) => asking.addEventListener("loadend", resolve));
  return textOf(asking);
}

/**
 * A page on a disk may fetch nothing, but may have a frame, whose script hands over its text.
 * @param {string} address
 * @returns {Promise<string>}
 */
function fromDisk(address) {
  const frame = document.createElement("iframe");
  frame.hidden = true;
  frame.src = `${address}index.html`;
  return new Promise((resolve, reject) => {
    addEventListener("message", ({ source, data }) => {
      if (source && source === frame.contentWindow) resolve(data);
    });
    frame.addEventListener("load", () => setTimeout(reject, PATIENCE));
    document.body.append(frame);
  }).finally(() => frame.remove());
}

/**
 * With links that work on this page. It gives null for a page of another build.
 * @param {string} text
 * @param {string} address
 * @param {string} stamp
 */
function rowsOf(text, address, stamp) {
  const page = new DOMParser().parseFromString(text, "text/html");
  const pagers = findAll(page, ".pager", HTMLElement);
  if (pagers[0]?.dataset.stamp !== stamp) return null;
  // The second pager stands below the table.
  if (pagers.length < 2) throw new Error(`${address} is cut short`);
  for (const link of findAll(page, "tbody a", HTMLAnchorElement))
    link.href = new URL(link.getAttribute("href") ?? "", address).href;
  return findAll(page, "tbody tr", HTMLTableRowElement);
}

export class FurtherRows {
  /**
   * @param {HTMLElement} part Holds a table, and its pager if it has further pages.
   * @param {(rows: HTMLTableRowElement[]) => void} add Gets all further rows at once, or none.
   */
  constructor(part, add) {
    this.add = add;
    this.box = findAll(part, ".further-rows", HTMLElement)[0];
    this.isComplete = !this.box;
    this.addresses = findAll(part, ".pager a", HTMLAnchorElement).map((link) => link.href);
    const { stamp = "", size = "" } = findAll(part, ".pager", HTMLElement)[0]?.dataset ?? {};
    this.stamp = stamp;
    this.size = size;
    this.hasFailed = false;
    /** @type {Promise<void> | null} */
    this.loading = null;
  }

  get news() {
    return find(this.box, ".news", HTMLElement);
  }

  /** @param {boolean} hidden */
  hide(hidden) {
    if (this.box) this.box.hidden = hidden;
  }

  /** @param {"loading" | "failed" | "stale"} state */
  say(state) {
    this.hasFailed = state !== "loading";
    this.news.textContent = this.news.dataset[state] ?? "";
    this.news.classList.toggle("error", this.hasFailed);
  }

  /** @param {string[]} texts Of all further pages. */
  take(texts) {
    if (this.isComplete) return;
    const pages = texts.map((text, at) => rowsOf(text, this.addresses[at], this.stamp));
    if (pages.includes(null)) {
      this.say("stale");
      // Reloading a page does not renew the browser's copy of a frame in it.
      if (!IS_ON_DISK) request(location.href, true);
      return;
    }
    this.isComplete = true;
    this.hide(true);
    this.add(pages.flatMap((rows) => rows ?? []));
  }

  /** It never rejects. After a failure, the next call tries again. */
  async load() {
    if (this.isComplete) return;
    this.say("loading");
    this.loading ??= Promise.all(this.addresses.map(IS_ON_DISK ? fromDisk : fromServer))
      .then((texts) => this.take(texts))
      .catch(() => this.say("failed"));
    await this.loading;
    this.loading = null;
  }

  /** Printing waits for no promise. If this fails, the paper says so. */
  loadForPaper() {
    if (this.isComplete || this.box.closest("[hidden], details:not([open])")) return;
    try {
      this.take(this.addresses.map((address) => textOf(request(address, false))));
    } catch {
      this.say("failed");
    }
  }
}

/**
 * Completes the tables before printing. From a disk that cannot be done in time, but it costs no
 * download to do it at once.
 * @param {FurtherRows[]} tables
 * @param {() => void} afterwards
 */
export function completeForPrinting(tables, afterwards) {
  if (tables.every((table) => table.isComplete)) return;
  if (IS_ON_DISK) {
    Promise.all(tables.map((table) => table.load())).then(afterwards);
    return;
  }
  addEventListener("beforeprint", () => {
    for (const table of tables) table.loadForPaper();
    afterwards();
  });
}
