"""The German Chess Federation's tournament report: XML, in version 2.5 of its schema."""

from datetime import date

from ratingpages.formats.cells import clocks
from ratingpages.formats.cells.days import settle_dates
from ratingpages.formats.cells.plain import tidy_name, whole
from ratingpages.formats.cells.player_cells import read_player
from ratingpages.formats.containers.xml_records import local_name, read_elements, texts_of
from ratingpages.formats.layouts.sides import index_by_number
from ratingpages.formats.model import Format, Game, Player, Tournament
from ratingpages.formats.notes import Notes
from ratingpages.rules.games import Kind
from ratingpages.text.messages import msg
from ratingpages.text.typed import decimal, excerpt

_PLAYER = {
    "tournamentPlayerNumber": "number",
    "surname": "surname",
    "forename": "given_name",
    "dobYear": "birth_year",
    "dsbId": "id",
    "club": "team",
    "fideId": "fide_id",
    "fideRating": "fide_rating",
    "sex": "sex",
}
_NOT_RATED = {"+": 1.0, "-": 0.0}
_PIECE = 2**18

_Record = dict[str, str]


def read(text: str, notes: Notes) -> Tournament:
    records: dict[str, list[_Record]] = {"tournament": [], "player": [], "game": []}
    text = text.lstrip()
    pieces = (text[at : at + _PIECE] for at in range(0, len(text), _PIECE))
    for section in read_elements(pieces, notes.file):
        for element in (section, *section):
            if local_name(element) in records:
                records[local_name(element)].append(texts_of(element))
        notes.check_players(len(records["player"]))
    players = [_player(record, notes) for record in records["player"]]
    indices = index_by_number(players, notes)
    notes.stop_at_errors()

    about = records["tournament"][0] if records["tournament"] else {}
    span = [about.get("startDate", ""), about.get("endDate", "")]
    written = [*span, *(record.get("date", "") for record in records["game"])]
    days = settle_dates(dict.fromkeys(written), notes, span)
    clock = clocks.read_clock(about.get("timecontrol", ""))
    found = (_game(record, players, indices, days, notes) for record in records["game"])
    games = [game._replace(minutes=clock.minutes) for game in found if game]
    return Tournament(
        Format.DSB_REPORT,
        players,
        sorted(games, key=lambda game: game.round or 0),
        name=tidy_name(about.get("label", "")),
        first_day=days.get(span[0]),
        last_day=days.get(span[1]),
        time_control=clock.control,
    )


def _player(record: _Record, notes: Notes) -> Player:
    player = read_player({_PLAYER[tag]: record.get(tag, "") for tag in _PLAYER}, None, notes)
    if not player.name:
        notes.error(msg("programs.dsb.no_name", number=player.number or "?"), None)
    return player


def _game(
    record: _Record,
    players: list[Player],
    indices: dict[int, int],
    days: dict[str, date],
    notes: Notes,
) -> Game | None:
    round_, day = whole(record.get("round", "")), days.get(record.get("date", ""))
    seats, points = [], []
    for side in ("White", "Black"):
        number = record.get(f"tournamentPlayerNumber{side}")
        if number is None and f"none{side}Player" in record:
            continue
        seat = indices.get(whole(number or "") or 0)
        if seat is None:
            values = {"round": round_ or "?", "number": excerpt(number or "?")}
            notes.error(msg("programs.dsb.no_player", **values), None)
            return None
        seats.append(seat)
        points.append(record.get(f"point{side}", ""))
    scores = [_NOT_RATED.get(text, decimal(text)) for text in points]
    if not seats:
        notes.leave_out("no_names")
        return None
    if len(seats) == 1:
        return Game(seats[0], None, scores[0], None, Kind.BYE, round_, day)

    white, black = (players[seat].name for seat in seats)
    game = {"white": white, "black": black, "value": excerpt(":".join(points))}
    unrated, total = sum(text in _NOT_RATED for text in points), sum(own or 0 for own in scores)
    if not set(scores) <= {0, 0.5, 1} or total > 1:
        notes.error("game.result", None, **game)
    elif unrated == 1:  # No system here rates a game for only one of two rated players.
        notes.error(msg("programs.dsb.one_sided", **game), None)
    elif not unrated and total < 1:
        notes.warn(msg("programs.dsb.ruling", **game), None)
    kind = Kind.FORFEIT if unrated else Kind.PLAYED
    return Game(seats[0], seats[1], scores[0], scores[1], kind, round_, day)
