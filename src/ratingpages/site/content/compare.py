"""The curves of the systems that the site offers, side by side."""

from collections.abc import Mapping
from functools import partial
from types import SimpleNamespace as Facts

from ratingpages.registry import default_system
from ratingpages.render.chart import Chart, Series, axis, chart_html
from ratingpages.render.html import Html
from ratingpages.render.report import Row, Table
from ratingpages.render.report_html import table_html
from ratingpages.site.content.curves import WIDEST_GAP, curve_chart, gap_axis
from ratingpages.site.context import Place
from ratingpages.site.system_pages import Curve, system_pages
from ratingpages.text.language import Language

_GAPS = (0, 50, 100, 200, 300, 400, 500, 600, WIDEST_GAP)


def _distance_chart(t: Language, curves: Mapping[str, Curve]) -> Html:
    """The curves lie too close together to show where they part."""
    gaps, formula = range(0, WIDEST_GAP + 1, 5), system_pages()[default_system().section].curve
    assert formula
    series = [
        Series([(gap, 100 * (at(gap) - formula(gap))) for gap in gaps], name)
        for name, at in curves.items()
    ]
    heights = [height for line in series for _, height in line.points]
    signed = partial(t.number, signed=True)
    y = axis(t("content.chart.points"), min(heights), max(heights), signed)
    return chart_html(Chart(t("content.chart.distance"), gap_axis(t), y, series))


def _distinct(curves: Mapping[str, Curve]) -> dict[str, Curve]:
    """Equal curves would hide each other in a chart, so they share a line."""
    titles: dict[tuple[float, ...], list[str]] = {}
    for title, at in curves.items():
        titles.setdefault(tuple(map(at, _GAPS)), []).append(title)
    return {" = ".join(equal): curves[equal[0]] for equal in titles.values()}


def facts(place: Place) -> Facts:
    t, pages = place.t, system_pages()
    offered = {
        t(f"nav.{name}"): pages[name] for name in pages if name in place.site.settings.systems
    }
    curves = {title: system.curve for title, system in offered.items() if system.curve}
    if not curves:
        return Facts(systems=0)

    def spread(gap: int) -> float:
        scores = [at(gap) for at in curves.values()]
        return 100 * (max(scores) - min(scores))

    def row(gap: int) -> Row:
        scores = (t.number(at(gap), offered[title].curve_digits) for title, at in curves.items())
        return Row([str(gap), *scores])

    columns = [t("content.column.gap"), *curves]
    table = Table(t("content.chart.figures"), columns, [row(gap) for gap in _GAPS])
    near, lines = 200, _distinct(curves)
    return Facts(
        systems=len(lines),
        chart=curve_chart(t, t("content.chart.curve"), lines),
        distance_chart=_distance_chart(t, lines),
        table=table_html(table),
        near=near,
        near_spread=t.number(max(map(spread, range(near + 1))), 1),
        far=WIDEST_GAP,
        far_spread=t.number(max(map(spread, range(WIDEST_GAP + 1))), 1),
        **{name: system.quoted(t) for name, system in pages.items()},
    )
