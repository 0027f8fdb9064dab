"""Names that may be one person. They are only ever suggested, never merged."""

import re
from collections.abc import Callable, Sequence
from functools import lru_cache
from itertools import combinations

from ratingpages.formats.words import CHINESE
from ratingpages.people.evidence import Meeting, observe
from ratingpages.people.names import transcriptions
from ratingpages.people.person import P, may_be_one

Readings = Callable[[str], list[tuple[str, ...]]]
"""`pinyin`, where its dictionary is at hand. With it, Chinese names are compared by sound."""

_WORD = re.compile(r"[^\W_]+")
_TITLES = {"dr", "prof", "gm", "im", "fm", "cm", "wgm", "wim", "wfm", "wcm"}
_SHORTEST_WITH_A_SLIP = 9
_SHORTEST_TO_SUGGEST = 7
_LONGEST_WITH_A_SLIP = 40
_MOST_WORDS = 5
_LARGEST_GROUP = 12
"""More names than this with one key are a pattern, not a person."""


@lru_cache(maxsize=2**16)
def likeness_keys(
    name: str, readings: Readings | None, shortest: int = _SHORTEST_WITH_A_SLIP
) -> frozenset[tuple[str, bool]]:
    """Two names are alike if they share a key that is strong (True) for at least one of them.

    A typo counts in names of `shortest` letters or more.
    """
    if not readings and CHINESE.search(name):
        # The same surname, and a given name of two characters with one of them wrong.
        cuts = (name[0] + "?" + name[2], name[:2] + "?") if len(name) == 3 else ()
        return frozenset((cut, True) for cut in (*cuts, "".join(_WORD.findall(name))))
    if readings and (sounds := readings(name)):
        return frozenset(("".join(filter(str.isalnum, sound)), True) for sound in sounds)
    spellings = [[w for w in _WORD.findall(t) if w not in _TITLES] for t in transcriptions(name)]
    words, keys = spellings[0], set()
    for spelt in spellings:
        keys |= {("".join(order), True) for order in (spelt, spelt[::-1], sorted(spelt))}
    for joined in {"".join(own[at:] + own[:at]) for own in spellings for at in (0, 1)}:
        if shortest <= len(joined) <= _LONGEST_WITH_A_SLIP and joined.isalpha():
            # A letter too many meets the whole name; a wrong or swapped one meets another cut.
            keys.add((f"~{joined}", True))
            keys |= {(f"~{joined[:at]}{joined[at + 1 :]}", True) for at in range(len(joined))}
    for at in range(len(words) if 2 < len(words) <= _MOST_WORDS else 0):
        keys.add(("".join(sorted(words[:at] + words[at + 1 :])), False))  # An added middle name.
    if len(words) == 2 and "".join(words).isalpha():
        for whole, other in (words, words[::-1]):
            keys.add((f"{whole}.{other[0]}", len(other) == 1))
    return frozenset(keys)


def likely_duplicates(
    people: Sequence[P],
    games: Sequence[Meeting],
    readings: Readings | None = None,
    shortest: int = _SHORTEST_TO_SUGGEST,
) -> list[tuple[P, P]]:
    """Those with alike names whom nothing shows to be two, in the order of `people`."""
    groups: dict[str, dict[int, bool]] = {}
    for at, person in enumerate(people):
        for name in {person.name, *person.names, *person.entry.aliases}:
            for key, strong in likeness_keys(name, readings, shortest):
                group = groups.setdefault(key, {})
                group[at] = strong or group.get(at, False)
    pairs: set[tuple[int, int]] = set()
    for key, group in groups.items():
        if key and 1 < len(group) <= _LARGEST_GROUP:
            pairs.update((a, b) for a, b in combinations(group, 2) if group[a] or group[b])
    alike = [(people[a], people[b]) for a, b in sorted(pairs)]
    observe({person for pair in alike for person in pair}, games)
    return list(filter(may_be_one, alike))
