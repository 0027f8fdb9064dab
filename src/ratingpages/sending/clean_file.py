"""The one file that goes to the list's keeper: a game a row, with the list's spellings."""

import re
from collections.abc import Callable, Sequence

from ratingpages.formats.model import Game, Player, Tournament
from ratingpages.formats.spreadsheet import Cell, write_csv
from ratingpages.rules.games import Kind
from ratingpages.sending.names import Match
from ratingpages.text.language import Language, score_text

_NOT_IN_FILE_NAMES = re.compile(r'[\x00-\x1f<>:"/\\|?*#%]+')
_LONGEST_FILE_NAME = 60


def _result(game: Game) -> str:
    if game.black is None:
        return "" if game.white_score is None else score_text(game.white_score)
    if game.kind is Kind.OPEN:
        return "*"
    scores = f"{score_text(game.white_score or 0)}-{score_text(game.black_score or 0)}"
    return f"{scores} forfeit" if game.kind is Kind.FORFEIT else scores


def _dwz(player: Player, rating: int | None) -> Cell:
    dwz = rating if player.rating_system == "dwz" else player.dwz
    return f"{dwz}-{player.dwz_index}" if dwz and player.dwz_index else dwz


def _side_cells(
    tournament: Tournament, matches: Sequence[Match], with_ages: bool
) -> Callable[[int | None, str, int | None], dict[str, Cell]]:
    is_fide = any(player.rating_system == "fide" for player in tournament.players)

    def cells(at: int | None, team: str, rating: int | None) -> dict[str, Cell]:
        player = Player("bye") if at is None else tournament.players[at]
        rating = rating or player.rating
        # The list has its own players' ages, and a year of birth is not passed on without need.
        needs_age = with_ages and at is not None and not matches[at].listed
        # By these two, the list could take a namesake for another than the one who was chosen.
        is_namesake = at is not None and matches[at].is_namesake and matches[at].listed
        return {
            "": player.name if at is None else matches[at].name,
            "_elo" if is_fide else "_rating": None if player.rating_system == "dwz" else rating,
            "_dwz": _dwz(player, rating),
            "_birth_year": player.birth_year if needs_age else None,
            "_fide_id": None if is_namesake else player.fide_id,
            "_title": player.title,
            "_sex": player.sex,
            "_team": None if is_namesake else team or player.team,
        }

    return cells


def clean_csv(
    tournament: Tournament, matches: Sequence[Match], with_ages: bool, t: Language
) -> str:
    """All games have an event and a date. A column that would be empty is left out."""
    games = [game for game in tournament.games if game.kind is not Kind.NOT_RATED]
    has_colours = all(game.colours_known for game in games if game.kind is Kind.PLAYED)
    sides = ("white", "black") if has_colours else ("player1", "player2")
    cells, records = _side_cells(tournament, matches, with_ages), []
    for game in games:
        white = cells(game.white, game.white_team, game.white_rating)
        black = cells(game.black, game.black_team, game.black_rating)
        record: dict[str, Cell] = {"date": game.date, "event": game.event, "round": game.round}
        record |= {sides[0]: white.pop(""), sides[1]: black.pop(""), "result": _result(game)}
        for side, details in zip(sides, (white, black), strict=True):
            record |= {side + name: value for name, value in details.items()}
        fast = "blitz" if tournament.time_control == "blitz" else "rapid"
        records.append(record | {"remark": fast if game.rapid else None})
    header = [name for name in next(iter(records), ()) if any(row[name] for row in records)]
    rows: list[Sequence[Cell]] = [header, *([row[name] for name in header] for row in records)]
    first, last = tournament.first_day, tournament.last_day
    if last and all(game.date and game.date < last for game in games):
        # The last day decides when the event counts, and no game's date tells it.
        rows.insert(0, [f"Dates: {first} - {last}", *[None] * (len(header) - 1)])
    return write_csv(rows, t)


def file_name(tournament: Tournament, games_before: int) -> str:
    """A file that continues an event must not replace the earlier ones, and sorts after them."""
    name = " ".join(_NOT_IN_FILE_NAMES.sub(" ", tournament.name).split())
    ending = f"_{games_before + 1}" if games_before else ""
    return f"{tournament.first_day} {name[:_LONGEST_FILE_NAME]}".rstrip(". ") + f"{ending}.csv"
