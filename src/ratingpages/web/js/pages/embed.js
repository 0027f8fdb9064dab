/**
 * Runs on other people's pages, as embed.js at the site's root. It fits the height of each
 * frame that shows this site, and touches nothing else.
 */

const root = new URL("./", /** @type {HTMLScriptElement} */ (document.currentScript).src).href;

function ourFrames() {
  return [...document.querySelectorAll("iframe")].filter((frame) => frame.src.startsWith(root));
}

addEventListener("message", ({ data, source }) => {
  if (data?.type !== "ratingpages:height" || !Number.isFinite(data.height)) return;
  const frame = ourFrames().find((candidate) => candidate.contentWindow === source);
  if (!frame) return;
  frame.style.boxSizing = "content-box";
  frame.style.height = `${data.height}px`;
});

// A frame may have spoken before this script was there to listen.
for (const frame of ourFrames()) {
  frame.contentWindow?.postMessage({ type: "ratingpages:measure" }, "*");
}
