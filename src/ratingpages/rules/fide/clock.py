"""Which kind of game a time control makes (Laws of Chess of 2023, A.1 and B.1)."""

from ratingpages.rules.fide.editions import TimeControl


def time_control_of(seconds: int, increment: int) -> TimeControl:
    """The time for 60 moves decides. `increment` is in seconds a move."""
    minutes = seconds / 60 + increment
    if minutes <= 10:
        return TimeControl.BLITZ
    return TimeControl.RAPID if minutes < 60 else TimeControl.STANDARD
