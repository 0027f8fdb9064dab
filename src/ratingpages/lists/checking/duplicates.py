"""The likely duplicates, as rows for the players table."""

import re
from collections import Counter
from collections.abc import Iterator

from ratingpages.formats.spreadsheet import Cell, write_csv
from ratingpages.lists.model import Person, RatingList
from ratingpages.lists.similar import similar_names
from ratingpages.text.language import Language
from ratingpages.text.messages import Message, msg

HEADER = ("name", "aliases", "# list", "# games")

_INITIAL = re.compile(r"\b[^\W\d](?:\.|\b)")


def described(person: Person) -> Message:
    games = msg("lists.count.games", count=person.games)
    return msg(
        "lists.check.person", name=person.full_name, games=[games, *filter(None, [person.team])]
    )


def _groups(rated: RatingList) -> list[list[Person]]:
    """Only what builds as it is: nobody twice, and no two who met or have a row each."""
    pairs = similar_names(rated.people, rated.events)
    counts = Counter(person for pair in pairs for person in pair)
    met = {(game.white, game.black) for game in rated.games} if pairs else set()
    groups: dict[Person, list[Person]] = {}
    for first, second in pairs:
        if second in groups or any(
            counts[p] > 1 and _INITIAL.search(p.name) for p in (first, second)
        ):
            continue  # Müller, J. may be Jörg or Jana.
        group = groups.get(first, [first])
        if not any(
            (second, p) in met or (p, second) in met or (p.entry.row and second.entry.row)
            for p in group
        ):
            group.append(second)
            groups[first] = groups[second] = group
    return [group for person, group in groups.items() if person is group[0]]


def _rows(rated: RatingList) -> Iterator[list[Cell]]:
    for group in _groups(rated):
        group.sort(key=lambda person: not person.entry.row)
        name, *aliases = (name for person in group for name in person.entry.spellings)
        notes = [described(person) for person in group]
        if row := group[0].entry.row:
            notes.append(msg("lists.check.has_row", row=row))
        yield [name, "|".join(aliases), rated.id, msg("lists.check.notes", notes=notes)]


def suggestions_csv(lists: list[RatingList], t: Language) -> str:
    return write_csv([HEADER, *(row for rated in lists for row in _rows(rated))], t)
