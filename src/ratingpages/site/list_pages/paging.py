"""A table that is too long for one page: its top stays there, and further pages have the rest.

They serve readers without JavaScript, and web/js/further-rows.js fetches its rows from them.
"""

from collections.abc import Callable, Iterator
from hashlib import sha256
from itertools import pairwise

from ratingpages.render.html import Content, Html, join, tag
from ratingpages.site.context import Page, Place
from ratingpages.site.list_pages.view import View

ROWS_A_PAGE = 2000
"""More would take a phone seconds to lay out, and fewer would make many files."""


def relinked(rows: str, start: str) -> str:
    """Rows whose links start at the list's folder, for a page from which `start` leads there."""
    return rows.replace('<a href="', f'<a href="{start}')


class PagedTable:
    """`home` is the path of the page that has the first rows, and `anchor` the table's id there.

    Further pages are at `stem`-2/ and so on. Like `home`, it is a path within the list.
    """

    def __init__(self, rows: list[str], first: int, home: str, anchor: str, stem: str) -> None:
        self.home, self.anchor, self.stem = home, anchor, stem
        self.size = len(rows)
        starts = [0, first, *range(ROWS_A_PAGE, self.size, ROWS_A_PAGE)]
        self.spans = list(pairwise([*(at for at in starts if at < self.size), self.size]))
        self.parts = ["".join(rows[start:end]) for start, end in self.spans]
        self.stamp = sha256("\n".join(self.parts).encode()).hexdigest()[:10]
        """By this a script tells that two pages are of one build, as far as the table goes."""

    @property
    def is_split(self) -> bool:
        return len(self.parts) > 1

    def _path(self, number: int) -> str:
        return f"{self.stem}-{number + 1}/" if number else f"{self.home}#{self.anchor}"

    def _extent(self, view: View, number: int) -> str:
        start, end = self.spans[number]
        return view.t("ranking.pages.extent", first=start + 1, last=end, total=self.size)

    def pager(self, view: View, place: Place, number: int = 0) -> Html | None:
        """Says, also on paper, which rows the page has, and links to the others."""
        if not self.is_split:
            return None
        place.need("paging.css")
        root = place.link(view.published.path)
        links = (
            tag("span", f"{start + 1}–{end}", aria_current="page")
            if at == number
            else tag("a", f"{start + 1}–{end}", href=root + self._path(at))
            for at, (start, end) in enumerate(self.spans)
        )
        extent = tag("p", self._extent(view, number), class_="hint")
        return tag(
            "div",
            extent,
            tag("p", links, class_="pages screen-only"),
            class_="pager",
            data_stamp=self.stamp,
            data_size=self.size,
        )

    def loader(self, view: View, place: Place) -> Html | None:
        """The first page's pager, with what a script says while it fetches the other rows."""
        if not self.is_split:
            return None
        texts = {
            f"data_{name}": view.t(f"ranking.pages.{name}")
            for name in ("loading", "failed", "stale")
        }
        news = tag("p", class_="hint news", aria_live="polite", **texts)
        return tag("div", news, self.pager(view, place), class_="further-rows")

    def further_pages(
        self, view: View, title: str, about: Content, table: Callable[[Place, str], Html]
    ) -> Iterator[Page]:
        """`table` takes the page and its rows. Search engines are left the first page."""
        for number, rows in enumerate(self.parts[1:], 1):
            place = view.place(self._path(number))
            place.noindex = True
            place.need("further-page.js")
            pager, extent = self.pager(view, place, number), self._extent(view, number)
            body = join(about, pager, table(place, rows), pager)
            page = view.subpage(place, title, extent, body)
            yield page._replace(title=f"{extent} · {page.title}")
