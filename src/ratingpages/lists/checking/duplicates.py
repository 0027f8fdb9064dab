"""A site's players who may be one person, each pair once however many lists have it."""

import re
from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple

from ratingpages.formats.spreadsheet import Cell, write_csv
from ratingpages.lists.model import ListPlayer, RatingList
from ratingpages.people.person import may_be_one
from ratingpages.people.pinyin import pinyin
from ratingpages.people.similar import likely_duplicates
from ratingpages.text.language import Language
from ratingpages.text.messages import Message, msg
from ratingpages.text.names import name_key

HEADER = ("name", "aliases", "# list", "# games")
_INITIAL = re.compile(r"\b[^\W\d](?:\.|\b)")


class Alike(NamedTuple):
    people: list[ListPlayer]
    """The one with more games first."""
    lists: list[str]


def _key(person: ListPlayer) -> str:
    return name_key(person.full_name)


def _known_elsewhere(rated: RatingList, lists: list[RatingList]) -> set[ListPlayer]:
    """Those of its set of people who are only on other lists. A newcomer may be one, misspelt."""
    sharing = filter(rated.shares_people_with, lists)
    selves = (person.on_lists.get(rated.id, person) for own in sharing for person in own.people)
    return set(selves).difference(rated.people)


def alike_pairs(lists: list[RatingList]) -> list[Alike]:
    pairs: dict[frozenset[str], Alike] = {}
    for rated in lists:
        others = _known_elsewhere(rated, lists)
        people = sorted([*rated.people, *others], key=lambda person: (-person.games, _key(person)))
        for pair in likely_duplicates(people, rated.games, pinyin):
            if not others.issuperset(pair):
                alike = pairs.setdefault(frozenset(map(_key, pair)), Alike([*pair], []))
                alike.lists.append(rated.id)
    return list(pairs.values())


def described(person: ListPlayer) -> Message:
    games = msg("lists.count.games", count=person.games)
    details = [games, person.team] if person.team else [games]
    return msg("lists.check.person", name=person.full_name, games=details)


def _groups(pairs: list[Alike]) -> Iterator[Alike]:
    """Only what builds as it is: nobody twice, and no two who met or have a row each."""
    counts = Counter(_key(person) for pair in pairs for person in pair.people)
    groups: dict[str, Alike] = {}
    for (first, second), lists in pairs:
        is_unclear = any(counts[_key(p)] > 1 and _INITIAL.search(p.name) for p in (first, second))
        if is_unclear or _key(second) in groups:
            continue  # Müller, J. may be Jörg or Jana.
        group = groups.get(_key(first), Alike([first], []))
        if first not in group.people or may_be_one([*group.people, second]):
            group.people.append(second)
            group.lists.extend(own for own in lists if own not in group.lists)
            groups[_key(first)] = groups[_key(second)] = group
    return (group for key, group in groups.items() if key == _key(group.people[0]))


def suggestions_csv(pairs: list[Alike], t: Language) -> str:
    """As rows for the players table."""
    rows: list[list[Cell]] = []
    for people, lists in _groups(pairs):
        people = sorted(people, key=lambda person: not person.entry.row)
        spellings = (name for p in people for name in (*p.entry.spellings, *p.distinct_names))
        name, *aliases = dict.fromkeys(spellings)
        notes = [described(person) for person in people]
        if row := people[0].entry.row:
            notes.append(msg("lists.check.has_row", row=row))
        note = msg("lists.check.notes", notes=notes)
        rows.append([name, "|".join(aliases), " ".join(lists), note])
    return write_csv([HEADER, *rows], t)
