"""Cuts the names of hidden players from other texts, such as “A – B, title match”."""

import re
from collections.abc import Iterable
from functools import cache

from ratingpages.formats.words import CHINESE
from ratingpages.lists.model import ListPlayer, RatingList
from ratingpages.people.garbled import garbled_forms, letters, loose, loose_letter, words_of
from ratingpages.people.hidden import HiddenNames, without_additions
from ratingpages.people.names import transcriptions
from ratingpages.people.pinyin import pinyin
from ratingpages.text.names import name_key

CUT = "…"

_PARTICLES = {"de", "der", "den", "van", "von", "zu", "dr", "prof"}
_ENDINGS = "(?:s|a|owi|i?em)?"
"""What English, German and Polish add to a name, as in Memoriał Nowaka."""
_UNMISTAKABLE = 6
"""A word of this length is cut with any short ending in place of its last letter."""
_MATCH_SIZE = 4
_CHINESE_WORD = re.compile(f"{CHINESE.pattern}+")


class _Spotter:
    """Finds quickly which of many names a text may hold, by fragments of them."""

    def __init__(self) -> None:
        self._by_start: dict[str, set[tuple[str, str]]] = {}

    def add(self, name: str, fragments: Iterable[str]) -> None:
        for fragment in map(letters, fragments):
            self._by_start.setdefault(fragment[:2], set()).add((fragment, name))

    def names_in(self, text: str) -> set[str]:
        text = letters(loose(text))
        starts = {text[at : at + size] for at in range(len(text)) for size in (1, 2)}
        near = (pair for start in starts for pair in self._by_start.get(start, ()))
        return {name for fragment, name in near if fragment in text}


def _any_form(forms: Iterable[str]) -> str:
    """A regular expression. A space in a form stands for any punctuation, or none."""
    longest_first = sorted(forms, key=lambda form: (-len(form), form))
    patterns = (r"[\W_]*".join(map(re.escape, form.split())) for form in longest_first)
    return f"(?:{'|'.join(patterns) or '(?!)'})"


def _whole(pattern: str) -> str:
    """Not as part of a longer word or number. Chinese sets no spaces, so it does not count."""
    letter = r"[^\W\d_\u3400-\u9fff]"
    return rf"(?<!{letter}){pattern}(?!{letter}|(?<=\d)\d)"


def _sounds(word: str) -> set[str]:
    """In pinyin, also with the surname last."""
    return {" ".join(order) for said in pinyin(word) for order in (said, said[1:] + said[:1])}


def _forms(word: str) -> set[str]:
    return {loose(word), *transcriptions(word), *garbled_forms(word)}


def _chinese(word: str) -> str:
    written = _any_form({" ".join(word), *garbled_forms(word)})
    return f"{written}|{_whole(_any_form(_sounds(word)))}"


@cache
def _in_full(name: str) -> re.Pattern[str]:
    words = words_of(name)
    patterns = [_chinese(word) for word in words if len(word) > 1 and _CHINESE_WORD.fullmatch(word)]
    for at in range(len(words)):
        in_order = (_any_form(_forms(word)) for word in words[at:] + words[:at])
        patterns.append(_whole(r"[\W_]*".join(in_order)))
    return re.compile("|".join(patterns) or "(?!)")


@cache
def _in_parts(name: str, is_match: bool) -> re.Pattern[str]:
    """Surname and given name. A Chinese surname is a common word too, so only a match loses it."""
    patterns, kept = [], without_additions(name)
    for word in words_of(name):
        if name_key(word) not in kept or len(word) < 2 or loose(word) in _PARTICLES:
            continue
        if _CHINESE_WORD.fullmatch(word):
            surname, given = word[: 1 + (len(word) == 4)], word[1 + (len(word) == 4) :]
            patterns += [_chinese(given)] if len(given) > 1 else []
            patterns += [_chinese(surname)] if len(surname) > 1 or is_match else []
            continue
        if len(word) >= _UNMISTAKABLE:
            stems = _any_form(spelling[:-1] for spelling in transcriptions(word))
            patterns.append(_whole(stems + "[a-z]{0,3}"))
        patterns.append(_whole(_any_form(_forms(word)) + (_ENDINGS if len(word) > 3 else "")))
    return re.compile("|".join(patterns) or "(?!)")


def _cut(text: str, patterns: Iterable[re.Pattern[str]]) -> str:
    """The patterns are for the `loose` text, so they find any case and any accent."""
    searched = loose(text)
    spans = [match.span() for pattern in patterns for match in pattern.finditer(searched)]
    if not spans:
        return text
    kept, position, is_cutting = [], 0, False
    for letter in text:
        was_cutting = is_cutting
        is_cutting = any(start <= position < end for start, end in spans)
        kept.append(letter if not is_cutting else "" if was_cutting else CUT)
        position += len(loose_letter(letter))
    return "".join(kept)


def _all_spellings(lists: list[RatingList], hidden_names: HiddenNames) -> set[str]:
    hidden = (person for rated in lists for person in rated.everyone if person.hidden)
    return {*hidden_names.spellings, *(name for person in hidden for name in person.spellings)}


def _near_the_hidden(
    lists: list[RatingList], hidden_names: HiddenNames
) -> dict[str, set[re.Pattern[str]]]:
    """The names of the events, teams and clubs around hidden players, each with what it loses."""
    near: dict[str, set[re.Pattern[str]]] = {}

    @cache
    def names_of(person: ListPlayer) -> set[str]:
        rows = (hidden_row.row for hidden_row in hidden_names.likely(person.spellings))
        return {*person.spellings, *(name for row in rows for name in row.spellings)}

    def note(texts: set[str], players: Iterable[ListPlayer], is_match: bool) -> None:
        parts = {_in_parts(name, is_match) for p in players if p.hidden for name in names_of(p)}
        for text in texts if parts else ():
            near.setdefault(name_key(text), set()).update(parts)

    for rated in lists:
        for person in rated.everyone:
            note({person.entry.club}, [person], False)
        for event in rated.events:
            players = {side for game in event.games for side in (game.white, game.black) if side}
            teams = {team for game in event.games for team in (game.white_team, game.black_team)}
            clubs = {person.entry.club for person in players}
            copies = {copy.event_name for game in event.games for copy in game.copies}
            note({event.name, *copies, *teams, *clubs}, players, len(players) <= _MATCH_SIZE)
    return near


def redact(lists: list[RatingList], hidden_names: HiddenNames) -> None:
    """A full name is cut everywhere, and a part of it from the events that the player was in.

    A title or a team is cut alike wherever it stands, or one page would give another away.
    """
    if not hidden_names.spellings:
        return
    near, spotter = _near_the_hidden(lists, hidden_names), _Spotter()
    for name in _all_spellings(lists, hidden_names):
        words = words_of(name)
        for word in words if CHINESE.search(name) else sorted(words, key=len)[-1:]:
            spotter.add(name, _forms(word) | _sounds(word))

    @cache
    def without(text: str) -> str:
        return _cut(text, [*map(_in_full, spotter.names_in(text)), *near.get(name_key(text), ())])

    for rated in lists:
        for event in rated.events:
            event.title = without(event.name)
        for game in rated.games:
            game.white_team, game.black_team = without(game.white_team), without(game.black_team)
            for copy in game.copies:
                copy.event_name = without(copy.event_name)
        for person in rated.people:
            person.team, person.club = without(person.team), without(person.club)


def redacted(lines: Iterable[str], lists: list[RatingList], hidden_names: HiddenNames) -> list[str]:
    """Messages about the files, which may quote anything, without any part of a hidden name."""
    names = _all_spellings(lists, hidden_names)
    patterns = [*map(_in_full, names), *(_in_parts(name, False) for name in names)]
    # A quotation that was shortened may end in the middle of a name.
    shortened = (re.sub(rf"\w+{CUT}", CUT, line) for line in lines)
    return [_cut(line, patterns) for line in shortened] if names else list(lines)
