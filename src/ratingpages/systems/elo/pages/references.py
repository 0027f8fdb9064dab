"""The customary expectancy table of xiangqi."""

from ratingpages.rules.elo import formula
from ratingpages.rules.elo.formula import logistic_curve
from ratingpages.site.reference import Reference, ReferenceRow, stepped
from ratingpages.text.language import Language


def odds_text(t: Language, expectation: float) -> str:
    smaller, larger = formula.odds(expectation)
    numerals = t("content.odds.numerals")
    chinese = t("content.odds.chinese", smaller=numerals[smaller], larger=numerals[larger])
    return t("content.odds.text", smaller=smaller, larger=larger, chinese=chinese)


def expected_table(t: Language) -> Reference:
    def with_odds(gap: int, entry: ReferenceRow) -> ReferenceRow:
        expectation = logistic_curve(gap)
        return entry._replace(
            values=[*entry.values, *formula.odds(expectation)],
            cells=[*entry.cells, odds_text(t, expectation)],
        )

    table = stepped(t, formula.TABLE_GAPS, logistic_curve)
    return table._replace(
        fields=[*table.fields, "odds_lower", "odds_higher"],
        columns=[*table.columns, t("content.column.odds")],
        entries=list(map(with_odds, formula.TABLE_GAPS, table.entries)),
        parts=2,
    )
