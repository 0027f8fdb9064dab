"""The one file that goes to the list's keeper: a game a row, with the list's spellings."""

import re
from collections.abc import Callable, Sequence
from datetime import date, timedelta

from ratingpages.forecast.state import State
from ratingpages.formats.facts import declared, rating_columns
from ratingpages.formats.model import Game, Player, Tournament
from ratingpages.formats.spreadsheet import Cell, write_csv
from ratingpages.intake.tournament import Joined
from ratingpages.rules.games import Kind
from ratingpages.sending.names import Match
from ratingpages.text.language import Language, score_text
from ratingpages.text.names import name_key

_NOT_IN_FILE_NAMES = re.compile(r'[\x00-\x1f<>:"/\\|?*#%]+')
_LONGEST_FILE_NAME = 60
_LAST_SECOND = 24 * 60 * 60 - 1


def _result(game: Game) -> str:
    if game.black is None:
        return "" if game.white_score is None else score_text(game.white_score)
    if game.kind is Kind.OPEN:
        return "*"
    scores = f"{score_text(game.white_score or 0)}-{score_text(game.black_score or 0)}"
    return f"{scores} forfeit" if game.kind is Kind.FORFEIT else scores


def _side_cells(
    joined: Joined, matches: Sequence[Match], state: State
) -> Callable[[Player | None, int | None], dict[str, Cell]]:
    settings = state.settings
    with_ages = settings.system.needs_ages or settings.system.starts_by_age
    with_ages |= any(own.goes_by_age for own in settings.categories)
    # The list has its own players' ages, and a year of birth is not passed on without need.
    known_ages = {own.name for own in state.players if own.birth_years or not own.is_newcomer}
    columns = {name: own.field or name for name, own in declared().items() if own.rank or own.field}
    main = next((name for name in rating_columns() if name in joined.fact_names), "rating")

    def cells(mention: Player | None, at: int | None) -> dict[str, Cell]:
        """`mention` has what the input gives with this very game."""
        if mention is None or at is None:
            return {"": "bye"}
        player, match = joined.tournament.players[at], matches[at]
        facts = player.facts | mention.facts
        if "rating" in facts:  # Beside a better column, one of plain ratings would not be read.
            facts.setdefault(main, facts.pop("rating"))
        # By these two, the list could take a namesake for another than the one who was chosen.
        is_namesake = match.is_namesake and match.listed
        return {
            "": match.name,
            **{f"_{column}": facts.get(name) for name, column in columns.items()},
            "_birth_year": player.birth_year
            if with_ages and match.listed not in known_ages
            else None,
            "_id": player.id,
            "_fide_id": None if is_namesake else player.fide_id,
            "_title": player.title,
            "_sex": player.sex,
            "_team": None if is_namesake else mention.team or player.team,
        }

    return cells


def _date(game: Game) -> Cell:
    if game.date and game.time is not None:
        return f"{game.date} {timedelta(seconds=min(max(game.time, 0), _LAST_SECOND))}"
    return game.date


def _time_control(game: Game, of_list: str | None) -> str | None:
    """With its mark, a game reaches this list from a folder that several lists include."""
    if of_list:
        return game.control or (of_list if game.kind is Kind.PLAYED else None)
    return game.control if game.rapid else None


def clean_csv(
    tournament: Tournament, joined: Joined, matches: Sequence[Match], state: State, t: Language
) -> str:
    """`tournament` is that of `joined`, with its events and days. An empty column is left out."""
    pairs = zip(tournament.games, joined.intake.games, strict=True)
    games = [(game, as_read) for game, as_read in pairs if game.kind is not Kind.NOT_RATED]
    has_colours = all(game.colours_known for game, _ in games if game.kind is Kind.PLAYED)
    sides, records = ("white", "black") if has_colours else ("player1", "player2"), []
    cells = _side_cells(joined, matches, state)
    for game, as_read in games:
        white, black = cells(as_read.white_as, game.white), cells(as_read.black_as, game.black)
        record: dict[str, Cell] = {"date": _date(game), "event": game.event, "round": game.round}
        record |= {sides[0]: white.pop(""), sides[1]: black.pop(""), "result": _result(game)}
        for side, details in zip(sides, (white, black), strict=True):
            record |= {side + name: value for name, value in details.items()}
        records.append(record | {"remark": _time_control(game, state.settings.time_control)})
    names = dict.fromkeys(name for record in records for name in record)
    header = [name for name in names if any(record.get(name) for record in records)]
    rows: list[Sequence[Cell]] = [header, *([row.get(name) for name in header] for row in records)]
    first, last = tournament.first_day, tournament.last_day
    if last and all((game.date or date.min) < last for game, _ in games):
        # The last day decides when the event counts, and no game's date tells it.
        rows.insert(0, [f"Dates: {first} - {last}", *[None] * (len(header) - 1)])
    return write_csv(rows, t)


def file_name(tournament: Tournament, events: Sequence[Tournament]) -> str:
    """A file that continues one of `events` must replace no earlier one, and sorts after them."""
    day, games_before = tournament.first_day or date.min, 0
    for event in (event for event in events if name_key(event.name) == name_key(tournament.name)):
        if (event.first_day or day) <= day <= (event.last_day or day):
            games_before += len(event.games) or 1
    name = " ".join(_NOT_IN_FILE_NAMES.sub(" ", tournament.name).split())
    ending = f"_{games_before + 1}" if games_before else ""
    return f"{tournament.first_day} {name[:_LONGEST_FILE_NAME]}".rstrip(". ") + f"{ending}.csv"
