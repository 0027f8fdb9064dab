"""The numbers, tables and examples of the pages about US Chess."""

from fractions import Fraction
from types import SimpleNamespace as Facts

from ratingpages.formats.model import Game
from ratingpages.render.chart import Chart, Series, axis, chart_html
from ratingpages.render.html import Html
from ratingpages.render.report import Row, Table
from ratingpages.render.report_html import table_html
from ratingpages.rules.elo.formula import SCALE, logistic_curve
from ratingpages.rules.period import Entrant, PeriodEvent
from ratingpages.rules.uschess import editions, floors, formulas, starting
from ratingpages.rules.uschess.formulas import Player
from ratingpages.rules.uschess.period import UsChessRules
from ratingpages.site.content.examples import Example
from ratingpages.site.context import Place
from ratingpages.site.reference import headings
from ratingpages.systems.uschess.calculators.report import USUAL_ERROR
from ratingpages.systems.uschess.pages.references import GAPS
from ratingpages.text.language import Language, score_text

_RATINGS = {"A": 1420, "B": 1650, "C": 1580, "D": 1310}
_GAMES = [
    Game(first, second, score, 1 - score)
    for first, second, score in (
        (0, 1, 1),
        (0, 2, 0.5),
        (0, 3, 1),
        (1, 2, 0),
        (1, 3, 0.5),
        (2, 3, 1),
    )
]


def _worked(place: Place) -> Facts:
    """A made-up section, and its first player's working in the second pass."""
    t, entrants = place.t, dict(enumerate(map(Entrant, _RATINGS.values())))
    rated = UsChessRules().rate_period(entrants, [PeriodEvent(_GAMES)])
    first_pass = {s.opponent: s.opponent_rating or 0 for at in entrants for s in rated.shares(at)}
    rows = []
    for at, (name, rating) in enumerate(_RATINGS.items()):
        passes = (t.number(own, 2) for own in (first_pass[at], rated.after[at].rating or 0))
        rows.append(Row([name, str(rating), score_text(rated.outcome(at).score), *passes]))
    columns = headings(
        t, "uschess_player", "before", "result", "uschess_first_pass", "uschess_second_pass"
    )
    games = ",".join(f"{share.opponent_rating:.2f}:{share.score}" for share in rated.shares(0))
    return Facts(
        passes=table_html(Table(t("content.uschess.passes"), columns, rows)),
        new_rating=t.number(rated.after[0].rating or 0),
        first_pass=t.number(first_pass[0]),
        working=Example(place, "uschess", rating=_RATINGS["A"], games=games).working,
    )


def _k_chart(t: Language) -> Html:
    ratings = range(formulas.LOWEST, 2601, 20)
    lines = [
        Series([(r, formulas.k_factor(Player(r, None), games)) for r in ratings], f"m = {games}")
        for games in (3, 5, 9)
    ]
    highest = max(k for line in lines for _, k in line.points)
    x = axis(t("content.column.uschess_rating"), ratings[0], ratings[-1], t.number, 500)
    return chart_html(
        Chart(t("content.title.uschess.k"), x, axis("K", 0, highest, t.number), lines)
    )


def _conversions(t: Language) -> Html:
    def row(rating: int) -> Row:
        converted = (convert(rating) for convert in (starting.from_fide, starting.from_canada))
        return Row([str(rating), *(t.number(own.rating) for own in converted)])

    columns = [*headings(t, "uschess_rating"), "FIDE", "CFC"]
    rows = list(map(row, range(1400, 2401, 200)))
    return table_html(Table(t("content.uschess.conversions"), columns, rows))


def facts(place: Place) -> Facts:
    place.need("content.css")
    t, gap, peak = place.t, 100, Player(1950, None)
    threshold = editions.bonus_threshold(None)
    return Facts(
        editions=editions,
        formulas=formulas,
        floors=floors,
        starting=starting,
        scale=SCALE,
        step=GAPS.step,
        gap=gap,
        higher=t.percent(Fraction(logistic_curve(gap))),
        slope=t.number(formulas.EFFECTIVE_SLOPE, 8),
        threshold=threshold,
        threshold_from=editions.BONUS_THRESHOLDS[-1][0],
        least_gain=formulas.bonus_from(formulas.BONUS_AS_IF_GAMES, threshold),
        dual_least=t.percent(formulas.DUAL_LEAST_SHARE),
        peak=peak.rating,
        peak_floor=floors.Floors().with_peak(peak).highest,
        error=USUAL_ERROR,
        k_chart=_k_chart(t),
        conversions=_conversions(t),
        worked=_worked(place),
    )
