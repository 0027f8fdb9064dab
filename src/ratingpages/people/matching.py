"""Finding a tournament's players in a players file."""

import re
from collections import Counter
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from ratingpages.formats.model import Player
from ratingpages.people.doubts import describe, objections
from ratingpages.people.dwz_list import Member
from ratingpages.people.facts import Facts
from ratingpages.people.identity import fitting_rows
from ratingpages.people.names import transcriptions
from ratingpages.people.players_file import PlayersFile
from ratingpages.people.row import PlayerRow
from ratingpages.text.messages import Message, msg

_WORD = re.compile(r"[^\s,.'’`·-]+")
_CROWD = 200
"""So many namesakes are not told apart, which keeps the work in step with the files' size."""
_MOST_OFFERED = 50
_DEGREES = {"dr", "prof"}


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
    """Rows of the players table that fit no player."""
    doubts: dict[int, Message]
    """A warning for each player whom only the name matches and the tournament's file contradicts.

    After two objections the row is not taken, and the player is not in `found`.
    """
    choices: dict[int, dict[int, Message]]
    """For namesakes, doubtful and picked players: the rows to pick from, by their numbers."""


def _spellings(name: str) -> list[list[str]]:
    return [[w for w in _WORD.findall(text) if w not in _DEGREES] for text in transcriptions(name)]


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
        for name in entry.spellings:
            for key in map("".join, _spellings(name)):
                if key in by_name:
                    by_name[key].append(at)
    return [
        (
            set(by_id.get(player.fide_id, [])[:_CROWD]),
            {at for key in own for at in by_name[key][:_CROWD]},
        )
        for player, own in zip(players, keys, strict=True)
    ]


def _narrowed(player: Player, hits: set[int], file: PlayersFile, event: str) -> set[int]:
    """Without those who are provably someone else, and the same spelling before another."""

    def possible(at: int) -> bool:
        entry = file.entries[at]
        born = entry.birth_year if file.is_list else None
        pairs = ((player.fide_id, entry.fide_id), (player.birth_year, born))
        return all(ours == theirs for ours, theirs in pairs if ours and theirs)

    hits = set(filter(possible, hits))
    if len(hits) > 1:
        hits = {at for at in hits if _same_spelling(player.name, file.entries[at].name)} or hits
    rows = {row: at for at in hits if isinstance(row := file.entries[at], PlayerRow)}
    if any(row.label for row in rows):  # The table was written to tell these namesakes apart.
        return {rows[row] for row in fitting_rows([*rows], player, player.team, event)} or hits
    return hits


def _same_spelling(first: str, second: str) -> bool:
    """Only the order of the words and a comma count: Müller and Mueller stay namesakes."""
    same_order = any(words in _spellings(second) for words in _spellings(first))
    return same_order and ("," in first) == ("," in second)


def match_players(
    players: Sequence[Player],
    file: PlayersFile,
    event: str = "",
    picks: Mapping[int, int] | None = None,
) -> Matches:
    """By FIDE id, else by name in either order, ignoring case, accents and spacing.

    `picks` has the user's word, by a player's position: one of their `choices`, or 0 for nobody.
    """
    candidates = _candidates(players, file)
    taken = {at for same_id, _ in candidates for at in same_id}
    hits = []
    for player, (same_id, same_name) in zip(players, candidates, strict=True):
        if same_id or len(same_name) >= _CROWD:
            hits.append(same_id or same_name)
        else:
            hits.append(_narrowed(player, same_name - taken, file, event))
    choices = {at: _choices(hits[at], file) for at in picks or ()}
    picked = {at: row for at, row in (picks or {}).items() if not row or row in choices[at]}
    chosen = {at: {hit for hit in hits[at] if file.entries[hit].row == picked[at]} for at in picked}
    taken = {hit for own in chosen.values() for hit in own}
    hits = [chosen.get(at, own - taken) for at, own in enumerate(hits)]

    claims = Counter(at for own in hits for at in own)
    has_dwz = any(player.dwz for player in players)
    matches = Matches(file, {}, set(), [], {}, choices)
    for at, (player, own) in enumerate(zip(players, hits, strict=True)):
        if not own:
            continue
        entry, *others = (file.entries[hit] for hit in own)
        shared = len(own) >= _CROWD or any(claims[hit] > 1 for hit in own)
        # A row that is merely repeated leaves no doubt.
        if shared or any(
            (other.name, other.facts) != (entry.name, entry.facts) for other in others
        ):
            matches.namesakes.add(at)
            choices.setdefault(at, _choices(own, file))
            continue
        against = []
        if isinstance(entry, Member) and at not in picked:
            against = objections(player, entry, has_dwz)
        if len(against) < 2:
            matches.found[at] = Match(entry.name, entry.facts)
        if against:
            key = "people.doubt.taken" if at in matches.found else "people.doubt.refused"
            values = {"name": player.name, "row": describe(entry), "objections": against}
            matches.doubts[at] = msg(key, file=file.name, **values)
            choices.setdefault(at, _choices(own, file))
    own_rows = () if file.is_list else enumerate(file.entries)
    matches.unused.extend(row.name or row.fide_id for at, row in own_rows if at not in claims)
    return matches


def _choices(hits: set[int], file: PlayersFile) -> dict[int, Message]:
    entries = (file.entries[at] for at in sorted(hits)[:_MOST_OFFERED])
    return {entry.row or 0: describe(entry) for entry in entries}
