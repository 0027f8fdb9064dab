"""The kind of game that a time control makes (Laws of Chess of 2023, A.1 and B.1)."""

from enum import StrEnum

BLITZ_MINUTES = 10


class TimeControl(StrEnum):
    STANDARD = "standard"
    RAPID = "rapid"
    BLITZ = "blitz"


def minutes_for_60_moves(seconds: int, increment: int) -> float:
    """`increment` is in seconds a move."""
    return seconds / 60 + increment


def time_control_of(seconds: int, increment: int) -> TimeControl:
    minutes = minutes_for_60_moves(seconds, increment)
    if minutes <= BLITZ_MINUTES:
        return TimeControl.BLITZ
    return TimeControl.RAPID if minutes < 60 else TimeControl.STANDARD
