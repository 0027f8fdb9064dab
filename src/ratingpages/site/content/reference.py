"""The reference tables as data, from which both the pages and the downloads are made.

Table names, row ids and field names are public: other sites link to them and script against them.
"""

from collections.abc import Callable, Sequence
from fractions import Fraction
from typing import NamedTuple

from ratingpages.rules import elo
from ratingpages.rules.dwz import curve
from ratingpages.rules.dwz import editions as dwz_editions
from ratingpages.rules.fide import editions as fide_editions
from ratingpages.rules.fide import tables
from ratingpages.rules.rounding import round_scaled
from ratingpages.text.language import Language

DWZ_GAPS = range(0, 1000, 10)
"""Far enough for the expectation to reach 1.000."""

Span = tuple[int, int | None]
"""The least and the greatest key. None leaves it open."""


class Entry(NamedTuple):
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
    entries: Sequence[Entry]
    parts: int
    """Into how many runs of rows it is cut, to stand side by side."""
    finder: Finder | None = None
    remark: str = ""


def pd_text(t: Language, hundredths: int) -> str:
    return t.number(Fraction(hundredths, 100), 2)


def odds_text(t: Language, expectation: float) -> str:
    smaller, larger = elo.odds(expectation)
    numerals = t("content.odds.numerals")
    chinese = t("content.odds.chinese", smaller=numerals[smaller], larger=numerals[larger])
    return t("content.odds.text", smaller=smaller, larger=larger, chinese=chinese)


def _span_text(t: Language, least: int, most: int | None) -> str:
    if most is None:
        return t("content.table.and_more", least=least)
    return str(least) if least == most else f"{least}–{most}"


def _gap_columns(t: Language) -> list[str]:
    return [t("content.column.gap"), t("content.column.higher"), t("content.column.lower")]


def _fide_pd(t: Language) -> Reference:
    def entry(least: int, most: int | None) -> Entry:
        sides = tables.pd(least), tables.pd(-least)
        cells = [_span_text(t, least, most), *(pd_text(t, pd) for pd in sides)]
        return Entry(f"d{least}", [least, most, *(pd / 100 for pd in sides)], cells, (least, most))

    edition = fide_editions.edition_on(None)
    cap = t(
        "content.table.cap",
        cap=edition.cap,
        higher=pd_text(t, tables.pd(edition.cap)),
        lower=pd_text(t, tables.pd(-edition.cap)),
        exempt=edition.uncapped_from,
    )
    fields = ("d_min", "d_max", "pd_higher", "pd_lower")
    entries = [entry(least, most) for least, most, _ in tables.PD_BANDS]
    finder = Finder("gap", cap, edition.cap)
    return Reference("pd", fields, _gap_columns(t), entries, 3, finder, cap)


def _fide_dp(t: Language) -> Reference:
    entries = [
        Entry(f"p{p}", [p / 100, tables.dp(p)], [pd_text(t, p), t.say(tables.dp(p))], (p, p))
        for p in range(100, -1, -1)
    ]
    return Reference("dp", ("p", "dp"), ("p", "dp"), entries, 6, Finder("percent"))


def _stepped(t: Language, gaps: range, expectation: Callable[[int], float]) -> Reference:
    """A curve at even steps, to three digits. A key between two rows finds the nearer one."""

    def entry(gap: int) -> Entry:
        sides = expectation(gap), expectation(-gap)
        values = [gap, *(round_scaled(side, 3) / 1000 for side in sides)]
        least = gap - gaps.step // 2
        finds = max(least, 0), min(least + gaps.step - 1, gaps[-1])
        return Entry(f"d{gap}", values, [str(gap), *(t.number(s, 3) for s in sides)], finds, gap)

    fields = ("difference", "expected_higher", "expected_lower")
    finder = Finder("gap", t("content.table.beyond", last=gaps[-1]), gaps[-1])
    return Reference("expected", fields, _gap_columns(t), [entry(gap) for gap in gaps], 4, finder)


def _dwz_expected(t: Language) -> Reference:
    return _stepped(t, DWZ_GAPS, curve.probability)


def _xiangqi_expected(t: Language) -> Reference:
    def with_odds(gap: int, entry: Entry) -> Entry:
        expectation = elo.expected(gap, 0)
        return entry._replace(
            values=[*entry.values, *elo.odds(expectation)],
            cells=[*entry.cells, odds_text(t, expectation)],
        )

    table = _stepped(t, elo.TABLE_GAPS, lambda gap: elo.expected(gap, 0))
    return table._replace(
        fields=[*table.fields, "odds_lower", "odds_higher"],
        columns=[*table.columns, t("content.column.odds")],
        entries=list(map(with_odds, elo.TABLE_GAPS, table.entries)),
        parts=2,
    )


def dwz_k0(t: Language) -> Reference:
    edition = dwz_editions.EDITIONS[-1]
    rows = list(zip(edition.k0_young, edition.k0_adult, edition.k0_other, strict=True))

    def entry(index: int, k0: Sequence[int]) -> Entry:
        most = index if index < len(rows) else None
        return Entry(f"i{index}", [index, most, *k0], [_span_text(t, index, most), *map(str, k0)])

    age = dwz_editions.JUNIOR_UNTIL
    columns = (
        t("content.column.index"),
        t("content.column.k0_young", age=age, below=edition.k0_young_below),
        t("content.column.k0_adult", age=age + 1, below=edition.k0_adult_below),
        t("content.column.k0_other"),
    )
    fields = ("index_min", "index_max", "k0_young", "k0_adult", "k0_other")
    return Reference("k0", fields, columns, [entry(i, k0) for i, k0 in enumerate(rows, 1)], 1)


REFERENCES: dict[str, Sequence[Callable[[Language], Reference]]] = {
    "fide": (_fide_pd, _fide_dp),
    "dwz": (_dwz_expected, dwz_k0),
    "xiangqi": (_xiangqi_expected,),
}
