"""Gives every game its event's name and a date: from the form, the file, or the file's name."""

from collections.abc import Mapping
from dataclasses import replace
from datetime import date
from typing import NamedTuple

from ratingpages.formats.cells.plain import tidy_name
from ratingpages.formats.file_names import read_file_name
from ratingpages.formats.model import Tournament
from ratingpages.text.dates import parse_date
from ratingpages.text.messages import InputError, Problem, msg, read_field


class EventDetails(NamedTuple):
    """The fields have the names of the form's."""

    event: str = ""
    first_day: date | None = None
    last_day: date | None = None


def found_details(tournament: Tournament, file_name: str) -> EventDetails:
    named = read_file_name(file_name)
    events = {game.event or named.event for game in tournament.games}
    return EventDetails(min(events), tournament.first_day, tournament.last_day)


def open_fields(tournament: Tournament) -> list[str]:
    """What the form may set. Several events keep their names, and several days their dates."""
    events, days = ({getattr(g, part) for g in tournament.games} for part in ("event", "date"))
    fields = ["event"] if len(events - {""}) <= 1 or "" in events else []
    if len(days - {None}) <= 1:
        return [*fields, "first_day", "last_day"]
    return [*fields, "first_day"] if None in days else fields


def settled(tournament: Tournament, found: EventDetails, form: Mapping[str, str]) -> Tournament:
    """Raises InputError for each field that is still needed."""
    games, fields = tournament.games, open_fields(tournament)
    form = {field: text for field, text in form.items() if text and field in fields}
    days = {own: read_field(own, parse_date, form[own]) for own in form if own != "event"}
    typed = EventDetails(tidy_name(form.get("event", "")), **days)
    name, first = typed.event or found.event, typed.first_day or found.first_day
    last = typed.last_day or (None if typed.first_day else found.last_day)
    several_events = len({game.event for game in games} - {""}) > 1
    if several_events and not typed.first_day and not all(game.date for game in games):
        first = None  # One event's first day says nothing about another's games.
    problems = []
    if not name:
        problems.append(Problem(msg("send.error.no_event"), "event"))
    if not first:
        problems.append(Problem(msg("send.error.no_day"), "first_day"))
    elif last and last < first:
        problems.append(Problem(msg("send.error.backwards", first=first), "last_day"))
    if problems:
        raise InputError(*problems)
    replaces_day = typed.first_day and "last_day" in fields
    dates = [None if replaces_day else game.date for game in games]
    # Where no game has a day of its own, the file gives the event's first and last.
    otherwise = (last or first) if any(dates) or not last or last == first else None
    games = [
        game._replace(event=(several_events and game.event) or name, date=day or otherwise)
        for game, day in zip(games, dates, strict=True)
    ]
    return replace(tournament, games=games, name=name, first_day=first, last_day=last)
