/** Makes an embedded list light or dark, as in #theme=dark. It runs before the page is painted. */

function applyTheme() {
  const theme = new URLSearchParams(location.hash.slice(1)).get("theme");
  const { dataset } = document.documentElement;
  if (theme === "light" || theme === "dark") dataset.theme = theme;
  else delete dataset.theme;
}

applyTheme();
addEventListener("hashchange", applyTheme);
