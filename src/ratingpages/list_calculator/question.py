"""What the player has entered, checked against the list."""

from collections.abc import Mapping, Sequence
from datetime import date, timedelta
from typing import NamedTuple

from ratingpages.forecast.state import Listed, State
from ratingpages.formats.model import Tournament
from ratingpages.rules.period import Unit
from ratingpages.text.dates import parse_date
from ratingpages.text.messages import InputError, Message, Problem, msg, read_field
from ratingpages.text.names import name_key
from ratingpages.text.typed import excerpt, whole_number

MOST_GAMES = 30
SCORES = {"1": 1.0, "0.5": 0.5, "0": 0.0}
"""By a result's spelling in the form and in a link."""
_BETWEEN_ROUNDS = timedelta(14)
"""For so long after its latest game, an event is offered as one that may go on."""
_LOOK_BACK = timedelta(31)
"""Each ending of an earlier game would have too many of the list's games rated again."""

Names = Mapping[str, Listed]


class Pairing(NamedTuple):
    row: int
    """In the form, counted from 1."""
    opponent: Listed
    score: float | None
    """None for a game that is still to be played."""


class Question(NamedTuple):
    player: Listed
    pairings: list[Pairing]
    day: date
    event: Tournament | None
    """The list's event that the games continue."""


def by_name(state: State) -> Names:
    return {name_key(player.name): player for player in state.players}


def find_player(names: Names, text: str, field: str, row: int | None = None) -> Listed:
    """A name that is only alike is never taken, since the boxes offer the list's own."""
    if player := names.get(name_key(text)):
        return player
    raise InputError(Problem(msg("forecast.error.unknown", name=excerpt(text)), field, row=row))


def _pairing(row: int, typed: Mapping[str, str], player: Listed, names: Names) -> Pairing:
    def refuse(message: Message) -> InputError:
        return InputError(Problem(message, "games", row=row))

    if not typed["opponent"].strip():
        raise refuse(msg("forecast.error.no_opponent"))
    opponent = find_player(names, typed["opponent"], "games", row)
    if opponent is player:
        raise refuse(msg("forecast.error.same"))
    return Pairing(row, opponent, SCORES[typed["result"]] if typed["result"] else None)


def read_pairings(
    rows: Sequence[Mapping[str, str]], player: Listed, names: Names, problems: list[Problem]
) -> list[Pairing]:
    """A faulty row that has no result affects no other, so it only goes to `problems`."""
    filled = {at: row for at, row in enumerate(rows, 1) if row["opponent"].strip() or row["result"]}
    if len(filled) > MOST_GAMES:
        raise InputError(Problem(msg("forecast.error.too_many", most=MOST_GAMES), "games"))
    pairings, refused = [], list[Problem]()
    for row, typed in filled.items():
        try:
            pairings.append(_pairing(row, typed, player, names))
        except InputError as error:
            (refused if typed["result"] else problems).extend(error.problems)
    if refused:
        raise InputError(*refused)
    return pairings


def read_day(text: str, state: State) -> date:
    settings = state.settings
    day = read_field("day", parse_date, text) if text else max(date.today(), settings.as_of)
    earliest = max(settings.as_of - _LOOK_BACK, state.known_from, settings.since or date.min)
    if day < earliest:
        raise InputError(Problem(msg("forecast.error.too_early", day=earliest), "day"))
    return day


def events_under_way(player: Listed, day: date, state: State) -> dict[str, Tournament]:
    """By title, the player's events that games of that day could continue, where that matters."""
    if state.settings.system.rules.unit is Unit.GAME:
        return {}
    return {
        event.name: event
        for event in state.events
        if (event.first_day or day) <= day <= (event.last_day or day) + _BETWEEN_ROUNDS
        and any(own.name == player.name for own in event.players)
    }


def read_birth_year(text: str, player: Listed) -> int:
    """It has to lie in the age class that the list has for the player."""
    if not text.strip():
        raise InputError(Problem(msg("forecast.error.birth_year"), "born"))
    year: int = read_field("born", lambda typed: whole_number(typed, player.birth_years), text)
    return year
