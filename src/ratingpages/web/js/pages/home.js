/** The search box on a home page. The query goes into the fragment, so it never reaches the host. */

import { find } from "../dom.js";

const form = find(document, ".home-search", HTMLFormElement);

form.addEventListener("submit", (event) => {
  event.preventDefault();
  const query = new URLSearchParams({ q: find(form, "input", HTMLInputElement).value });
  location.href = `${form.action}#${query}`;
});
