"""The numbers, tables and examples of the pages about xiangqi ratings."""

from itertools import groupby
from types import SimpleNamespace as Facts

from ratingpages.render.html import Html
from ratingpages.render.report import Row, Table
from ratingpages.render.report_html import table_html
from ratingpages.rules.elo import formula
from ratingpages.rules.elo.formula import logistic_curve
from ratingpages.site.content.curves import curve_chart
from ratingpages.site.content.examples import Example, worded_table
from ratingpages.site.context import Place
from ratingpages.site.reference import headings
from ratingpages.systems.elo.pages.references import odds_text
from ratingpages.text.language import Language

_OWN, _OPPONENT = 1580, 1500
_OUTCOMES = {"win": 1, "draw": 0.5, "loss": 0}


def _outcomes(t: Language, expectation: float) -> Html:
    rows = []
    for name, score in _OUTCOMES.items():
        change = formula.change(formula.DEFAULT_K, score, expectation)
        ratings = t.number(_OWN + change), t.number(_OPPONENT - change)
        rows.append(Row([t(f"content.column.{name}"), t.number(change, 1, signed=True), *ratings]))
    columns = headings(t, "result", "change", "own", "opponent")
    caption = t("content.xiangqi.outcomes", own=_OWN, opponent=_OPPONENT, k=formula.DEFAULT_K)
    return worded_table(Table(caption, columns, rows))


def _odds(t: Language) -> Html:
    """The gaps that each saying covers, as far as the lower-rated side keeps a tenth."""
    rows = []
    for (smaller, _), run in groupby(range(1000), lambda gap: formula.odds(logistic_curve(gap))):
        gaps = list(run)
        if smaller:
            rows.append(Row([odds_text(t, logistic_curve(gaps[0])), f"{gaps[0]}–{gaps[-1]}"]))
    return table_html(Table(t("content.xiangqi.odds"), headings(t, "odds", "gap"), rows))


def facts(place: Place) -> Facts:
    place.need("content.css")
    t, k, gap = place.t, formula.DEFAULT_K, _OWN - _OPPONENT
    expectation = formula.expected(_OWN, _OPPONENT)
    gain = formula.change(k, 1, expectation)
    return Facts(
        scale=formula.SCALE,
        k=k,
        start=formula.DEFAULT_START,
        step=formula.TABLE_GAPS.step,
        last=formula.TABLE_GAPS[-1],
        own=_OWN,
        opponent=_OPPONENT,
        gap=gap,
        row=f"xiangqi/table/#d{gap}",
        higher=t.number(expectation, 3),
        lower=t.number(formula.expected(_OPPONENT, _OWN), 3),
        higher_percent=t.percent(expectation, 1),
        in_ten=t.number(10 * expectation, 1),
        odds=odds_text(t, expectation),
        gain=t.number(gain, 1),
        new_rating=t.number(_OWN + gain),
        outcomes=_outcomes(t, expectation),
        odds_table=_odds(t),
        chart=curve_chart(t, t("content.chart.curve"), {"": logistic_curve}, [gap]),
        link=Example(place, "xiangqi", rating=_OWN, opponent=_OPPONENT, result=1, k=k).link,
    )
