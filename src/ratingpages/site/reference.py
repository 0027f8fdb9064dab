"""The reference tables as data, from which both the pages and the downloads are made.

Table names, row ids and field names are public: other sites link to them and script against them.
"""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from ratingpages.rules.rounding import round_scaled
from ratingpages.text.language import Language

Span = tuple[int, int | None]
"""The least and the greatest key. None leaves it open."""


class ReferenceRow(NamedTuple):
    id: str
    values: Sequence[int | float | None]
    """One for each of the table's fields."""
    cells: Sequence[str]
    """One for each of the table's columns."""
    finds: Span | None = None
    """The typed keys that lead to this row."""
    exact: int | None = None
    """In a table that goes in steps, the one key for which the row is exact."""


class Finder(NamedTuple):
    kind: str
    """"gap" may be typed with a sign, "percent" with a per cent sign."""
    warning: str = ""
    warn_above: int | None = None
    """A greater key shows the warning."""


class Reference(NamedTuple):
    name: str
    fields: Sequence[str]
    columns: Sequence[str]
    entries: Sequence[ReferenceRow]
    parts: int
    """Into how many runs of rows it is cut, to stand side by side."""
    finder: Finder | None = None
    remark: str = ""


def span_text(t: Language, least: int, most: int | None) -> str:
    if most is None:
        return t("content.table.and_more", least=least)
    return str(least) if least == most else f"{least}–{most}"


def headings(t: Language, *columns: str) -> list[str]:
    return [t(f"content.column.{name}") for name in columns]


def gap_columns(t: Language) -> list[str]:
    return headings(t, "gap", "higher", "lower")


def stepped(t: Language, gaps: range, expectation: Callable[[int], float]) -> Reference:
    """A curve at even steps, to three digits. A key between two rows finds the nearer one."""

    def entry(gap: int) -> ReferenceRow:
        sides = expectation(gap), expectation(-gap)
        values = [gap, *(round_scaled(side, 3) / 1000 for side in sides)]
        least = gap - gaps.step // 2
        finds = max(least, 0), min(least + gaps.step - 1, gaps[-1])
        cells = [str(gap), *(t.number(side, 3) for side in sides)]
        return ReferenceRow(f"d{gap}", values, cells, finds, gap)

    fields = ("difference", "expected_higher", "expected_lower")
    finder = Finder("gap", t("content.table.beyond", last=gaps[-1]), gaps[-1])
    return Reference("expected", fields, gap_columns(t), [entry(gap) for gap in gaps], 4, finder)
