"""The chart of a player's rating."""

from datetime import date, timedelta
from functools import lru_cache
from math import ceil
from operator import itemgetter

from ratingpages.lists.rating.history import Step
from ratingpages.render.chart import Axis, Chart, Series, axis, chart_html
from ratingpages.render.html import Html
from ratingpages.site.list_pages.view import View

_LEAST_DAYS = 60
"""A shorter career would be a vertical line on a calendar, so its axis counts the games."""
_MOST_INTERVALS = 4
_ROOM_FOR_START = 40
"""The start gets one part in so many of the career's length."""


def _month(day: date) -> int:
    return day.year * 12 + day.month - 1


@lru_cache(maxsize=4096)
def _calendar(low: int, high: int) -> Axis:
    """Ticks at the start of months or years, from the start of one month to that of another."""
    for step in (1, 2, 3, 6, 12, 24, 60, 120, 240, 600, 1200):
        if ceil(high / step) - low // step <= _MOST_INTERVALS + 2 * (step >= 12):
            break
    ticks = []
    for month in range(low // step * step, high + step, step):
        day = date(month // 12, month % 12 + 1, 1)
        ticks.append((day.toordinal(), day.isoformat()[: 4 if step >= 12 else 7]))
    return Axis("", ticks)


def history_chart(steps: list[Step], title: str, view: View) -> Html:
    ratings = [step.rating for step in steps]
    y = axis("", min(ratings), max(ratings), view.number, least_step=10)
    days = (steps[-1].day - steps[0].day).days
    if days < _LEAST_DAYS:
        x = axis(view.t("lists.head.games"), 0, steps[-1].games, view.number)
        points = [(step.games, step.rating) for step in steps]
    else:
        by_day = {step.day: step.rating for step in steps if step.games}
        if not steps[0].games:
            # The start is drawn a little ahead of the first event, so that the two do not stack.
            ahead = min(by_day) - timedelta(days // _ROOM_FOR_START)
            by_day = {min(ahead, steps[0].day): steps[0].rating} | by_day
        x = _calendar(_month(min(by_day)), _month(max(by_day) - timedelta(1)) + 1)
        points = [(day.toordinal(), rating) for day, rating in by_day.items()]
    return chart_html(Chart(title, x, y, [Series(points)], [max(points, key=itemgetter(1))]))
