"""Sorts a page's markup into tables and lines, in linear time and within limits."""

import re
from html.parser import HTMLParser

from ratingpages.formats.containers.page.cells import TableBuilder
from ratingpages.formats.containers.page.flow import LONGEST_TEXT, Flow, Position
from ratingpages.formats.containers.page.model import Line, Page
from ratingpages.text.messages import InputError, Problem, msg

MAX_TAGS = 1_000_000
MAX_CELLS = 1_000_000
"""A cell counts for every row and column that it spans."""
MAX_TABLES = 2000
MAX_DEPTH = 100
MAX_TAG_MEGABYTES = 2

_CHUNK = 2**18
_HEADINGS = {f"h{level}": level for level in range(1, 7)} | {"caption": 3}
_BLOCKS = {"p", "div", "br", "hr", "li", "dt", "dd", "center", "section", "pre", "summary"}
_ROW_GROUPS = {"thead", "tbody", "tfoot"}
_STRUCTURE = {"table", "tr", "td", "th", *_ROW_GROUPS}
_UNSEEN = {"script", "style", "template", "svg", "select", "textarea", "iframe"}
_NOT_DISPLAYED = re.compile(r"display: ?none", re.IGNORECASE)
_SPAN = re.compile(r" *0*([1-9][0-9]{0,8})")


def read_page(text: str, file: str, marked: re.Pattern[str]) -> Page:
    """Parse a page or a piece of one. `marked` matches the classes to keep as `Marks`."""
    if text.count("<") > MAX_TAGS:
        raise _limit(file, "tags", MAX_TAGS)
    parser = _PageParser(file, marked)
    try:
        for start in range(0, len(text), _CHUNK):
            parser.feed(text[start : start + _CHUNK])
        parser.feed(" ")  # Or a last word with an & in it would wait for the rest of an entity.
        parser.close()
    except InputError:
        raise
    except (AssertionError, ValueError):  # The parser raises these at some malformed markup.
        raise InputError(Problem(msg("programs.page.broken"), file=file)) from None
    return parser.finish()


def _limit(file: str, name: str, most: int) -> InputError:
    return InputError(Problem(msg(f"programs.limit.{name}", most=most), file=file))


def _span(value: str | None) -> int:
    match = _SPAN.match(value or "")
    return int(match[1]) if match else 1


class _PageParser(HTMLParser):
    """Sorts a page into tables and lines.

    A table with under three filled columns, or with a single row inside a cell, is only layout.
    Its text stays in the flow, as lines or as part of that cell.
    """

    def __init__(self, file: str, marked: re.Pattern[str]) -> None:
        super().__init__()
        self._file, self._marked = file, marked
        self._page = Page()
        self._flow = Flow()
        self._cells = self._tables = 0
        self._builders: list[TableBuilder] = []
        self._heading: tuple[str, Position] | None = None
        self._mark: tuple[str, str, Position] | None = None
        self._unseen: list[str] = []
        self._preformatted: list[str] = []
        self._is_preformatted = False

    def goahead(self, end: bool) -> None:
        """Unfinished markup stays in `rawdata` even after `close`, where it shows a cut page.

        Some Pythons would take quadratic time to turn it into text.
        """
        super().goahead(False)
        if re.match("<[a-zA-Z]", self.rawdata) and len(self.rawdata) > MAX_TAG_MEGABYTES * 2**20:
            raise _limit(self._file, "tag_size", MAX_TAG_MEGABYTES)

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        if self._is_unseen(tag):
            if tag == self._unseen[-1]:
                self._unseen.append(tag)
            return
        values = {name: value or "" for name, value in attrs}
        if tag in _STRUCTURE:
            self._start_structure(tag, values)
        elif tag in _UNSEEN or (tag in ("span", "sup") and _is_aside(values)):
            self._unseen.append(tag)
        else:
            if tag in _BLOCKS:
                self._break_line()
            if tag in _HEADINGS or tag == "title":
                self._end_heading()
                self._heading = tag, self._flow.position
            self._is_preformatted |= tag == "pre"
            if values and self._builders:
                self._start_mark(tag, values)

    def handle_startendtag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        self.handle_starttag(tag, attrs)
        if tag not in _STRUCTURE and tag != "br":
            self.handle_endtag(tag)

    def handle_endtag(self, tag: str) -> None:
        if self._is_unseen(tag):
            if tag == self._unseen[-1]:
                self._unseen.pop()
            return
        if self._mark and (tag == self._mark[0] or tag in _STRUCTURE):
            self._end_mark()
        if tag in _STRUCTURE:
            self._end_structure(tag)
        elif tag in _HEADINGS or tag in ("title", "head"):
            self._end_heading()
        elif tag in _BLOCKS:
            self._break_line()
            self._is_preformatted &= tag != "pre"

    def handle_data(self, data: str) -> None:
        if self._unseen:
            return
        if self._is_preformatted:
            self._flow.add_preformatted(data)
            self._preformatted.append(data)
        else:
            self._flow.add(data)

    def finish(self) -> Page:
        while self._builders:
            self._end_table()
        self._page.preformatted = "".join(self._preformatted)
        self._page.text = "".join(self._flow.pieces)
        self._page.is_cut |= bool(re.search("<t[dh]", self.rawdata, re.IGNORECASE))
        return self._page

    def _is_unseen(self, tag: str) -> bool:
        """An unseen element that is left open ends with its cell. A template has its own cells."""
        if self._unseen and tag in _STRUCTURE and self._unseen[-1] != "template":
            self._unseen.clear()
        return bool(self._unseen)

    def _break_line(self) -> None:
        self._flow.break_line()
        if self._is_preformatted:
            self._preformatted.append("\n")

    def _count(self, cells: int) -> None:
        self._cells += cells
        if self._cells > MAX_CELLS:
            raise _limit(self._file, "cells", MAX_CELLS)

    def _start_mark(self, tag: str, values: dict[str, str]) -> None:
        for name in ("href", "alt"):
            if name in values:
                self._flow.marks.append((name, values[name][:LONGEST_TEXT]))
        if name := next(filter(self._marked.fullmatch, values.get("class", "").split()), ""):
            self._end_mark()
            self._mark = tag, name, self._flow.position

    def _end_mark(self) -> None:
        if self._mark:
            _, name, start = self._mark
            self._flow.marks.append((name, self._flow.text_since(start)))
            self._mark = None

    def _end_heading(self) -> None:
        if self._heading is None:
            return
        (tag, start), self._heading = self._heading, None
        text = self._flow.text_since(start)
        if tag == "title":
            self._page.title = self._page.title or text
            self._flow.remove_since(start)
        elif text:
            self._page.blocks += [*self._flow.take_lines(start.pieces), Line(text, _HEADINGS[tag])]
            self._flow.skip_lines()

    def _start_structure(self, tag: str, values: dict[str, str]) -> None:
        self._end_mark()
        self._end_heading()
        if tag == "table" and self._builders and self._builders[-1].cell is None:
            self._end_table(is_closed=True)
        if tag == "table" or not self._builders:  # A copied selection may begin with a row.
            if len(self._builders) == MAX_DEPTH:
                raise _limit(self._file, "depth", MAX_DEPTH)
            self._flow.break_line()
            classes = values.get("class", "").split() if tag == "table" else []
            self._builders.append(TableBuilder(classes, self._flow, self._count))
        builder = self._builders[-1]
        if tag == "tr":
            builder.start_row()
        elif tag in _ROW_GROUPS:
            builder.end_group()
        elif tag != "table":
            builder.start_cell(_span(values.get("colspan")), _span(values.get("rowspan")))

    def _end_structure(self, tag: str) -> None:
        if not self._builders:
            return
        self._end_heading()
        if tag == "table":
            self._end_table(is_closed=True)
        elif tag == "tr":
            self._builders[-1].end_row()
        elif tag in _ROW_GROUPS:
            self._builders[-1].end_group()
        else:
            self._builders[-1].end_cell()

    def _end_table(self, *, is_closed: bool = False) -> None:
        builder = self._builders.pop()
        builder.end_group()
        rows = builder.table.rows
        is_wide = any(len(row.cells) - row.cells.count("") >= 3 for row in rows)
        if not is_wide or (self._builders and len(rows) == 1):
            return
        self._tables += 1
        if self._tables > MAX_TABLES:
            raise _limit(self._file, "tables", MAX_TABLES)
        self._page.blocks += [*self._flow.take_lines(builder.start.pieces), builder.table]
        self._page.is_cut |= not is_closed and not builder.has_inner_table
        self._flow.remove_since(builder.start)
        for outer in self._builders:
            outer.has_inner_table = True


def _is_aside(values: dict[str, str]) -> bool:
    """Whether an element within a text is a hidden key for sorting, or a footnote's number."""
    is_hidden = "hidden" in values or _NOT_DISPLAYED.search(values.get("style", ""))
    return bool(is_hidden) or "reference" in values.get("class", "").split()
