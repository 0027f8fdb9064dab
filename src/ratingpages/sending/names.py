"""Which of an event's players are on the list. A name that is only alike is never taken."""

from collections import Counter
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from ratingpages.formats.model import Player
from ratingpages.lists.shown.addresses import digest
from ratingpages.people.names import name_key
from ratingpages.people.similar import similar_pairs
from ratingpages.sending.state import Listed

SOMEONE_ELSE = "-"
"""The choice that turns every suggestion down."""


class Match(NamedTuple):
    key: str
    """The name in the input, with a number if two players there have it."""
    listed: Listed | None = None
    chosen: bool = False
    candidates: Sequence[Listed] = ()
    must_choose: bool = False
    """The list has this very name more than once, or the input has."""
    is_namesake: bool = False
    """The list has someone else of this name, whom the clean file must not seem to mean."""

    @property
    def name(self) -> str:
        """For the clean file."""
        if self.listed:
            return self.listed.full_name
        return f"{self.key} (?)" if self.is_namesake else self.key


def _keys(players: Sequence[Player]) -> list[str]:
    counts = Counter(name_key(player.name) for player in players)
    return [
        player.name if counts[name_key(player.name)] == 1 else f"{player.name} ({number})"
        for number, player in enumerate(players, 1)
    ]


def match_names(
    players: Sequence[Player], listed: Sequence[Listed], choices: Mapping[str, str]
) -> list[Match]:
    """`choices` has, by key, a listed player's full name or SOMEONE_ELSE."""
    by_full_name = {own.full_name: own for own in listed}
    by_spelling: dict[str, dict[str, Listed]] = {}
    for own in listed:
        for spelling in (digest(own.name), *own.aliases):
            by_spelling.setdefault(spelling, {})[own.full_name] = own
    labelled = {name_key(own.full_name): own for own in listed if own.has_label}

    def match(player: Player, key: str) -> Match:
        spellings = map(digest, (player.name, *player.other_names))
        same = next((list(by_spelling[s].values()) for s in spellings if s in by_spelling), [])
        if own := by_full_name.get(choices.get(key, "")):
            namesakes = by_spelling[digest(own.name)]
            return Match(key, own, chosen=True, is_namesake=len(namesakes) > 1)
        if not same and (own := labelled.get(name_key(player.name))):
            return Match(key, own)
        if len(same) == 1 and not same[0].has_label and key == player.name:
            return Match(key, same[0])
        if choices.get(key) == SOMEONE_ELSE:
            return Match(key, chosen=True, is_namesake=bool(same) and key == player.name)
        return Match(key, candidates=same, must_choose=bool(same))

    matches = list(map(match, players, _keys(players)))
    return _with_suggestions(matches, listed)


def _with_suggestions(matches: list[Match], listed: Sequence[Listed]) -> list[Match]:
    """Someone who is in the event under the list's own spelling is not suggested again."""
    unknown = [at for at, m in enumerate(matches) if not (m.listed or m.chosen or m.candidates)]
    if not unknown:
        return matches
    present = {match.name for match in matches if match.listed}
    others = [own for own in listed if own.full_name not in present]
    spellings = [*([matches[at].key] for at in unknown), *([own.name] for own in others)]
    for new, old in similar_pairs(spellings, [()] * len(spellings)):
        if new < len(unknown) <= old:
            match = matches[unknown[new]]
            candidates = [*match.candidates, others[old - len(unknown)]]
            matches[unknown[new]] = match._replace(candidates=candidates)
    return matches
