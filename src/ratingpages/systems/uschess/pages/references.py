"""The tables of the expected score, of K and of the bonus."""

from collections.abc import Sequence
from datetime import date

from ratingpages.rules.elo.formula import logistic_curve
from ratingpages.rules.rounding import round_scaled
from ratingpages.rules.uschess import editions, floors, formulas
from ratingpages.rules.uschess.formulas import Player
from ratingpages.site.reference import Reference, ReferenceRow, headings, span_text, stepped
from ratingpages.text.language import Language

GAPS = range(0, 800, 10)
_RATINGS = range(formulas.LOWEST, 2401, 100)
_SECTION_GAMES = (3, 4, 5, 7)
_K_FIELDS = [f"k_{games}" for games in _SECTION_GAMES]
_K_COLUMNS = [f"m = {games}" for games in _SECTION_GAMES]
_BONUS_GAMES = range(formulas.BONUS_LEAST_GAMES, 13)


def _row(row_id: str, key: int, figures: Sequence[float], t: Language) -> ReferenceRow:
    values = [key, *(round_scaled(figure, 1) / 10 for figure in figures)]
    return ReferenceRow(row_id, values, [str(key), *(t.number(own, 1) for own in figures)])


def _ks(player: Player) -> list[float]:
    return [formulas.k_factor(player, games) for games in _SECTION_GAMES]


def expected_table(t: Language) -> Reference:
    return stepped(t, GAPS, logistic_curve)


def k_table(t: Language) -> Reference:
    def entry(rating: int) -> ReferenceRow:
        player = Player(rating, None)
        row = _row(f"r{rating}", rating, [player.effective_games, *_ks(player)], t)
        if rating > formulas.FULL_WEIGHT_ABOVE:
            return row._replace(cells=[span_text(t, rating, None), *row.cells[1:]])
        return row

    fields = ("rating", "effective_games", *_K_FIELDS)
    columns = (*headings(t, "uschess_rating"), "N′", *_K_COLUMNS)
    remark = t("content.uschess.k_remark")
    return Reference("k", fields, columns, list(map(entry, _RATINGS)), 2, remark=remark)


def few_games_table(t: Language) -> Reference:
    counts = range(formulas.SPECIAL_UNTIL + 1, floors.ESTABLISHED_FROM)
    rows = [_row(f"n{games}", games, _ks(Player(_RATINGS[-1], games)), t) for games in counts]
    fields, remark = ("earlier_games", *_K_FIELDS), t("content.uschess.few_remark")
    return Reference("few", fields, ("N", *_K_COLUMNS), rows, 2, remark=remark)


def bonus_table(t: Language) -> Reference:
    threshold = editions.bonus_threshold(None)
    rows = [_row(f"m{m}", m, [formulas.bonus_from(m, threshold)], t) for m in _BONUS_GAMES]
    return Reference("bonus", ("games", "gain"), headings(t, "games", "uschess_gain"), rows, 2)


def threshold_table(t: Language) -> Reference:
    def entry(day: date, threshold: int) -> ReferenceRow:
        if day == date.min:
            cells = [t("content.uschess.earlier"), str(threshold)]
            return ReferenceRow("b-earlier", [None, None, None, threshold], cells)
        values = [day.year, day.month, day.day, threshold]
        return ReferenceRow(f"b{day.year}", values, [t.date(day), str(threshold)])

    rows = [entry(*dated) for dated in reversed(editions.BONUS_THRESHOLDS)]
    fields, columns = ("year", "month", "day", "threshold"), (*headings(t, "uschess_from"), "B")
    return Reference("threshold", fields, columns, rows, 2)


TABLES = (expected_table, k_table, few_games_table, bonus_table, threshold_table)
