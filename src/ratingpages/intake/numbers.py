"""What is wrong or doubtful about member numbers and FIDE IDs."""

from collections.abc import Sequence
from itertools import groupby
from operator import attrgetter

from ratingpages.formats.cells.player_cells import member_number
from ratingpages.formats.model import Player
from ratingpages.intake.model import EventGame, Intake, where
from ratingpages.people.names import in_any_order, without_accents
from ratingpages.people.person import P, Person
from ratingpages.people.players_file import PlayersFile
from ratingpages.people.row import PlayerRow

_LEAST_CLASHES = 3


def is_other_numbering(clashes: int, agreements: int) -> bool:
    """Whether two sources disagree on too many people's numbers for these to be slips."""
    return clashes >= _LEAST_CLASHES and clashes > 2 * agreements


def renumbered(mentions: Sequence[Player], files: Sequence[PlayersFile]) -> list[str]:
    """The result files whose column of ids is of another numbering, such as a federation's.

    Most of their players whom the table or an earlier file has too have other numbers there.
    """
    rows = (row for file in files for row in file.rows if member_number(row.id))
    known = {(in_any_order(row.name), member_number(row.id)) for row in rows}
    names, others = {name for name, _ in known}, []
    for file, players in groupby((own for own in mentions if own.id), attrgetter("file")):
        pairs = {(in_any_order(player.name), member_number(player.id)) for player in players}
        clashes = sum(name in names for name, _ in pairs - known)
        if is_other_numbering(clashes, len(pairs & known)):
            others.append(file)
        else:
            known |= pairs
            names |= {name for name, _ in pairs}
    return others


def _numbered(person: Person) -> dict[str, Player]:
    """For each spelling that stands beside the person's number, its first mention."""
    mentions = reversed(person.mentions) if person.number else ()
    return {p.name: p for p in mentions if person.number in (member_number(p.id), p.fide_id)}


def meets_itself(game: EventGame[P], intake: Intake[P]) -> None:
    """If a number is the cause, the error names the two places at which it stands."""
    numbered, sides = _numbered(game.white), (game.white_as, game.black_as or game.white_as)
    first, second = (side if side.id or side.fide_id else numbered.get(side.name) for side in sides)
    if first and second:
        names = {"name": first.name, "other": second.name, "number": game.white.number}
        place, other = where(first.file, first.row), where(second.file, second.row)
        intake.error("meets", game.file.name, game.row, **names, place=place, other_place=other)
    else:
        intake.error("self", game.file.name, game.row, name=game.white.name)


def check_rows(file: PlayersFile, intake: Intake[P]) -> None:
    """A number must not fit one row of the table while the name beside it fits another."""
    rows: dict[str, list[PlayerRow]] = {}
    for row in file.rows:
        for name in row.spellings:
            rows.setdefault(in_any_order(name), []).append(row)
    for person in intake.people:
        theirs = person.rows.get(file) or next(iter(person.candidates.get(file, ())), None)
        for name, player in _numbered(person).items():
            if theirs and theirs not in (named := rows.get(in_any_order(name), [theirs])):
                values = {"name": name, "number": person.number, "other": theirs.name}
                place, other = where(file.name, theirs.row), where(file.name, named[0].row)
                places = {"place": place, "other_place": other}
                intake.error("other_row", player.file, player.row, **values, **places)


def check_names(person: P, intake: Intake[P]) -> None:
    """A slip in a number would join two people, so a name that only the number joins is shown."""
    known = (*person.entry.spellings, person.full_name)
    keys = {key for name in known for key in without_accents(name)}
    for name, player in _numbered(person).items():
        if name in person.names and keys.isdisjoint(without_accents(name, turned=True)):
            values = {"name": name, "other": person.name, "number": person.number}
            intake.warn("other_name", player.file, player.row, **values)
