"""The field for the playing time, and the warning that it is too short for a rated game."""

import re
from collections.abc import Iterable

from ratingpages.render.report import Note
from ratingpages.rules.clock import TimeControl, minutes_for_60_moves
from ratingpages.rules.fide import clock
from ratingpages.rules.fide.change import RatedEvent
from ratingpages.text.language import Language
from ratingpages.text.messages import InputError, msg
from ratingpages.text.typed import clean, excerpt
from ratingpages.tools.tool import Field


def _read(text: str) -> float:
    """The minutes for 60 moves, from 90+30 or 120."""
    match = re.fullmatch(
        r"([0-9]{1,3})['′m]?(?:\+([0-9]{1,3})(?:[\"″s]|'')?)?", clean(text).replace(" ", "")
    )
    if not match:
        raise InputError(msg("fide.time.unreadable", value=excerpt(text)))
    return minutes_for_60_moves(60 * int(match[1]), int(match[2] or 0))


FIELD = Field("playing_time", _read, "playing_time", "text", group="rules")


def warnings(
    minutes: float | None, events: Iterable[RatedEvent], control: TimeControl, t: Language
) -> list[Note]:
    if minutes is None:
        return []
    higher = [
        max(rated.event.rating, game.game.opponent)
        for rated in events
        for game in rated.games
        if game.game.opponent and not game.game.forfeit
    ]
    short = [rating for rating in higher if clock.too_short(minutes, control, rating)]
    if not short:
        return []
    key = "fide.time.standard" if control is TimeControl.STANDARD else "fide.time.fast"
    least = clock.least_minutes(control, max(short))
    text = t(key, minutes=minutes, least=least, rating=max(short))
    return [Note(t("fide.time.short", rule=text, games=len(short)), warning=True)]
