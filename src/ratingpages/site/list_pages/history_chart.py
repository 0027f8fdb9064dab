"""The chart of a player's rating. web/js/history-chart.js makes it answer."""

from collections.abc import Mapping
from datetime import date, timedelta
from functools import lru_cache
from math import ceil

from ratingpages.lists.model import ListEvent, ListPlayer
from ratingpages.lists.rating.history import Step, peak
from ratingpages.render.chart import Axis, Chart, Point, Series, axis, chart_html
from ratingpages.rules.period import Unit
from ratingpages.site.list_pages.standing import rating_at
from ratingpages.site.list_pages.view import View

_LEAST_DAYS = 60
"""A shorter career would be a vertical line on a calendar, so its axis counts the games."""
_MOST_INTERVALS = 4
_ROOM_FOR_START = 40
"""The start gets one part in so many of the career's length."""


def _month(day: date) -> int:
    return day.year * 12 + day.month - 1


def _first_day(month: int) -> date:
    return date(month // 12, month % 12 + 1, 1)


@lru_cache(maxsize=4096)
def _calendar(low: int, high: int) -> Axis:
    """Ticks at the start of months or years, from the start of one month to that of another."""
    for step in (1, 2, 3, 6, 12, 24, 60, 120, 240, 600, 1200):
        if ceil(high / step) - low // step <= _MOST_INTERVALS + 2 * (step >= 12):
            break
    labels = {
        month: _first_day(month).isoformat()[: 4 if step >= 12 else 7]
        for month in range(low // step * step, high + step, step)
    }
    if step >= 12:  # Whole years would leave much of the chart empty.
        labels = {m: labels.get(m, "") for m in sorted({low, high, *labels}) if low <= m <= high}
    return Axis("", [(_first_day(month).toordinal(), label) for month, label in labels.items()])


def _along_time(view: View, steps: list[Step]) -> tuple[Axis, list[Point]]:
    """The horizontal axis, and a point for each step."""
    days = [step.day for step in steps]
    length = (days[-1] - days[0]).days
    if length < _LEAST_DAYS:
        x = axis(view.t("lists.head.games"), 0, steps[-1].games, view.number)
        return x, [(step.games, step.rating) for step in steps]
    if not steps[0].games:
        # The start is drawn a little ahead of the first event, so that the two do not stack.
        days[0] = min(days[0], days[1] - timedelta(length // _ROOM_FOR_START))
    x = _calendar(_month(days[0]), _month(days[-1] - timedelta(1)) + 1)
    return x, [(day.toordinal(), step.rating) for day, step in zip(days, steps, strict=True)]


def _answer(
    view: View, person: ListPlayer, step: Step, bodies: Mapping[ListEvent | date, int]
) -> str:
    """The rating, the number of the <tbody> that names its event, and a note if there is one.

    To repeat each event's name here would make the page a twentieth larger.
    """
    rating = rating_at(view, person, step)
    if not step.games:
        return f"{rating}||{view.text('page.at_start')}"
    answer = f"{rating}|{bodies[step.event or step.day]}"
    if step.is_midway:
        answer += f"|{view.phrase('ranking.chart.midway', day=view.day(step.day))}"
    return answer


def history_chart(
    view: View,
    person: ListPlayer,
    steps: list[Step],
    bodies: Mapping[ListEvent | date, int],
    below: str,
) -> str:
    title = view.t(f"listing.chart.{'months' if view.unit is Unit.MONTH else 'events'}")
    ratings = [step.rating for step in steps]
    y = axis("", min(ratings), max(ratings), view.number, least_step=10)
    x, points = _along_time(view, steps)
    chart = chart_html(Chart(title, x, y, [Series(points)], [points[steps.index(peak(steps))]]))
    answers = "\n".join([_answer(view, person, step, bodies) for step in steps])
    return f'<div class=history data-points="{answers}">{chart}{below}</div>'
