"""The expected score against the rating difference, for each system."""

from collections.abc import Callable, Mapping, Sequence

from ratingpages.render.chart import Axis, Chart, Series, axis, chart_html
from ratingpages.render.html import Html
from ratingpages.rules import elo
from ratingpages.rules.dwz import curve
from ratingpages.rules.fide.change import rate_game
from ratingpages.rules.fide.editions import edition_on
from ratingpages.rules.games import Game
from ratingpages.text.language import Language

Curve = Callable[[int], float]

WIDEST_GAP = 800
_CLUB_PLAYER = 2000


def _fide(gap: int) -> float:
    """With the cap, as it holds for all but the very best."""
    return rate_game(_CLUB_PLAYER, Game(_CLUB_PLAYER - gap, None), edition_on(None)).pd / 100


CURVES: dict[str, Curve] = {
    "fide": _fide,
    "dwz": curve.probability,
    "xiangqi": lambda gap: elo.expected(gap, 0),
}


def gap_axis(t: Language) -> Axis:
    return axis(t("content.chart.gap"), 0, WIDEST_GAP, t.number)


def curve_chart(
    t: Language, title: str, curves: Mapping[str, Curve], marked: Sequence[int] = ()
) -> Html:
    """The higher-rated player's side. `marked` gaps are stressed on the first curve."""
    gaps = range(0, WIDEST_GAP + 1, 5)
    series = [Series([(gap, 100 * at(gap)) for gap in gaps], name) for name, at in curves.items()]
    first = next(iter(curves.values()))
    scores = axis(t("content.column.expected"), 50, 100, lambda value: t.percent(value / 100))
    marks = [(gap, 100 * first(gap)) for gap in marked]
    return chart_html(Chart(title, gap_axis(t), scores, series, marks))
