"""SWT, Swiss-Chess's own binary file: a header, the pairing records, then the cards.

Its layout is not published. Only the variants of which we have read real files are accepted.
"""

import struct
from datetime import date, timedelta
from typing import NamedTuple

from ratingpages.formats.cells import clocks
from ratingpages.formats.cells.days import settle_dates
from ratingpages.formats.layouts.sides import GameHalf, GameHalves, add_schedule, in_round, pair_up
from ratingpages.formats.model import Format, Player, Scale, Tournament
from ratingpages.formats.notes import Notes
from ratingpages.formats.programs.entrants import Card, seat
from ratingpages.rules.games import Kind
from ratingpages.text.messages import Message, msg

_VERSIONS = range(800, 1000)
_HEADER_SIZE, _CARD_SIZE = 13_384, 655

# A text is given by its offset and its length, and a number of two bytes by its offset.
_EVENT_NAMES = ((790, 40), (245, 60))
_FIRST_DAY, _LAST_DAY = (1055, 20), (1076, 20)
_PERIODS = ((1097, 20), (1118, 20))
_ROUND_DAYS, _MOST_ROUND_DAYS = 11_457, 40
_DAY_ZERO = date(1899, 12, 30)
_CARD_TEXTS = {
    "name": (0, 32),
    "team": (33, 32),
    "title": (66, 3),
    "fide_rating": (70, 4),
    "dwz": (75, 4),
    "federation": (105, 3),
    "birth_year": (128, 10),
    "sex": (184, 1),
    "fide_id": (324, 12),
}
_CARD_TEAM, _CARD_KEY, _CARD_NUMBER, _CARD_HALF_POINTS = 201, 217, 219, 292

_RECORD = struct.Struct("<8xBHB3xB3x")
"""The colour, the opponent's key, the result and a mark."""
_COLOURS = {1: "w", 3: "b"}
_UNPAIRED = (0, 2, 4)
"""In place of a colour: not paired, and the two kinds of bye."""
_SCORES = (None, 0.0, 0.5, 1.0)
_KINDS = {0: Kind.PLAYED, 1: Kind.OPEN, 17: Kind.OPEN} | dict.fromkeys((2, 34, 3, 51), Kind.FORFEIT)
"""By the mark: played, adjourned, and forfeited or not fielded."""


class _Header(NamedTuple):
    rounds: int
    rounds_paired: int
    players: int
    system: int
    games_in_round: int
    cycles: int
    is_team_event: bool
    version: int
    teams: int

    @property
    def cards_start(self) -> int:
        """A team's records follow the players'. There are none before the first pairing."""
        owners = self.players + (self.teams if self.is_team_event else 0)
        return _HEADER_SIZE + (owners * self.rounds * _RECORD.size if self.rounds_paired else 0)

    @property
    def file_size(self) -> int:
        return self.cards_start + (self.players + self.teams) * _CARD_SIZE


def read(data: bytes, notes: Notes) -> Tournament:
    header = _header(data, notes)
    starts = range(header.cards_start, len(data), _CARD_SIZE)
    cards = [data[start : start + _CARD_SIZE] for start in starts]
    team_cards = cards[header.players :] if header.is_team_event else []
    teams = {_number(card, _CARD_TEAM): _text(card, _CARD_TEXTS["name"]) for card in team_cards}
    entrants = [_entrant(card, teams) for card in cards[: header.players]]
    players, seats = seat(entrants, notes)

    length = header.rounds * _RECORD.size
    halves = []
    for position, entrant in enumerate(entrants):
        if (index := seats[entrant.key]) is not None:
            start = _HEADER_SIZE + position * length
            halves.append(_halves(data[start : start + length], players[index], seats, notes))
    event = pair_up(Format.SWT, players, halves, notes, Scale())

    span = (_text(data, _FIRST_DAY), _text(data, _LAST_DAY))
    days = settle_dates(dict.fromkeys(span), notes, span)
    first_day, last_day = (days.get(text) for text in span)
    round_days = _round_days(data, header, first_day, last_day, notes)
    clock = clocks.read_clock(" ".join(_text(data, place) for place in _PERIODS))
    add_schedule(event, first_day, last_day, round_days, clock)
    names = (" ".join(_text(data, place).split()) for place in _EVENT_NAMES)
    event.name = next(filter(None, names), "")
    return event


def _number(data: bytes, offset: int) -> int:
    return int.from_bytes(data[offset : offset + 2], "little")


def _text(data: bytes, place: tuple[int, int]) -> str:
    """A text ends at its first zero byte. What follows is left from older text."""
    offset, length = place
    text = data[offset : offset + length].partition(b"\0")[0].decode("cp1252", "replace")
    return "".join(character if character >= " " else " " for character in text).strip()


def _header(data: bytes, notes: Notes) -> _Header:
    """The header of a file that we can read, which has exactly the size that it implies."""
    header = _Header(
        rounds=_number(data, 1),
        rounds_paired=_number(data, 5),
        players=_number(data, 7),
        system=data[596],
        games_in_round=data[597],
        cycles=data[600],
        is_team_event=data[606] == 255,
        version=_number(data, 609),
        teams=_number(data, 1332),
    )
    if variant := _untested_variant(header):
        notes.refuse(msg("programs.swt.untested", variant=variant))
    if len(data) != header.file_size:
        notes.refuse(msg("programs.swt.size", size=len(data), expected=header.file_size))
    if not header.rounds_paired:
        notes.refuse("file.no_games")
    notes.check_players(header.players)
    return header


def _untested_variant(header: _Header) -> Message | None:
    if header.version not in _VERSIONS:
        return msg("programs.swt.version", version=f"{header.version / 100:.2f}")
    if header.games_in_round > 1:
        return msg("programs.swt.two_games")
    if header.cycles > 1:
        return msg("programs.swt.cycles")
    return msg("programs.swt.not_swiss") if header.system else None


def _entrant(card: bytes, teams: dict[int, str]) -> Card:
    cells = {field: _text(card, place) for field, place in _CARD_TEXTS.items()}
    cells["number"] = str(_number(card, _CARD_NUMBER))
    if teams:  # In a team event, a player's stored points need not follow the games.
        cells["team"] = teams.get(_number(card, _CARD_TEAM)) or cells["team"]
    else:
        cells["points"] = str(_number(card, _CARD_HALF_POINTS) / 2)
    return Card(_number(card, _CARD_KEY), cells, None)


def _halves(
    records: bytes, player: Player, seats: dict[int, int | None], notes: Notes
) -> GameHalves:
    halves: GameHalves = {}
    for round_, (colour, key, result, mark) in enumerate(_RECORD.iter_unpack(records), 1):
        where = in_round(player, round_)
        # A team event has the result twice in its byte, in two bits each.
        repeated, once = divmod(result, 4)
        score = _SCORES[once]
        text = "" if score is None else f"{score:g}"
        if colour in _COLOURS and key and key not in seats:
            notes.error("side.no_such_opponent", None, who=where, number=key)
        elif colour in _UNPAIRED or (colour in _COLOURS and seats.get(key) is None):
            if colour or score:
                halves[round_] = GameHalf(None, "", score, Kind.BYE, round_, text)
        elif colour not in _COLOURS or mark not in _KINDS or repeated not in (0, once):
            notes.refuse(msg("programs.swt.record", who=where))
        else:
            kind = Kind.OPEN if score is None else _KINDS[mark]
            score = None if kind is Kind.OPEN else score
            halves[round_] = GameHalf(seats[key], _COLOURS[colour], score, kind, round_, text)
    return halves


def _round_days(
    data: bytes, header: _Header, first: date | None, last: date | None, notes: Notes
) -> dict[int, date]:
    """The days of the rounds paired, unless one lies outside the event's own."""
    days = {
        round_: _DAY_ZERO + timedelta(serial)
        for round_ in range(1, min(header.rounds_paired, _MOST_ROUND_DAYS) + 1)
        if (serial := _number(data, _ROUND_DAYS + 4 * (round_ - 1)))
    }
    if all((first or date.min) <= day <= (last or date.max) for day in days.values()):
        return days
    notes.warn("round_dates", None)
    return {}
