"""The DWZ's tables of the expected score and of K0."""

from collections.abc import Sequence

from ratingpages.rules.dwz import curve, editions
from ratingpages.site.reference import Reference, ReferenceRow, span_text, stepped
from ratingpages.text.language import Language

DWZ_GAPS = range(0, 1000, 10)
"""Far enough for the expectation to reach 1.000."""


def expected_table(t: Language) -> Reference:
    return stepped(t, DWZ_GAPS, curve.probability)


def k0_table(t: Language) -> Reference:
    edition = editions.EDITIONS[-1]
    rows = list(zip(edition.k0_young, edition.k0_adult, edition.k0_other, strict=True))

    def entry(index: int, k0: Sequence[int]) -> ReferenceRow:
        most = index if index < len(rows) else None
        cells = [span_text(t, index, most), *map(str, k0)]
        return ReferenceRow(f"i{index}", [index, most, *k0], cells)

    age = editions.JUNIOR_UNTIL
    columns = (
        t("content.column.index"),
        t("content.column.k0_young", age=age, below=edition.k0_young_below),
        t("content.column.k0_adult", age=age + 1, below=edition.k0_adult_below),
        t("content.column.k0_other"),
    )
    fields = ("index_min", "index_max", "k0_young", "k0_adult", "k0_other")
    return Reference("k0", fields, columns, [entry(i, k0) for i, k0 in enumerate(rows, 1)], 1)
