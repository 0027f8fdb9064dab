/** Keeps a double tap from doing two things. */

const MILLISECONDS = 500;
const PIXELS = 25;

/**
 * For a tap that moves the page's content, so that a second one would land on something else.
 * @param {MouseEvent} first
 */
export function ignoreSecondTap(first) {
  if (!first.detail) return; // The keyboard pressed the button.
  /** @param {MouseEvent} event */
  function ignore(event) {
    const distance = Math.hypot(event.clientX - first.clientX, event.clientY - first.clientY);
    if (!event.detail || distance > PIXELS) return stop();
    if (event.target === first.target) return;
    event.preventDefault();
    event.stopPropagation();
  }
  const stop = () => removeEventListener("click", ignore, true);
  addEventListener("click", ignore, true);
  setTimeout(stop, MILLISECONDS);
}
