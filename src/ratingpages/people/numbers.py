"""What is wrong or doubtful about member numbers and FIDE IDs."""

from collections.abc import Iterator, Sequence

from ratingpages.formats.cells.player_cells import member_number
from ratingpages.formats.model import Player
from ratingpages.people.names import in_any_order, without_accents
from ratingpages.people.person import Person
from ratingpages.people.players_file import PlayersFile
from ratingpages.people.row import PlayerRow
from ratingpages.text.messages import MOVES_RATINGS, Message, Problem, msg

_LEAST_CLASHES = 3


def place(file: str, row: int | None) -> list[Message | str]:
    return [file, *([msg("input.row", number=row)] if row else [])]


def renumbered(mentions: Sequence[Player], files: Sequence[PlayersFile]) -> list[str]:
    """The result files whose column of ids is of another numbering, such as a federation's.

    Most of their players whom the table or an earlier file has too have other numbers there.
    """
    known: dict[str, set[str]] = {}
    for row in (row for file in files for row in file.rows if member_number(row.id)):
        known.setdefault(in_any_order(row.name), set()).add(member_number(row.id))
    by_file: dict[str, set[tuple[str, str]]] = {}
    for player in (player for player in mentions if player.id):
        by_file.setdefault(player.file, set()).add(
            (in_any_order(player.name), member_number(player.id))
        )
    others = []
    for file, pairs in sorted(by_file.items()):
        agreeing = [number in known[name] for name, number in pairs if name in known]
        if agreeing.count(False) >= max(_LEAST_CLASHES, 2 * agreeing.count(True) + 1):
            others.append(file)
            continue
        for name, number in pairs:
            known.setdefault(name, set()).add(number)
    return others


def _numbered(person: Person) -> dict[str, Player]:
    """For each spelling that stands beside the person's number, its first mention."""
    own = (
        p
        for p in reversed(person.mentions)
        if person.number and person.number in (p.id and member_number(p.id), p.fide_id)
    )
    return {player.name: player for player in own}


def meets_itself(person: Person, white: Player, black: Player, row: int | None) -> Problem:
    """It names the two places at which the number stands, if a number is the cause."""
    numbered = _numbered(person)
    first, second = (
        side if side.id or side.fide_id else numbered.get(side.name) for side in (white, black)
    )
    message = msg("formats.game.self", name=person.name)
    if first and second:
        names = {"name": first.name, "other": second.name, "number": person.number}
        places = {
            "place": place(first.file, first.row),
            "other_place": place(second.file, second.row),
        }
        message = msg("people.number.meets", **names, **places)
    return Problem(message, None, white.file, row)


def in_other_rows(people: Sequence[Person], file: PlayersFile) -> Iterator[Problem]:
    """A number that fits one row of the table while the name beside it fits another."""
    rows: dict[str, list[PlayerRow]] = {}
    for row in file.rows:
        for name in row.spellings:
            rows.setdefault(in_any_order(name), []).append(row)
    for person in people:
        own = person.rows.get(file) or next(iter(person.candidates.get(file, ())), None)
        for name, player in _numbered(person).items() if own else ():
            named = rows.get(in_any_order(name))
            if own and named and own not in named:
                values = {"name": name, "number": person.number, "other": own.name}
                places = {
                    "place": place(file.name, own.row),
                    "other_place": place(file.name, named[0].row),
                }
                yield Problem(
                    msg("people.number.other_row", **values, **places),
                    None,
                    player.file,
                    player.row,
                )


def under_other_names(person: Person) -> Iterator[Problem]:
    """A slip in a number would join two people, so a name that only the number joins is shown."""
    known = [
        name for row in person.rows.values() for name in (*row.spellings, row.full_name) if name
    ] or [person.name]
    keys = {key for name in known for key in without_accents(name)}
    for name, player in _numbered(person).items():
        if name in person.names and keys.isdisjoint(without_accents(name, turned=True)):
            warning = msg(
                "people.number.other_name", name=name, other=person.name, number=person.number
            )
            yield Problem(warning, None, player.file, player.row, weight=MOVES_RATINGS)
