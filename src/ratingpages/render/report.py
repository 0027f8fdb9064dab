"""What a calculation gives, already in the reader's language, before it is HTML or text."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from ratingpages.render.chart import Chart


class Figure(NamedTuple):
    """One result. `name` and `value` are public: the JSON field, and the page's <output>."""

    name: str
    value: object
    label: str
    text: str
    aside: str = ""
    main: bool = False


class Note(NamedTuple):
    text: str
    warning: bool = False


class Row(NamedTuple):
    cells: Sequence[str]
    note: str = ""
    """A remark on a line of its own below the cells."""
    style: str | None = None
    """"muted" for what does not count, "marked" for the row to look at."""


class Table(NamedTuple):
    caption: str
    columns: Sequence[str]
    rows: Sequence[Row]
    total: Sequence[str] | None = None
    compact: bool = False
    """For many rows of two short cells, which a page may set side by side."""
    of_games: bool = False
    """The table of games with their shares, which a narrow screen shows without the gap."""


class Steps(NamedTuple):
    """The working, one line a step."""

    lines: Sequence[str]


Block = Note | Table | Steps | Chart


class Report(NamedTuple):
    figures: Sequence[Figure]
    blocks: Sequence[Block]
    details: Mapping[str, object]
    """Further JSON fields beside the figures."""
    edition: str
    """Which rules were applied."""
    reason: tuple[str, str] | None = None
    """Why a main figure is null: a stable code and a sentence."""

    def as_json(self) -> dict[str, object]:
        result = {figure.name: figure.value for figure in self.figures} | dict(self.details)
        if self.reason:
            result["reason"], result["message"] = self.reason
        result["notes"] = [block.text for block in self.blocks if isinstance(block, Note)]
        return result
