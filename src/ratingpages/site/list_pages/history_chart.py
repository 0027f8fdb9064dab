"""The chart of a player's rating."""

from datetime import date

from ratingpages.lists.career import Step
from ratingpages.render.chart import Axis, Chart, Series, axis, chart_html
from ratingpages.render.html import Html
from ratingpages.text.language import Language

_LEAST_DAYS = 60
"""A shorter career would be a vertical line on a calendar, so it is drawn game by game."""
_MOST_INTERVALS = 4


def _calendar(first: date, last: date) -> Axis:
    """Ticks at the start of months or years."""
    low, high = first.year * 12 + first.month - 1, last.year * 12 + last.month
    step = next(
        (
            months
            for months in (1, 2, 3, 6, 12, 24, 60, 120, 240, 600)
            if -(-high // months) - low // months <= _MOST_INTERVALS + 2 * (months >= 12)
        ),
        1200,
    )
    ticks = []
    for month in range(low // step * step, high + step, step):
        day = date(month // 12, month % 12 + 1, 1)
        ticks.append((day.toordinal(), day.isoformat()[: 4 if step >= 12 else 7]))
    return Axis("", ticks)


def history_chart(steps: list[Step], peak: Step, t: Language) -> Html:
    ratings = [step.rating for step in steps]
    y = axis("", min(ratings), max(ratings), t.number, least_step=10)
    if (steps[-1].day - steps[0].day).days < _LEAST_DAYS:
        x = axis(t("lists.head.games"), 0, steps[-1].games, t.number)
        points = [(step.games, step.rating) for step in steps]
        top = (peak.games, peak.rating)
    else:
        x = _calendar(steps[0].day, steps[-1].day)
        ends = {step.day: step for step in steps}
        kept = sorted({steps[0], peak, *ends.values()}, key=lambda step: step.games)
        points = [(step.day.toordinal(), step.rating) for step in kept]
        top = (peak.day.toordinal(), peak.rating)
    return chart_html(Chart(t("lists.page.chart"), x, y, [Series(points)], [top]))
