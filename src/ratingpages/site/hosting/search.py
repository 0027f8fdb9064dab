"""The search page and its index, which no other page loads."""

import json
import re
from collections.abc import Iterator
from html import unescape
from urllib.parse import quote

from ratingpages.render.html import join, tag
from ratingpages.site.context import Page, Place, Site
from ratingpages.site.frame import Frame
from ratingpages.site.hosting.signposts import directory
from ratingpages.site.prose import plain
from ratingpages.site.sections import SEARCH, offered, section_menu, section_of
from ratingpages.text.language import Language

# The rows of tables that we generate: figures, and the names of up to thousands of players.
_ROWS = re.compile(r"(<table [^>]*class=.*?)<tbody\b.*?</table>", re.DOTALL)
# Controls, licence texts, and messages that are not on show.
_NOT_PROSE = re.compile(
    r"<(svg|template|script|noscript|select|button|nav|h1)\b.*?</\1>"
    r'|<pre class="licence".*?</pre>|<div class="python .*?</noscript>'
    r'|<div class="embed .*?</div></div></div>',
    re.DOTALL,
)
_SECTION = re.compile(r'<h[23] [^>]*?\bid="([^"]+)"[^>]*>(.*?)</h[23]>', re.DOTALL)
_BLOCK_EDGE = re.compile(
    r"(?=</?(?:p|div|li|d[td]|t[dh]|h\d|label|legend|summary|caption|br|a class)\b)"
)
_MOST_CHARACTERS = 6000


def _text(html: str) -> str:
    return plain(_BLOCK_EDGE.sub(" ", html))[:_MOST_CHARACTERS]


def _entries(page: Page) -> Iterator[tuple[str, ...]]:
    """Address, title, heading and text of each section. The first adds the page's menu label."""
    place, path = page.place, quote(page.place.path)
    label = section_menu(place.site, place.t, section_of(place.path)).get(place.path, "")
    opening, *rest = _SECTION.split(_NOT_PROSE.sub(" ", _ROWS.sub(r"\1", page.body)))
    text = _text(opening)
    about = "" if page.description in text else page.description
    yield path, page.title, "", f"{about} {text}".strip(), label
    for anchor, heading, html in zip(rest[::3], rest[1::3], rest[2::3], strict=True):
        yield f"{path}#{unescape(anchor)}", page.title, plain(heading), _text(html)


def _index(site: Site, t: Language) -> str:
    """A script, not JSON, so that it also loads from file://."""
    pages = (page for page in site.pages if page.place.t.code == t.code and page.place.listed)
    entries = [entry for page in pages for entry in _entries(page)]
    data = json.dumps(entries, ensure_ascii=False, separators=(",", ":"))
    return site.publish(f"search-{t.code}.js", f"self.searchIndex={data};\n")


def write(site: Site, t: Language, frame: Frame) -> None:
    place, title = Place(site, t, SEARCH, noindex=True), t("hosting.search.title")
    place.need("search.js")
    place.head.append(tag("script", src=place.root(_index(site, t)), defer=True))
    form = tag(
        "form",
        tag("label", t("hosting.search.label"), for_="query"),
        tag("input", type="search", id="query", autofocus=True, autocomplete="off"),
        tag("p", t("hosting.search.players"), class_="hint")
        if offered(site.settings, "lists")
        else None,
        role="search",
        class_="field",
    )
    status = tag(
        "p",
        role="status",
        id="found",
        data_found=t("hosting.search.found", number="#"),
        data_none=t("hosting.search.none"),
    )
    body = join(
        tag("h1", title),
        form,
        tag("noscript", tag("p", t("hosting.search.no_script"), class_="notice")),
        status,
        tag("ol", class_="hits"),
        directory(place),
    )
    frame.write(Page(place, title, t("hosting.search.description"), body))
