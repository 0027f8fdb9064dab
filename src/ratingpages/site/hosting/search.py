"""The search page and its index, which no other page loads."""

from collections.abc import Iterator
from html.parser import HTMLParser
from typing import NamedTuple
from urllib.parse import quote

from ratingpages.render.html import join, tag
from ratingpages.site.context import Page, Place, Site, compact_json
from ratingpages.site.frame import Frame
from ratingpages.site.hosting.signposts import directory
from ratingpages.site.list_pages.name_search import category_entries, name_hits
from ratingpages.site.list_pages.view import published_lists
from ratingpages.site.sections import SEARCH, offered, opens_on_lists, section_menu, section_of
from ratingpages.text.language import Language

# Controls, licence texts, and messages that are not on show.
_NOT_PROSE = {"svg", "template", "script", "noscript", "select", "button", "nav", "h1"}
_CLASSES_NOT_PROSE = {"licence", "python", "embed", "highlights", "list-filter", "overview"}
_INLINE = {"a", "abbr", "b", "code", "em", "i", "small", "span", "strong", "sub", "sup", "time"}
_MOST_CHARACTERS = 6000


class _Section(NamedTuple):
    anchor: str
    heading: list[str]
    words: list[str]


class _Sections(HTMLParser):
    """A page's prose as anchor, heading and text, with a new section at each linkable heading."""

    def __init__(self, body: str) -> None:
        super().__init__()
        self._words: list[str] = []
        self.found = [_Section("", [], self._words)]
        self._left_out: list[str] = []
        self._generated_table = False
        self.feed(body)
        self.close()

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        classes, anchor = (dict(attrs).get("class") or "").split(), dict(attrs).get("id")
        if tag == "table":
            self._generated_table = bool(classes)
        # The rows of generated tables hold figures, or the names of thousands of players.
        rows = self._generated_table and tag in ("tbody", "tfoot")
        if self._left_out:
            if tag in self._left_out:
                self._left_out.append(tag)
        elif rows or tag in _NOT_PROSE or _CLASSES_NOT_PROSE.intersection(classes):
            self._left_out = [tag]
        elif tag in ("h2", "h3") and anchor:
            self._words = []
            self.found.append(_Section(anchor, self._words, []))
        elif tag not in _INLINE or (tag == "a" and classes):
            self._words.append(" ")

    def handle_endtag(self, tag: str) -> None:
        if tag in self._left_out:
            self._left_out.pop()
        elif tag in ("h2", "h3"):
            self._words = self.found[-1].words
        if tag not in _INLINE:
            self.handle_data(" ")

    def handle_data(self, data: str) -> None:
        if not self._left_out:
            self._words.append(data)


def _text(parts: list[str]) -> str:
    return " ".join("".join(parts).split())[:_MOST_CHARACTERS]


def _entries(page: Page) -> Iterator[tuple[str, ...]]:
    """Address, title, heading and text of each section. The first adds the page's menu label."""
    place, path = page.place, quote(page.place.path)
    label = section_menu(place.site, place.t, section_of(place.path)).get(place.path, "")
    opening, *rest = _Sections(page.body).found
    text = _text(opening.words)
    about = "" if page.description in text else page.description
    yield path, page.title, "", f"{about} {text}".strip(), label
    for anchor, heading, words in rest:
        yield f"{path}#{anchor}", page.title, _text(heading), _text(words)


def _index(site: Site, t: Language) -> str:
    """A script, not JSON, so that it also loads from file://."""
    pages = (page for page in site.pages if page.place.t.code == t.code and page.place.listed)
    if not opens_on_lists(site.settings):  # An example must not outrank what "rapid" is asked for.
        examples = {published.path for published in site.once(published_lists)}
        pages = (page for page in pages if page.place.path not in examples)
    entries = [entry for page in pages for entry in _entries(page)]
    entries += category_entries(site, t)
    return site.publish(f"search-{t.code}.js", f"self.searchIndex={compact_json(entries)};\n")


def write(site: Site, t: Language, frame: Frame) -> None:
    place, title = Place(site, t, SEARCH, noindex=True), t("hosting.search.title")
    place.need("search.js", "name-search.css")
    place.head.append(tag("script", src=place.root(_index(site, t)), defer=True))
    hint = tag("p", t("listing.search.hint"), class_="hint")
    form = tag(
        "form",
        tag("label", t("hosting.search.label"), for_="query"),
        tag("input", type="search", id="query", autofocus=True, autocomplete="off"),
        hint if offered(site.settings, "lists") else None,
        role="search",
        class_="field",
    )
    found, none = t("hosting.search.found", number="#"), t("hosting.search.none")
    status = tag("p", role="status", id="found", data_found=found, data_none=none)
    body = join(
        tag("h1", title),
        form,
        tag("noscript", tag("p", t("hosting.search.no_script"), class_="notice")),
        status,
        tag("ol", class_="hits"),
        name_hits(place),
        directory(place),
    )
    frame.write(Page(place, title, t("hosting.search.description"), body))
