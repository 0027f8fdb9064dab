"""The change is the column that matters, so no table may hide it on a small phone."""

from ratingpages.text.language import language

_CUT_OFF = """(title) => {
  const heads = [...document.querySelectorAll("thead th")].filter(
    (head) => head.textContent.toLowerCase().includes(title) && head.closest("table").offsetWidth,
  );
  const cutOff = (head) => {
    const { left, right, width } = head.getBoundingClientRect();
    let edge = document.documentElement.clientWidth;
    for (let box = head.parentElement; box; box = box.parentElement) {
      if (getComputedStyle(box).overflowX !== "visible") {
        edge = Math.min(edge, box.getBoundingClientRect().right);
      }
    }
    return !width || left < 0 || right > edge + 0.5;
  };
  return [heads.length, heads.filter(cutOff).map((head) => head.parentElement.textContent)];
}"""


def hidden_changes(page, lang, key="calc.column.change"):
    """The headers of the tables whose Change column needs scrolling. `key` names its title."""
    found, cut_off = page.evaluate(_CUT_OFF, language(lang)(key).lower())
    assert found, "the page has no table with a Change column"
    return cut_off
