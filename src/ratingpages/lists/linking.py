"""Who is the same person on several lists.

Lists that share a players table have one set of people. Others are linked only by a number.
"""

from collections.abc import Iterable, Sequence
from itertools import combinations

from ratingpages.formats.account import some_of
from ratingpages.intake.numbers import is_other_numbering
from ratingpages.lists.model import ListPlayer, RatingList
from ratingpages.people.keys import loose_names
from ratingpages.people.register import namesakes_across


def _join(first: ListPlayer, second: ListPlayer) -> bool:
    """Returns whether they became one now. Two players of one list never do."""
    if not first.on_lists.keys().isdisjoint(second.on_lists):
        return False
    first.on_lists.update(second.on_lists)
    for player in list(second.on_lists.values()):
        player.on_lists = first.on_lists
    return True


def _join_all(groups: Iterable[Sequence[ListPlayer]]) -> None:
    for first, *others in groups:
        for other in others:
            _join(first, other)


def _link_by_table(lists: Sequence[RatingList]) -> None:
    by_row: dict[int | None, list[ListPlayer]] = {}
    for person in (person for rated in lists for person in rated.people if person.entry.row):
        by_row.setdefault(person.entry.row, []).append(person)
    _join_all(by_row.values())


def _link_by_number(first: RatingList, second: RatingList, kind: str) -> None:
    """A slip in a number would join two people, so a pair with two names is reported."""
    owners = {person.only_one.get(kind): person for person in first.people}
    pairs = [
        (owners[number], person)
        for person in second.people
        if (number := person.only_one.get(kind)) and number in owners
    ]
    if all(one.on_lists is other.on_lists for one, other in pairs):
        return
    clashes = {pair for pair in pairs if loose_names(pair[0]).isdisjoint(loose_names(pair[1]))}
    if kind == "id" and is_other_numbering(len(clashes), len(pairs) - len(clashes)):
        return
    joined = [(one, other) for one, other in pairs if _join(one, other)]
    if names := [f"{one.name} = {other.name}" for one, other in joined if (one, other) in clashes]:
        first.found.warn("one_number", second.folder, list=first.id, names=some_of(names))


def link_people(lists: Sequence[RatingList]) -> None:
    """Fills everyone's `on_lists`."""
    by_table: dict[object, list[RatingList]] = {}
    for rated in lists:
        by_table.setdefault(rated.table_path or rated, []).append(rated)
        for person in rated.people:
            person.on_lists = {rated.id: person}
    shared = [group for group in by_table.values() if group[1:]]
    for group in shared:
        _link_by_table(group)
    for first, second in combinations(lists, 2):
        for kind in ("id", "fide_id"):
            _link_by_number(first, second, kind)
    for group in shared:
        without_rows = [[p for p in rated.people if not p.entry.row] for rated in group]
        _join_all(namesakes_across(without_rows))
