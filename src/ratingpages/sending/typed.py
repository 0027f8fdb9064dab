"""A club evening's games, as the organiser typed them."""

from collections.abc import Mapping, Sequence

from ratingpages.formats.cells.player_cells import tidy_name
from ratingpages.formats.cells.results import read_result
from ratingpages.formats.model import Format, Game, Player, Tournament
from ratingpages.people.names import name_key
from ratingpages.text.messages import InputError, Problem, msg

FIELD = "games"
MOST_GAMES = 500


def typed_tournament(rows: Sequence[Mapping[str, str]]) -> Tournament | None:
    """Each row has `white`, `black` and `result`. None if all are empty."""
    tournament, problems = Tournament(Format.GAMES), []
    positions: dict[str, int] = {}

    def position(name: str) -> int:
        if name_key(name) not in positions:
            positions[name_key(name)] = len(tournament.players)
            tournament.players.append(Player(name))
        return positions[name_key(name)]

    for number, row in enumerate(rows, 1):
        white, black, result = tidy_name(row["white"]), tidy_name(row["black"]), row["result"]
        read = read_result(result) if result else None
        if not (white or black or result):
            continue
        if not (white and black and read):
            problems.append(Problem(msg("send.error.incomplete", number=number), FIELD))
        elif name_key(white) == name_key(black):
            problems.append(Problem(msg("send.error.same", number=number), FIELD))
        else:
            sides = position(white), position(black)
            tournament.games.append(Game(*sides, read.white, read.black, read.kind, row=number))
    if len(tournament.games) > MOST_GAMES:
        problems.append(Problem(msg("send.error.too_many", most=MOST_GAMES), FIELD))
    if problems:
        raise InputError(*problems)
    return tournament if tournament.games else None
