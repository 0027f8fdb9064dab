"""The order of play, and where one event ends and the next of the same name begins."""

from collections.abc import Iterable
from datetime import date

EVENT_GAP_DAYS = 180


def play_order(day: date, event: str, round_: int | None) -> tuple[date, str, int]:
    """A game's sort key. Games with equal keys keep the order of their file.

    `day` is the game's own date, else its event's first day.
    """
    return day, event, round_ or 0


def first_days(days: Iterable[date]) -> dict[date, date]:
    """For the days on which one name was played, the first day of each one's event."""
    firsts: dict[date, date] = {}
    previous = None
    for day in sorted(set(days)):
        if previous and (day - previous).days <= EVENT_GAP_DAYS:
            firsts[day] = firsts[previous]
        else:
            firsts[day] = day
        previous = day
    return firsts
