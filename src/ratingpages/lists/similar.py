"""Names that may be one person. They are only ever suggested, never merged."""

import re
from collections.abc import Iterator
from functools import lru_cache
from itertools import combinations

from ratingpages.lists.model import Person
from ratingpages.lists.names import name_key, pinyin, spell_umlauts
from ratingpages.text.typed import fold

_WORD = re.compile(r"[^\W_]+")
_TITLES = {"dr", "prof", "gm", "im", "fm", "cm", "wgm", "wim", "wfm", "wcm"}
_SHORTEST_WITH_A_SLIP = 9
_LONGEST_WITH_A_SLIP = 40
_LARGEST_GROUP = 12
"""More names than this with one key are a pattern, not a person."""


def _words(name: str) -> list[str]:
    return [word for word in _WORD.findall(fold(name)) if word not in _TITLES]


@lru_cache(maxsize=2**16)
def _keys(name: str) -> frozenset[tuple[str, bool]]:
    """Two names are alike if they share a key that is strong (True) for at least one of them."""
    if readings := pinyin(name):
        return frozenset(("".join(filter(str.isalnum, reading)), True) for reading in readings)
    words = _words(name)
    keys = set()
    for spelt in (words, _words(spell_umlauts(name))):
        keys |= {("".join(order), True) for order in (spelt, spelt[::-1], sorted(spelt))}
    for joined in {"".join(words), "".join(words[1:] + words[:1])}:
        if _SHORTEST_WITH_A_SLIP <= len(joined) <= _LONGEST_WITH_A_SLIP and joined.isalpha():
            # A letter too many meets the whole name; a wrong or swapped one meets another cut.
            keys.add((f"~{joined}", True))
            keys |= {(f"~{joined[:at]}{joined[at + 1 :]}", True) for at in range(len(joined))}
    if len(words) == 2:
        for whole, other in (words, words[::-1]):
            keys.add((f"{whole}.{other[0]}", len(other) == 1))
    return frozenset(keys)


def _pairs(people: list[Person]) -> Iterator[tuple[Person, Person]]:
    groups: dict[str, dict[Person, bool]] = {}
    for person in people:
        keys = {(f"#{fide_id}", True) for fide_id in person.fide_ids}
        for key, strong in keys.union(*map(_keys, person.entry.spellings)):
            group = groups.setdefault(key, {})
            group[person] = strong or group.get(person, False)
    for key, group in groups.items():
        if key and 1 < len(group) <= _LARGEST_GROUP:
            yield from ((a, b) for a, b in combinations(group, 2) if group[a] or group[b])


def similar_names(people: list[Person]) -> list[tuple[Person, Person]]:
    """Alike pairs, the one with more games first.

    Two who have met are two people, and so are two who each have a row in players.csv.
    """

    def have_met(a: Person, b: Person) -> bool:
        return not {side ^ 1 for side in a.sides}.isdisjoint(b.sides)

    ordered = sorted(people, key=lambda person: (-person.games, name_key(person.full_name)))
    position = {person: at for at, person in enumerate(ordered)}
    pairs = {
        (a, b)
        for a, b in _pairs(ordered)
        if not (a.entry.row and b.entry.row) and not have_met(a, b)
    }
    return sorted(pairs, key=lambda pair: (position[pair[0]], position[pair[1]]))


def similar_groups(people: list[Person]) -> list[list[Person]]:
    """Each likeliest spelling, followed by those that are like it."""
    groups: dict[Person, list[Person]] = {}
    first_of: dict[Person, Person] = {}
    for first, second in similar_names(people):
        if first_of.get(first, first) is not first_of.get(second):
            groups.setdefault(first, [first]).append(second)
            first_of.setdefault(second, first)
    return list(groups.values())
