"""Keeps the names of players who do not wish to be shown out of what is published."""

import re
from collections.abc import Mapping
from functools import cache

from ratingpages.formats.words import CHINESE
from ratingpages.lists.model import Entry, Findings, Person, RatingList
from ratingpages.lists.names import name_key, pinyin, spell_umlauts
from ratingpages.lists.similar import similar_names
from ratingpages.text.typed import fold


def hidden_names(entries: list[Entry]) -> set[str]:
    return {name_key(name) for entry in entries if entry.hidden for name in entry.spellings}


def hide_everywhere(
    people: list[Person], elsewhere: Mapping[str, str], file: str, found: Findings
) -> None:
    """A wish not to be shown holds for the whole site, unless a list's own row says no.

    `elsewhere` has the names that only other lists hide, each with such a list.
    """
    if not elsewhere:
        return
    for person in people:
        other = next(filter(None, map(elsewhere.get, map(name_key, person.entry.spellings))), None)
        if other and person.entry.hidden is None:
            person.hidden = True
            found.warn("hidden_elsewhere", file, name=person.name, other=other)


def warn_of_lookalikes(people: list[Person], file: str, found: Findings) -> None:
    """A hidden player would be published under a spelling that players.csv does not have."""
    if any(person.hidden for person in people):
        for pair in similar_names(people):
            shown, hidden = sorted(pair, key=lambda person: person.hidden)
            if hidden.hidden and not shown.hidden:
                found.warn("like_hidden", file, name=shown.name, other=hidden.name)


def _whole(pattern: str) -> str:
    """Not as part of a longer word. Chinese sets no space between words, so it does not count."""
    letter = r"[^\W_\u3400-\u9fff]"
    return f"(?<!{letter}){pattern}(?!{letter})"


def _patterns(name: str) -> set[str]:
    if CHINESE.search(name):
        latin = {r"[\W_]*".join(map(re.escape, reading)) for reading in pinyin(name)}
        return {r"\s*".join(map(re.escape, name))} | set(map(_whole, latin))
    patterns = set()
    for spelling in (name, fold(name), spell_umlauts(name)):
        words = re.findall(r"[^\W_]+", spelling)
        for at in range(len(words)):
            patterns.add(_whole(r"[\W_]*".join(words[at:] + words[:at])))
    return patterns


def redact(rated: RatingList, names: set[str]) -> None:
    """Events and teams are sometimes called after a player, as in "A – B, title match"."""
    if not names:
        return
    patterns = sorted(set().union(*map(_patterns, names)), key=lambda text: (-len(text), text))
    pattern = re.compile("|".join(patterns) or "$^", re.IGNORECASE)

    @cache
    def without(text: str) -> str:
        return pattern.sub("…", text)

    for event in rated.events:
        event.title = without(event.name)
    for game in rated.history.games:
        game.white_team, game.black_team = without(game.white_team), without(game.black_team)
    for person in rated.people:
        person.team = without(person.team)
