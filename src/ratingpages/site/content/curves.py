"""The expected score against the rating difference, as a chart."""

from collections.abc import Mapping, Sequence

from ratingpages.render.chart import Axis, Chart, Series, axis, chart_html
from ratingpages.render.html import Html
from ratingpages.site.system_pages import Curve
from ratingpages.text.language import Language

WIDEST_GAP = 800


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
