"""list.toml. This is a stored format: a setting may be added, but never removed or redefined."""

import datetime
import re
import tomllib
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, replace
from difflib import get_close_matches
from fnmatch import fnmatchcase
from typing import Any, NamedTuple

from ratingpages.formats.source import read_text
from ratingpages.rules import elo
from ratingpages.text.catalogue import language_codes
from ratingpages.text.dates import ORDERS, parse_date
from ratingpages.text.messages import InputError, Message, Problem, msg
from ratingpages.text.typed import RATINGS, excerpt

VERSION = 1
K_VALUES = range(1, 201)

Reader = Callable[[Any], Any]


class Wording(NamedTuple):
    """The owner's text, in one language or several."""

    texts: Mapping[str, str] = {}

    def get(self, lang: str) -> str:
        return self.texts.get(lang) or next(iter(self.texts.values()), "")


@dataclass(frozen=True)
class FileSettings:
    """What a result file does not say, or says wrongly."""

    event: str | None = None
    date: datetime.date | None = None
    round: int | None = None
    encoding: str | None = None
    date_order: str | None = None
    legacy: str | None = None
    """The list's `encoding`. A folder mixes files, so it only applies to those not in Unicode."""


@dataclass(frozen=True)
class ListSettings:
    version: int = VERSION
    title: Wording = field(default_factory=Wording)
    description: Wording = field(default_factory=Wording)
    contact: Wording = field(default_factory=Wording)
    made_up: bool = False
    game: str | None = None
    start: float = elo.DEFAULT_START
    k: tuple[elo.Tier, ...] = (elo.Tier(elo.DEFAULT_K),)
    update: str = "game"
    skip_rapid: bool = False
    min_games: int = 18
    inactive_years: int = 3
    region: tuple[str, ...] = ()
    as_of: datetime.date = field(default_factory=datetime.date.today)
    encoding: str | None = None
    date_order: str | None = None
    players: str | None = None
    include: tuple[str, ...] = ()
    files: Mapping[str, Mapping[str, Any]] = field(default_factory=dict)

    def for_file(self, name: str, inherited: FileSettings | None = None) -> FileSettings:
        """Later entries of `files` win over earlier ones."""
        found = inherited or FileSettings(legacy=self.encoding, date_order=self.date_order)
        for pattern, values in self.files.items():
            if names_file(pattern, name):
                found = replace(found, **values)
        return found


def names_file(pattern: str, name: str) -> bool:
    return pattern == name or fnmatchcase(name, pattern)


def _wrong(key: str, value: object, **values: object) -> InputError:
    shown = str(value).lower() if isinstance(value, bool) else excerpt(value)
    return InputError(msg(f"lists.setting.{key}", value=shown, **values))


def _text(value: object) -> str:
    if not isinstance(value, str):
        raise _wrong("text", value)
    return value.strip()


def _texts(value: object) -> tuple[str, ...]:
    return tuple(filter(None, map(_text, value if isinstance(value, list) else [value])))


def _wording(value: object) -> Wording:
    if isinstance(value, dict):
        return Wording(_table(value, dict.fromkeys(language_codes(), _text)))
    return Wording({"": _text(value)})


def _flag(value: object) -> bool:
    if not isinstance(value, bool):
        raise _wrong("flag", value)
    return value


def _number(allowed: range, *, whole: bool = True) -> Reader:
    def read(value: Any) -> float:
        fits = type(value) in (int, float) and allowed[0] <= value <= allowed[-1]
        if not fits or (whole and value % 1):
            raise _wrong("whole" if whole else "number", value, least=allowed[0], most=allowed[-1])
        return float(value) if value % 1 else int(value)

    return read


def _choice(*choices: str) -> Reader:
    def read(value: object) -> str:
        if str(value).lower() not in choices:
            raise InputError(msg("input.choice", value=excerpt(value), choices=choices))
        return str(value).lower()

    return read


def _day(value: object) -> datetime.date:
    return parse_date(str(value.date() if isinstance(value, datetime.datetime) else value))


def _encoding(value: object) -> str:
    try:
        "a".encode(_text(value))
    except (LookupError, ValueError):
        raise _wrong("encoding", value) from None
    return _text(value)


def _version(value: object) -> int:
    if type(value) is not int or not 1 <= value <= VERSION:
        raise _wrong("version", value, most=VERSION)
    return value


def _tier(value: object) -> elo.Tier:
    if not isinstance(value, dict) or "k" not in value:
        raise InputError(msg("lists.setting.tier"))
    tier = elo.Tier(**_table(value, _TIER))
    if tier.rating_from >= tier.rating_below:
        raise InputError(msg("lists.setting.empty_tier"))
    return tier


def _tiers(value: object) -> tuple[elo.Tier, ...]:
    if isinstance(value, dict):
        value = [value]
    if not isinstance(value, list):
        return (elo.Tier(_number(K_VALUES, whole=False)(value)),)
    numbered = {str(number): tier for number, tier in enumerate(value, 1)}
    tiers = tuple(_table(numbered, dict.fromkeys(numbered, _tier)).values())
    if [at for at, tier in enumerate(tiers) if tier == elo.Tier(tier.k)] != [len(tiers) - 1]:
        raise InputError(msg("lists.setting.last_tier"))
    return tiers


def _file(value: object) -> dict[str, Any]:
    if not isinstance(value, dict):
        raise InputError(msg("lists.setting.files"))
    return _table(value, _FILE)


def _files(value: object) -> dict[str, Any]:
    if not isinstance(value, dict):
        raise InputError(msg("lists.setting.files"))
    return _table(value, dict.fromkeys(value, _file))


def unknown_name(kind: str, name: str, known: list[str]) -> Message:
    """For a setting or a column that does not exist: the nearest one, or else all of them."""
    if near := get_close_matches(name.lower(), known, 1):
        return msg(f"lists.{kind}.misspelt", near=near[0])
    return msg(f"lists.{kind}.unknown", known=known)


def _table(
    table: Mapping[str, object], readers: Mapping[str, Reader], errors: list[Problem] | None = None
) -> dict[str, Any]:
    """Every value through its reader. The problems go to `errors`, or else are raised together."""
    values, problems = {}, []
    for name, value in table.items():
        try:
            if name not in readers:
                raise InputError(unknown_name("setting", name, list(readers)))
            values[name] = readers[name](value)
        except InputError as error:
            problems += [
                p._replace(field=f"{name}.{p.field}" if p.field else name) for p in error.problems
            ]
    if errors is not None:
        errors += problems
    elif problems:
        raise InputError(*problems)
    return values


_TIER = {
    "k": _number(K_VALUES, whole=False),
    "games_below": _number(range(1, 10_001)),
    "rating_from": _number(RATINGS),
    "rating_below": _number(RATINGS),
}
_FILE: dict[str, Reader] = {
    "event": _text,
    "date": _day,
    "round": _number(range(1, 1000)),
    "encoding": _encoding,
    "date_order": _choice(*ORDERS),
}
_LIST: dict[str, Reader] = {
    "version": _version,
    "title": _wording,
    "description": _wording,
    "contact": _wording,
    "made_up": _flag,
    "game": _choice("chess", "xiangqi"),
    "start": _number(RATINGS, whole=False),
    "k": _tiers,
    "update": _choice("game", "event"),
    "skip_rapid": _flag,
    "min_games": _number(range(10_001)),
    "inactive_years": _number(range(1001)),
    "region": _texts,
    "as_of": _day,
    "encoding": _encoding,
    "date_order": _choice(*ORDERS),
    "players": _text,
    "include": _texts,
    "files": _files,
}


def read_settings(data: bytes, file: str, errors: list[Problem]) -> ListSettings:
    """A wrong setting goes to `errors` and keeps its default, so that checking can go on."""
    if not data.decode("utf-8-sig", "replace").strip():
        return ListSettings()
    text, _ = read_text(data, file)
    try:
        table = tomllib.loads(text)
    except (tomllib.TOMLDecodeError, RecursionError) as error:
        lines = text.rstrip().split("\n")
        place = re.search(r"at line (\d+)", str(error))
        row = min(int(place[1]), len(lines)) if place else len(lines)
        problem = msg("lists.setting.syntax", line=excerpt(lines[row - 1]))
        raise InputError(Problem(problem, file=file, row=row)) from None
    problems: list[Problem] = []
    settings = ListSettings(**_table(table, _LIST, problems))
    errors += [problem._replace(file=file) for problem in problems]
    return settings
