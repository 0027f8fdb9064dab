"""Keeps the names of players who do not wish to be shown out of what is published."""

import re
from functools import cache
from pathlib import Path

from ratingpages.formats.words import CHINESE
from ratingpages.lists.model import Event, Findings, Person, RatingList
from ratingpages.people.names import name_key, transcriptions
from ratingpages.people.pinyin import pinyin
from ratingpages.people.wishes import Wishes, without_additions

_WORD = re.compile(r"[^\W_]+")
_PARTICLES = {"de", "der", "den", "van", "von", "zu", "dr", "prof"}
_ENDINGS = "(?:s|a|owi|i?em)?"
"""What English, German and Polish add to a name, as in Memoriał Nowaka."""
_MATCH_SIZE = 4


def hide(
    people: list[Person], events: list[Event], wishes: Wishes, folder: str, found: Findings
) -> None:
    """A wish holds on the whole site and for any likely spelling, until a row says otherwise."""
    if not wishes.names:
        return
    for person in people:
        exact = [w for name in person.entry.spellings for w in wishes.names.get(name_key(name), ())]
        lists = [wish.list_id for wish in exact]
        # Where this list's own table hides the name, its rows say which namesake is meant.
        if exact and Path(folder).name not in lists and person.entry.hidden is None:
            person.hidden = True
            if other := max(lists):
                found.warn("hidden_elsewhere", folder, name=person.name, other=other)

    met: dict[str, set[Person | None]] = {}
    for game in (game for event in events for game in event.games):
        for own, opponent in ((game.white, game.black), (game.black, game.white)):
            if own and own.hidden:
                met.setdefault(name_key(own.name), set()).add(opponent)
    for person in people:
        if person.hidden or person.entry.row:
            continue
        likely = (
            w for name in person.entry.spellings for w in wishes.likely(name, person.fide_ids)
        )
        for row, _ in likely:
            if person not in met.get(name_key(row.name), ()):
                person.hidden = True
                found.warn("like_hidden", folder, name=person.name, other=row.name)
                break


def _whole(pattern: str) -> str:
    """Not as part of a longer word. Chinese sets no space between words, so it does not count."""
    letter = r"[^\W_\u3400-\u9fff]"
    return f"(?<!{letter}){pattern}(?!{letter})"


def _patterns(name: str) -> set[str]:
    if CHINESE.search(name):
        latin = {r"[\W_]*".join(map(re.escape, reading)) for reading in pinyin(name)}
        return {r"\s*".join(map(re.escape, name))} | set(map(_whole, latin))
    patterns = set()
    for spelling in (name, *transcriptions(name)):
        words = _WORD.findall(spelling)
        for at in range(len(words)):
            patterns.add(_whole(r"[\W_]*".join(words[at:] + words[:at])))
    return patterns


def _parts(name: str, is_match: bool) -> set[str]:
    """Surname and given name. A Chinese surname is a common word too, so only a match loses it."""
    name = without_additions(name)
    if CHINESE.search(name):
        surname, given = name[: 1 + (len(name) == 4)], name[1 + (len(name) == 4) :]
        parts = [
            part for part in (surname, given) if len(part) > 1 or (is_match and part == surname)
        ]
        return set().union(*map(_patterns, parts))
    words = {word for text in (name, *transcriptions(name)) for word in _WORD.findall(text)}
    return {
        _whole(word + (_ENDINGS if len(word) > 3 else ""))
        for word in words - _PARTICLES
        if len(word) > 1
    }


def _any_of(patterns: set[str]) -> re.Pattern[str]:
    longest_first = sorted(patterns, key=lambda text: (-len(text), text))
    return re.compile("|".join(longest_first) or "(?!)", re.IGNORECASE)


def redact(rated: RatingList) -> None:
    """Events and teams are sometimes called after a player, as in "A – B, title match".

    A full name is cut everywhere, and a part of it from the events that the player took part in.
    """
    if not rated.wishes.names:
        return
    names = {name for person in rated.people if person.hidden for name in person.entry.spellings}
    pattern = _any_of(set().union(*map(_patterns, {*map(name_key, names), *rated.wishes.names})))

    @cache
    def without(text: str) -> str:
        return pattern.sub("…", text)

    for event in rated.events:
        players = {person for game in event.games for person in (game.white, game.black) if person}
        names = {name for person in players if person.hidden for name in person.entry.spellings}
        parts = set().union(*(_parts(name, len(players) <= _MATCH_SIZE) for name in names))
        event.title = _any_of(parts).sub("…", without(event.name))
    for game in rated.games:
        game.white_team, game.black_team = without(game.white_team), without(game.black_team)
    for person in rated.people:
        person.team, person.club = without(person.team), without(person.club)
