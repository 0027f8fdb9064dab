"""From the files in `languages/` to a site's own languages. Each error names its file and line."""

import re
from collections.abc import Iterator, Mapping
from difflib import get_close_matches
from pathlib import Path

from ratingpages.formats import words
from ratingpages.formats.layouts.game_columns import meaning
from ratingpages.formats.layouts.own_words import TELLING
from ratingpages.registry import by_section
from ratingpages.site.languages import wanted
from ratingpages.site.languages.lines import Entry, LanguageFile, read_language_file
from ratingpages.site.languages.wanted import COLUMNS, CONVENTIONS
from ratingpages.text.cldr import find_locale, plural_forms
from ratingpages.text.leftovers import is_leftover
from ratingpages.text.messages import InputError, Message, Problem, msg
from ratingpages.text.own_languages import (
    LIKE,
    OwnLanguages,
    counted_messages,
    is_data,
    message_of,
)
from ratingpages.text.settings import language_code, wrong
from ratingpages.text.shipped import SHIPPED
from ratingpages.text.typed import excerpt

_CONTROL = re.compile(r"[\x00-\x1f\x7f-\x9f\u2028\u2029\u206a-\u206f]")
_MOST_SUGGESTIONS = 20
"""The search for a similar key is slow, and a file of another program has thousands of keys."""


def checked_code(text: str) -> str:
    """A language's code is also its folder on the site, so it must not be a section's name."""
    code = language_code(text)
    if not code or code in by_section():
        raise InputError(msg("translate.wrong.code", value=excerpt(text)))
    return code


def files_in(folder: Path, problems: list[Problem]) -> dict[str, Path]:
    """By language. Notepad's cs.toml.txt is an error, and a README is none of our business."""
    found: dict[str, Path] = {}
    for path in sorted(folder.glob("*")):
        if ".toml" in path.name.lower() and not is_leftover(path.name):
            try:
                code = checked_code(path.stem if path.suffix.lower() == ".toml" else path.name)
                if found.setdefault(code, path) != path:
                    raise InputError(msg("translate.wrong.two_files", other=found[code].name))
            except InputError as error:
                problems += error.placed(file=str(path))
    return found


def like_of(code: str, file: LanguageFile) -> str:
    """The language of CLDR whose plurals and dates this one has."""
    given = next((own for own in file.entries if own.key == LIKE and own.value != ""), None)
    if code in SHIPPED or not given:
        if not find_locale(code):
            unknown = msg("translate.wrong.language", code=code)
            raise InputError(Problem(unknown, file=str(file.path)))
        return code
    like = language_code(str(given.value))
    if not like or not find_locale(like):
        unknown = msg("translate.wrong.like", value=excerpt(given.value))
        raise InputError(Problem(unknown, LIKE, str(file.path), given.row))
    return like


def known_keys(code: str, like: str) -> list[str]:
    further = [] if code in SHIPPED else [LIKE]
    return [*wanted.message_keys(like), *CONVENTIONS, *further, *wanted.column_keys()]


def _unknown(key: str, like: str, similar: list[str]) -> Message:
    if (message := message_of(key)) in counted_messages():
        return msg("translate.wrong.form", keys=[f"{message}.{own}" for own in plural_forms(like)])
    if near := get_close_matches(key, similar, 1, 0.8):
        return msg("translate.wrong.misspelt", near=near[0])
    return msg("translate.wrong.key")


def _numerals(text: str, spaced: bool) -> int:
    return len(text.split() if spaced else text)


def _fault(key: str, text: str, like: str) -> Message | None:
    """What is wrong with the text of a known message."""
    ours = "" if key in CONVENTIONS else wanted.english(key)
    if set(_CONTROL.findall(text)) - set(ours):
        return msg("translate.wrong.control")
    needed, allowed = wanted.needed_and_allowed(key, like)
    try:
        given = wanted.placeholders(text)
    except ValueError:
        return msg("translate.wrong.brace")
    if odd := sorted(map(excerpt, given - allowed)):
        if not allowed:
            return msg("translate.wrong.no_placeholder", value=odd[0])
        return msg("translate.wrong.placeholder", value=odd[0], known=sorted(allowed))
    if key == "language.date" and "{month}" not in given:
        needed = needed | {"{month_name}"}
    if lacking := sorted(needed - given):
        return msg("translate.wrong.lacking", placeholders=lacking)
    if key == "language.percent" and text.count("{}") > 1:
        return msg("translate.wrong.brace")
    if key == "language.decimal_mark" and text not in (".", ","):
        return msg("input.choice", value=excerpt(text), choices=['"."', '","'])
    if key == "language.months" and len([own for own in text.split("|") if own.strip()]) != 12:
        return msg("translate.wrong.months")
    if is_data(key) and _numerals(text, " " in ours) != _numerals(ours, " " in ours):
        return msg("translate.wrong.numerals", example=ours)
    return None


def _heading_fault(word: str, field: str, taken: Mapping[str, str]) -> Message | None:
    """A heading by which a file's language is told must be new. Any other keeps its meaning."""
    key = words.key(word)
    if not any(map(str.isalpha, key)):
        return msg("translate.wrong.heading", value=excerpt(word))
    ours = meaning(word)
    has_meaning = ours != ("", "") or words.round_named(word)
    if key in taken or (has_meaning and (field in TELLING or ours != meaning(field))):
        return msg("translate.wrong.taken", value=excerpt(word))
    return None


def _headings(
    entries: list[Entry], others: Mapping[str, Mapping[str, str]], faults: dict[Entry, Message]
) -> dict[str, str]:
    found: dict[str, str] = {}
    for entry in entries:
        field = entry.key.removeprefix(COLUMNS)
        taken = {key: own for key, own in found.items() if own != field} | {
            key: own
            for headings in others.values()
            for key, own in headings.items()
            if TELLING.intersection((own, field))
        }
        for word in filter(str.strip, str(entry.value).split("|")):
            if fault := _heading_fault(word, field, taken):
                faults[entry] = fault
            else:
                found[words.key(word)] = field
    return found


def _lacking_forms(entries: Mapping[str, Entry], like: str) -> Iterator[tuple[Entry, Message]]:
    counted = {message_of(key): own for key, own in entries.items() if message_of(key) != key}
    for message, entry in counted.items():
        forms = (f"{message}.{form}" for form in plural_forms(like))
        if lacking := [key for key in forms if key not in entries]:
            yield entry, msg("translate.wrong.forms", keys=lacking)


def _read(
    code: str, file: LanguageFile, others: Mapping[str, Mapping[str, str]], problems: list[Problem]
) -> tuple[dict[str, str], dict[str, str]]:
    """The good messages and the headings. An empty text is one that is still to be translated."""
    like = like_of(code, file)
    known, entries = dict.fromkeys(known_keys(code, like)), dict[str, Entry]()
    faults: dict[Entry, Message] = {}
    for given in (own for own in file.entries if own.value != ""):
        entry = given._replace(value=str(given.value))
        if entry.key not in known:
            similar = list(known) if len(faults) < _MOST_SUGGESTIONS else []
            faults[entry] = _unknown(entry.key, like, similar)
        elif entries.setdefault(entry.key, entry) != entry:
            faults[entry] = msg("translate.wrong.twice", row=entries[entry.key].row)
        elif not isinstance(given.value, str):
            faults[entry] = wrong("text", given.value).problems[0].message
        elif not entry.key.startswith((COLUMNS, LIKE)) and (
            fault := _fault(entry.key, given.value, like)
        ):
            faults[entry] = fault
    if code not in SHIPPED:
        faults = dict(_lacking_forms(entries, like)) | faults
    columns = [entries.pop(key) for key in list(entries) if key.startswith(COLUMNS)]
    headings = _headings([own for own in columns if own not in faults], others, faults)
    for entry in sorted(faults, key=lambda own: own.row):
        problems.append(Problem(faults[entry], entry.key[:100], str(file.path), entry.row))
    spoilt = {message_of(entry.key) for entry in faults}
    texts = {key: str(own.value) for key, own in entries.items() if message_of(key) not in spoilt}
    texts.pop(LIKE, None)
    return texts | ({LIKE: like} if like != code else {}), headings


def read_languages(folder: Path, problems: list[Problem]) -> OwnLanguages:
    """All that is good in the files, so that their errors can be told in the owner's language."""
    texts: dict[str, dict[str, str]] = {}
    headings: dict[str, dict[str, str]] = {}
    for code, path in files_in(folder, problems).items():
        try:
            texts[code], headings[code] = _read(code, read_language_file(path), headings, problems)
        except InputError as error:
            texts[code] = {}
            problems += error.problems
    return OwnLanguages(texts, {code: own for code, own in headings.items() if own})
