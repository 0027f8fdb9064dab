"""The kind of game that a time control makes (Laws of Chess of 2023, A.1, B.1), and its least time.

https://handbook.fide.com/
"""

from ratingpages.rules.fide.editions import TimeControl

_BLITZ_MINUTES = 10
_UNRATED_MINUTES = 3
# From which rating of either player a standard game needs how many minutes.
STANDARD_MINUTES = ((2400, 120), (1800, 90), (0, 60))


def minutes_for_60_moves(seconds: int, increment: int) -> float:
    """`increment` is in seconds a move."""
    return seconds / 60 + increment


def time_control_of(seconds: int, increment: int) -> TimeControl:
    minutes = minutes_for_60_moves(seconds, increment)
    if minutes <= _BLITZ_MINUTES:
        return TimeControl.BLITZ
    return TimeControl.RAPID if minutes < 60 else TimeControl.STANDARD


def least_minutes(time_control: TimeControl, higher_rating: int | None) -> int:
    """The time for 60 moves that a standard game needs to be rated (B.02 1.1).

    `higher_rating` is that of the higher-rated player. Rapid and blitz need more than the figure.
    """
    if time_control is not TimeControl.STANDARD:
        return _BLITZ_MINUTES if time_control is TimeControl.RAPID else _UNRATED_MINUTES
    return next(least for start, least in STANDARD_MINUTES if (higher_rating or 0) >= start)


def too_short(minutes: float, time_control: TimeControl, higher_rating: int | None) -> bool:
    """FIDE approves exceptions, so a game that is too short gets a warning and still counts."""
    least = least_minutes(time_control, higher_rating)
    return minutes < least if time_control is TimeControl.STANDARD else minutes <= least
