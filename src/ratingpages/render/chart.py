"""Line charts as SVG. Colours come from the stylesheet, so they follow light and dark."""

from collections.abc import Callable, Sequence
from functools import lru_cache
from math import ceil, floor, log10
from typing import NamedTuple

from ratingpages.render.html import Html, escape, tag

Point = tuple[float, float]

# Narrow enough for the labels to stay readable on a phone.
_WIDTH, _HEIGHT = 360, 220
_LEFT, _RIGHT, _TOP, _BOTTOM = 44, 344, 22, 180
_MOST_DOTS = 30
_LETTER_WIDTH = 8
"""No digit of a label is wider than this."""


class Axis(NamedTuple):
    label: str
    ticks: Sequence[tuple[float, str]]
    """Positions and their labels, ascending. The first and the last are the axis's ends."""


class Series(NamedTuple):
    points: Sequence[Point]
    label: str = ""
    """Shown in the legend."""


class Chart(NamedTuple):
    title: str
    x: Axis
    y: Axis
    series: Sequence[Series]
    marks: Sequence[Point] = ()
    """Points to stress."""


def axis(
    label: str, low: float, high: float, text: Callable[[float], str], least_step: float = 1
) -> Axis:
    """An axis with a handful of round ticks that covers `low` to `high`."""
    rough = max((high - low) / 6, least_step)
    unit = 10 ** floor(log10(rough))
    step = next(unit * factor for factor in (1, 2, 5, 10) if unit * factor >= rough)
    first = floor(low / step)
    last = max(ceil(high / step), first + 1)
    return Axis(label, [(n * step, text(n * step)) for n in range(first, last + 1)])


def _scale(along: Axis, start: int, end: int) -> Callable[[float], float]:
    low = along.ticks[0][0]
    factor = (end - start) / (along.ticks[-1][0] - low)
    return lambda value: round(start + (value - low) * factor, 1)


def _text(style: str, x: float, y: float, text: str) -> str:
    return text and f'<text class="{style}" x="{x}" y="{y:.0f}">{escape(text)}</text>'


def _right(along: Axis) -> int:
    """The last label is centred on the axis's end, so half of it needs room beyond that."""
    return min(_RIGHT, _WIDTH - len(along.ticks[-1][1]) * _LETTER_WIDTH // 2)


@lru_cache(maxsize=4096)
def _frame(x_axis: Axis, y_axis: Axis) -> str:
    """The grid and its labels, which many of a list's players share."""
    right = _right(x_axis)
    x, y = _scale(x_axis, _LEFT, right), _scale(y_axis, _BOTTOM, _TOP)
    grid = "".join(f"M{_LEFT} {y(at)}H{right}" for at, _ in y_axis.ticks)
    grid += "".join(f"M{x(at)} {_BOTTOM}v4" for at, _ in x_axis.ticks)
    parts = [f'<path class="grid" d="{grid}"/>']
    parts += [_text("y", _LEFT - 6, y(at) + 4, text) for at, text in y_axis.ticks]
    parts += [_text("x", x(at), _BOTTOM + 17, text) for at, text in x_axis.ticks]
    parts.append(_text("x", (_LEFT + right) // 2, _HEIGHT - 4, x_axis.label))
    parts.append(_text("top", 2, 11, y_axis.label))
    return "".join(parts)


def chart_html(chart: Chart) -> Html:
    x, y = _scale(chart.x, _LEFT, _right(chart.x)), _scale(chart.y, _BOTTOM, _TOP)
    parts = [_frame(*(Axis(label, tuple(ticks)) for label, ticks in (chart.x, chart.y)))]
    for number, series in enumerate(chart.series, 1):
        points = [f"{x(a)} {y(b)}" for a, b in series.points]
        parts.append(f'<path class="line s{number}" d="M{"L".join(points)}"/>')
        if len(points) <= _MOST_DOTS:
            parts.append(f'<path class="dots s{number}" d="M{"h0M".join(points)}h0"/>')
    parts += [f'<circle class="mark" cx="{x(a)}" cy="{y(b)}" r="5"/>' for a, b in chart.marks]
    legend = [
        tag("span", series.label, class_=f"key s{number}")
        for number, series in enumerate(chart.series, 1)
        if series.label
    ]
    title, keys = escape(chart.title), tag("span", legend, class_="legend") if legend else ""
    return Html(
        f'<figure class="chart"><figcaption>{title}{keys}</figcaption>'
        f'<svg viewBox="0 0 {_WIDTH} {_HEIGHT}" role="img" aria-label="{title}">'
        f"{''.join(parts)}</svg></figure>"
    )
