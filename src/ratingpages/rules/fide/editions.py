"""The editions of B.02, as dated data. An amendment is one more entry in `_AMENDMENTS`.

https://handbook.fide.com/chapter/B022024
"""

from datetime import date
from typing import Any, NamedTuple

from ratingpages.rules.clock import TimeControl

KNOWN_UNTIL = date(2026, 10, 10)


class FirstRatingRule(NamedTuple):
    """8.2, and 7.1.4 for the pooling."""

    least_games: int
    months: int
    added_draws: int
    added_opponent: int
    most: int


class KRule(NamedTuple):
    """8.3.3."""

    top_rating: int = 2400
    top_k: int = 10
    junior_age: int = 18
    junior_below: int = 2300
    junior_k: int = 40
    new_games: int = 30
    new_k: int = 40
    other_k: int = 20
    month_limit: int = 700
    """K times the month's rated games may not exceed this."""


class Edition(NamedTuple):
    """The rules for one time control from one day on. The defaults are those of 2019."""

    start: date
    floor: int = 1000
    """7.2.1: below it a player becomes unrated."""
    cap: int = 400
    """8.3.1: a wider gap counts as this one."""
    cap_once: bool = False
    """The higher-rated player has the cap in one game of an event only, the widest gap."""
    cap_unconfirmed: bool = False
    """What `cap` and `cap_once` say rests on one account, or on the rule for standard games."""
    uncapped_from: int | None = None
    """A player whose own rating is at least this has no cap."""
    unrated_gap: tuple[int, int] | None = None
    """No game is rated from the first number's gap, if either player is above the second."""
    k: KRule = KRule()
    flat_k: int | None = None
    first_rating: FirstRatingRule | None = None
    """None where we do not cover the edition's first rating."""


class BeforeRulesError(ValueError):
    """The date is before `earliest`, the first day for which the rule is covered."""

    def __init__(self, earliest: date) -> None:
        super().__init__(earliest)
        self.earliest = earliest


_ALL = tuple(TimeControl)
_STANDARD = (TimeControl.STANDARD,)
_FAST = (TimeControl.RAPID, TimeControl.BLITZ)

# Before 2019 negative halves were rounded differently.
EARLIEST = date(2019, 1, 1)

# First day, the time controls concerned, and what changed. In order of date.
_AMENDMENTS: tuple[tuple[date, tuple[TimeControl, ...], dict[str, Any]], ...] = (
    (EARLIEST, _STANDARD, {}),
    # The cap of 735 rests on one account of November 2021. The day that it ended was not found.
    (EARLIEST, _FAST, {"flat_k": 20, "cap": 735, "cap_unconfirmed": True}),
    (date(2022, 1, 1), _ALL, {"cap": 400, "cap_once": True}),
    (date(2022, 10, 1), _FAST, {"flat_k": None}),
    (
        date(2024, 3, 1),
        _ALL,
        {
            "cap_once": False,
            "cap_unconfirmed": False,
            "floor": 1400,
            "first_rating": FirstRatingRule(5, 26, 2, 1800, 2200),
        },
    ),
    (date(2024, 12, 1), _FAST, {"unrated_gap": (600, 2600)}),
    (date(2025, 10, 1), _STANDARD, {"uncapped_from": 2650}),
)


def _editions(time_control: TimeControl) -> tuple[Edition, ...]:
    editions = [Edition(EARLIEST)]
    for start, concerned, changes in _AMENDMENTS:
        if time_control in concerned:
            editions.append(editions[-1]._replace(start=start, **changes))
    return tuple(editions[1:])


EDITIONS = {time_control: _editions(time_control) for time_control in TimeControl}


def edition_on(day: date | None, time_control: TimeControl = TimeControl.STANDARD) -> Edition:
    """The edition for an event whose first day is `day`; with no day, the newest."""
    for edition in reversed(EDITIONS[time_control]):
        if day is None or edition.start <= day:
            return edition
    raise BeforeRulesError(EARLIEST)


def rating_in_use(
    rating: int | None, standard_rating: int | None, time_control: TimeControl
) -> int | None:
    """A player with no rapid or blitz rating counts there at the standard rating."""
    return standard_rating if rating is None and time_control in _FAST else rating
