"""What is kept of a web page: its tables, and the lines between them."""

from dataclasses import dataclass, field
from typing import NamedTuple

from ratingpages.formats.containers.workbook import Merged

Marks = dict[str, str]
"""The text of a cell's elements by their class, a link's "href" and a picture's "alt"."""


class Line(NamedTuple):
    text: str
    level: int = 0
    """From 1 to 6 for a heading."""


class PageRow(NamedTuple):
    cells: list[str]
    """A cell that spans several rows or columns stands in the first, and the others are empty."""
    marks: dict[int, Marks]
    """By column, for the cells that have any."""


@dataclass
class PageTable:
    classes: list[str]
    rows: list[PageRow] = field(default_factory=list)
    merged: list[Merged] = field(default_factory=list)


@dataclass
class Page:
    title: str = ""
    blocks: list[Line | PageTable] = field(default_factory=list)
    """The tables that can hold results, every heading, and the last lines above each table."""
    preformatted: str = ""
    text: str = ""
    """All that stands outside its tables, with the preformatted parts as they are."""
    is_cut: bool = False
    """A table never ends, or a tag or a comment never does and has swallowed cells."""

    @property
    def tables(self) -> list[PageTable]:
        return [block for block in self.blocks if isinstance(block, PageTable)]

    @property
    def lines(self) -> list[Line]:
        return [block for block in self.blocks if isinstance(block, Line)]
