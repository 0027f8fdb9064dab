"""The least playing time with which FIDE rates a game.

https://handbook.fide.com/
"""

from ratingpages.rules.clock import BLITZ_MINUTES, TimeControl

_UNRATED_MINUTES = 3
# From which rating of either player a standard game needs how many minutes.
STANDARD_MINUTES = ((2400, 120), (1800, 90), (0, 60))


def least_minutes(time_control: TimeControl, higher_rating: int | None) -> int:
    """The time for 60 moves that a standard game needs to be rated (B.02 1.1).

    `higher_rating` is that of the higher-rated player. Rapid and blitz need more than the figure.
    """
    if time_control is not TimeControl.STANDARD:
        return BLITZ_MINUTES if time_control is TimeControl.RAPID else _UNRATED_MINUTES
    return next(least for start, least in STANDARD_MINUTES if (higher_rating or 0) >= start)


def too_short(minutes: float, time_control: TimeControl, higher_rating: int | None) -> bool:
    """FIDE approves exceptions, so a game that is too short gets a warning and still counts."""
    least = least_minutes(time_control, higher_rating)
    return minutes < least if time_control is TimeControl.STANDARD else minutes <= least
