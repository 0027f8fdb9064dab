"""Tells of long work, and says nothing about short work."""

from collections.abc import Callable
from time import monotonic

from ratingpages.text.messages import Message

Report = Callable[[Message], None]

SECONDS_BETWEEN_LINES = 2.0


def now_and_then(tell: Report) -> Report:
    last = monotonic()

    def report(message: Message) -> None:
        nonlocal last
        if monotonic() - last >= SECONDS_BETWEEN_LINES:
            last = monotonic()
            tell(message)

    return report
