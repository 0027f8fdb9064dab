"""Finding a tournament's players in a players file."""

import re
from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from ratingpages.evaluation.facts import Facts
from ratingpages.evaluation.players_file import PlayersFile, facts_of
from ratingpages.formats.model import Player
from ratingpages.text.typed import fold

_WORD = re.compile(r"[^\s,.'’`·-]+")
_CROWD = 200
"""So many namesakes are not told apart, which keeps the work in step with the files' size."""
_DEGREES = {"dr", "prof"}
# FIDE's lists spell Müller as Mueller.
_UMLAUTS = str.maketrans({"ä": "ae", "ö": "oe", "ü": "ue"})


class Match(NamedTuple):
    name: str
    """As the players file spells it."""
    facts: Facts


class Matches(NamedTuple):
    file: PlayersFile
    found: dict[int, Match]
    """By position among the tournament's players."""
    namesakes: set[int]
    """Players for whom the name does not settle who is who. They get nothing from the file."""
    unused: list[str]
    """Rows of our own table that fit no player."""


def _spellings(name: str) -> list[list[str]]:
    lower = name.lower()
    texts = (lower,) if lower.isascii() else {fold(lower), fold(lower.translate(_UMLAUTS))}
    return [[word for word in _WORD.findall(text) if word not in _DEGREES] for text in texts]


def _keys(name: str) -> set[str]:
    """The name without spaces, starting from each of its first words in turn."""
    return {
        "".join(words[at:] + words[:at])
        for words in _spellings(name)
        for at in range(min(len(words), 10))
    }


def _candidates(players: Sequence[Player], file: PlayersFile) -> list[tuple[set[int], set[int]]]:
    """For each player, the entries with the same FIDE id, and those with the same name."""
    keys = [_keys(player.name) for player in players]
    by_id: dict[str, list[int]] = {player.fide_id: [] for player in players if player.fide_id}
    by_name: dict[str, list[int]] = {key: [] for own in keys for key in own}
    for at, entry in enumerate(file.entries):
        if entry.fide_id in by_id:
            by_id[entry.fide_id].append(at)
        for key in map("".join, _spellings(entry.name)):
            if key in by_name:
                by_name[key].append(at)
    return [
        (
            set(by_id.get(player.fide_id, [])[:_CROWD]),
            {at for key in own for at in by_name[key][:_CROWD]},
        )
        for player, own in zip(players, keys, strict=True)
    ]


def _narrowed(player: Player, hits: set[int], file: PlayersFile) -> set[int]:
    """Without those who are provably someone else, and the same spelling before another."""

    def possible(at: int) -> bool:
        entry = file.entries[at]
        born = facts_of(entry).get("birth_year") if file.is_list else None
        pairs = ((player.fide_id, entry.fide_id), (player.birth_year, born))
        return all(ours == theirs for ours, theirs in pairs if ours and theirs)

    hits = set(filter(possible, hits))
    if len(hits) > 1:
        return {at for at in hits if _same_spelling(player.name, file.entries[at].name)} or hits
    return hits


def _same_spelling(first: str, second: str) -> bool:
    """Only the order of the words and a comma count: Müller and Mueller stay namesakes."""
    same_order = any(words in _spellings(second) for words in _spellings(first))
    return same_order and ("," in first) == ("," in second)


def match_players(players: Sequence[Player], file: PlayersFile) -> Matches:
    """By FIDE id, else by name in either order, ignoring case, accents and spacing."""
    candidates = _candidates(players, file)
    taken = {at for same_id, _ in candidates for at in same_id}
    hits = [
        same_id
        or (same_name if len(same_name) >= _CROWD else _narrowed(player, same_name - taken, file))
        for player, (same_id, same_name) in zip(players, candidates, strict=True)
    ]
    claims = Counter(at for entries in hits for at in entries)
    found, namesakes = {}, set()
    for position, entries in enumerate(hits):
        matches = (Match(file.entries[at].name, facts_of(file.entries[at])) for at in entries)
        match = next(matches, None)
        shared = len(entries) >= _CROWD or any(claims[at] > 1 for at in entries)
        # A row that is merely repeated leaves no doubt.
        if shared or any(other != match for other in matches):
            namesakes.add(position)
        elif match:
            found[position] = match
    own_rows = () if file.is_list else enumerate(file.entries)
    unused = [entry.name or entry.fide_id for at, entry in own_rows if at not in claims]
    return Matches(file, found, namesakes, unused)
