"""One player's forecast in figures and words."""

from collections.abc import Iterator
from datetime import date

from ratingpages.forecast.rating import PlayerForecast
from ratingpages.lists.folder.settings import ListSettings
from ratingpages.lists.model import own_rating
from ratingpages.render.html import Html, tag
from ratingpages.rules.period import Entrant
from ratingpages.rules.rounding import round_scaled, round_whole
from ratingpages.text.catalogue import read_own_area
from ratingpages.text.language import Language
from ratingpages.text.messages import Message, msg

_SAID_OTHERWISE = {
    *("k_estimated", "adult_assumed", "first_rating", "first_missing", "waiting", "provisional"),
}
"""Remarks whose wording is for a single tournament. `notes` has its own for them."""


def with_own_messages(t: Language) -> Language:
    """With the areas that the browser gets only together with the list code."""
    own = read_own_area(t.code, "send") | read_own_area(t.code, "forecast")
    return Language(t.code, {**t.messages, **own})


def rating_text(state: Entrant) -> str:
    rating = own_rating(state)
    if rating is None:
        return "–"
    return "-".join(map(str, filter(None, (round_whole(rating), state.own.get("index")))))


def points_html(element: str, points: float, t: Language) -> Html:
    """A gain or a loss. It has a decimal unless the list counts in whole points."""
    digits = 1 if isinstance(points, float) else 0
    scaled = round_scaled(points, digits)
    trend = "gain" if scaled > 0 else "loss" if scaled < 0 else None
    return tag(element, t.number(points, digits, signed=True), class_=trend)


def change_html(element: str, before: Entrant, after: Entrant, t: Language) -> Html | None:
    """None for a player who has no rating before the games, or none after them."""
    old, new = own_rating(before), own_rating(after)
    return None if old is None or new is None else points_html(element, new - old, t)


def notes(change: PlayerForecast, settings: ListSettings, day: date) -> Iterator[Message]:
    before, after = change.before, change.after
    if before.borrowed and not after.borrowed:
        yield msg("send.note.borrowed", rating=before.rating)
    if own_rating(after) is None:
        yield settings.system.lacks(after, day)
    elif before.rating is None:
        yield msg("send.note.first")
    elif settings.system.needs_ages and not after.birth_year:
        yield msg("send.note.adult")
    if after.is_provisional:
        yield msg("forecast.provisional", count=after.provisional)
    for code in dict.fromkeys(remark.code for remark in change.remarks):
        if code not in _SAID_OTHERWISE:
            yield msg(f"tournament.mark.{code}.label")
