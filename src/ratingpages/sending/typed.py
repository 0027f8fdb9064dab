"""A club evening's games, as the organiser typed them."""

from collections.abc import Mapping, Sequence

from ratingpages.formats.cells.plain import tidy_name
from ratingpages.formats.cells.results import read_result
from ratingpages.formats.model import Format, Game, Player, Tournament
from ratingpages.text.messages import InputError, Problem, msg
from ratingpages.text.names import name_key

FIELD = "games"
MOST_GAMES = 500


def typed_tournament(rows: Sequence[Mapping[str, str]]) -> Tournament | None:
    """Each row has `white`, `black` and `result`. None if all are empty."""
    tournament, problems = Tournament(Format.GAMES), []
    positions: dict[str, int] = {}

    def position(name: str) -> int:
        return positions.setdefault(name, len(positions))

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
    tournament.players = list(map(Player, positions))
    return tournament if tournament.games else None
