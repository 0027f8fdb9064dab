/**
 * The example that a calculator's page comes with. The build marks each field and game row that
 * holds a part of it. A mark goes when the visitor fills that part, and whatever is still marked
 * at the visitor's first real input is cleared.
 */

/** @param {Element} part a field or a game's row */
export const isExample = (part) => part.hasAttribute("data-example");

/** @param {Element} part @returns {boolean} whether it was the example's until now */
export function makeOwn(part) {
  const was = isExample(part);
  if (was) part.removeAttribute("data-example");
  return was;
}

/** An input that only tries out the example, such as another result for one of its games. */
export class TryingOut extends Event {
  constructor() {
    super("input", { bubbles: true });
  }
}
