"""Last touches to the HTML that Markdown gives."""

import re
from html import unescape
from textwrap import shorten

from ratingpages.render.html import Html, tag
from ratingpages.site.context import Place
from ratingpages.site.sections import SECTIONS, section_of

_HEADING = re.compile(r'<h2(?: lang="([^"]+)")? id="([^"]+)"[^>]*>(.*?)</h2>', re.DOTALL)
_TABLE = re.compile(r'<table(?: lang="[^"]+")?(?=>)')
_LEAST_HEADINGS = 4


def plain(html: str) -> str:
    return " ".join(unescape(re.sub(r"<[^>]*>", "", html)).split())


def summary(html: str) -> str:
    """The start of the first paragraph, for a page with no description of its own."""
    text = next(filter(None, map(plain, re.findall(r"<p>(.*?)</p>", html, re.DOTALL))), "")
    return shorten(text, 200, placeholder="…").removeprefix("…") or text[:100]


def manual_parts(titles: dict[str, str], index: str) -> dict[str, dict[str, str]]:
    """The manual's first page, then each of its headings with the pages that are linked below."""
    parts = {titles["manual/"]: {"manual/": titles["manual/"]}}
    for section in re.split("(?=<h2)", index)[1:]:
        linked = (f"manual/{link}" for link in re.findall(r'href="([^"#]+)', section))
        heading = plain(section.partition("</h2>")[0])
        parts[heading] = {path: titles[path] for path in linked if path in titles}
    return parts


def _with_contents(place: Place, html: str) -> str:
    headings = list(_HEADING.finditer(html))
    # On a tool's page the fragment holds the inputs, and a jump would replace them.
    label = SECTIONS.get(section_of(place.path), {}).get(place.path, "explained")
    if len(headings) < _LEAST_HEADINGS or label != "explained" or not place.path:
        return html
    links = (
        tag("li", tag("a", plain(h[3]), href=f"#{unescape(h[2])}", lang=h[1])) for h in headings
    )
    title = place.t("nav.contents")
    parts = tag("strong", title), tag("ul", links)
    contents = tag("nav", parts, class_="contents screen-only", aria_label=title)
    return html[: headings[0].start()] + contents + html[headings[0].start() :]


def finish(place: Place, html: str) -> Html:
    """Adds a table of contents to a long text. A table that scrolls must take the focus."""
    return Html(_TABLE.sub(r'\g<0> tabindex="0"', _with_contents(place, html)))
