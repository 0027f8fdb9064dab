"""list.toml. This is a stored format: a setting may be added, but never removed or redefined."""

import datetime
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from fnmatch import fnmatchcase
from pathlib import Path
from typing import Any, NamedTuple

from ratingpages.formats.containers.source import Legacy, read_text
from ratingpages.formats.corrections import corrections
from ratingpages.lists.folder.categories import Category, read_categories
from ratingpages.lists.folder.repository import Repository, read_repository
from ratingpages.lists.system import ListSystem, list_systems
from ratingpages.registry import default_system
from ratingpages.rules.clock import TimeControl
from ratingpages.text.catalogue import language_codes
from ratingpages.text.dates import ORDERS, parse_date
from ratingpages.text.messages import InputError, Problem, msg
from ratingpages.text.settings import Reader, flag, number, path, read_table, read_toml, text, wrong
from ratingpages.text.typed import one_of

VERSION = 1
EDITION_MONTHS = {"monthly": 1, "quarterly": 3, "yearly": 12}


class Wording(NamedTuple):
    """The owner's text, in one language or several."""

    texts: Mapping[str, str] = {}

    def get(self, lang: str) -> str:
        return self.texts.get(lang) or next(iter(self.texts.values()), "")


class FromSite(NamedTuple):
    """What the site's own settings mean for all of its lists."""

    legacy: Legacy = ()
    tables: tuple[Path, ...] = ()
    """Further tables of people that the site publishes. They may hide someone too."""
    players: Path | None = None
    """The players table of the lists that have none of their own."""


@dataclass(frozen=True)
class FileSettings:
    """What a result file does not say, or says wrongly."""

    event: str | None = None
    date: datetime.date | None = None
    round: int | None = None
    encoding: str | None = None
    date_order: str | None = None
    legacy: Legacy = ()
    """The list's `encoding`. A folder mixes files, so it only applies to those not in Unicode."""
    columns: tuple[str, ...] | None = None
    """Each as FIELD=HEADER. They take the place of `list_columns`."""
    list_columns: tuple[str, ...] = ()
    byes: tuple[str, ...] = ()
    sheets: tuple[str, ...] = ()
    """A workbook's further sheets to read."""
    time_control: TimeControl | None = None
    """From a heading that names this very file, so it overrules what the file says."""
    unmarked: TimeControl | None = None
    """From a heading with a wildcard, for the games whose kind the file does not say."""
    assumed: TimeControl = TimeControl.STANDARD
    """Their kind if nothing is set: that of the list whose folder holds the file."""


@dataclass(frozen=True)
class ListSettings:
    version: int = VERSION
    title: Wording = field(default_factory=Wording)
    description: Wording = field(default_factory=Wording)
    contact: Wording = field(default_factory=Wording)
    repository: Repository | None = None
    made_up: bool = False
    game: str | None = None
    system: ListSystem = field(default_factory=lambda: list_systems()[default_system().name]({}))
    time_control: TimeControl | None = None
    """None takes games of every kind."""
    start_from: str | None = None
    """The ID of the list that gives newcomers their first rating."""
    order: int | None = None
    min_games: int = 0
    """Its default is the system's."""
    inactive_years: int = 3
    region: tuple[str, ...] = ()
    categories: tuple[Category, ...] = ()
    as_of: datetime.date = field(default_factory=datetime.date.today)
    today: datetime.date | None = None
    """The list's own date, where `as_of` looks back to an earlier day."""
    since: datetime.date | None = None
    one_event: tuple[str, ...] = ()
    editions: str | None = None
    json_editions: int | None = None
    """How many of the latest editions have a list.json. None stands for all."""
    encoding: Legacy = ()
    """If none is set, those of the site's languages."""
    date_order: str | None = None
    columns: tuple[str, ...] = ()
    byes: tuple[str, ...] = ()
    players: str | None = None
    on_error: str = "stop"
    include: tuple[str, ...] = ()
    files: Mapping[str, Mapping[str, Any]] = field(default_factory=dict)

    def for_file(self, name: str, inherited: FileSettings | None = None) -> FileSettings:
        """Later entries of `files` win over earlier ones."""
        found = inherited or FileSettings(legacy=self.encoding, date_order=self.date_order)
        found = replace(
            found, list_columns=found.list_columns or self.columns, byes=found.byes + self.byes
        )
        for pattern, values in self.files.items():
            if names_file(pattern, name):
                if pattern != name and "time_control" in values:
                    values = {**values, "unmarked": values["time_control"]}
                    del values["time_control"]
                found = replace(found, **values)
        return found


def names_file(pattern: str, name: str) -> bool:
    return pattern == name or fnmatchcase(name, pattern)


def _texts(value: object) -> tuple[str, ...]:
    return tuple(filter(None, map(text, value if isinstance(value, list) else [value])))


def read_wording(value: object) -> Wording:
    if isinstance(value, dict):
        return Wording(read_table(value, dict.fromkeys(language_codes(), text)))
    return Wording({"": text(value)})


def _day(value: object) -> datetime.date:
    return parse_date(str(value.date() if isinstance(value, datetime.datetime) else value))


def _encoding(value: object) -> str:
    try:
        "a".encode(text(value))
    except (LookupError, ValueError):
        raise wrong("encoding", value) from None
    return text(value)


def _columns(value: object) -> tuple[str, ...]:
    def places(given: object) -> list[object]:
        items = given if isinstance(given, list) else [given]
        return [number(range(1, 1001))(own) if type(own) is int else text(own) for own in items]

    if not isinstance(value, dict):
        raise InputError(msg("lists.setting.columns"))
    given = read_table(value, dict.fromkeys(value, places))
    try:
        chosen = corrections(given).columns
    except InputError as error:  # Its field is that of the command's flag.
        raise InputError(*(problem.message for problem in error.problems)) from None
    return tuple(f"{field}={where}" for field, where in chosen)


def _time_control(value: object) -> TimeControl:
    return TimeControl(one_of(tuple(TimeControl))(value))


def _as_given(value: object) -> object:
    return value


def _version(value: object) -> int:
    if type(value) is not int or not 1 <= value <= VERSION:
        raise wrong("version", value, most=VERSION)
    return value


def _file(value: object) -> dict[str, Any]:
    if not isinstance(value, dict):
        raise InputError(msg("lists.setting.files"))
    return read_table(value, _FILE)


def _files(value: object) -> dict[str, Any]:
    if not isinstance(value, dict):
        raise InputError(msg("lists.setting.files"))
    return read_table(value, dict.fromkeys(value, _file))


_FILE: dict[str, Reader] = {
    "event": text,
    "date": _day,
    "round": number(range(1, 1000)),
    "encoding": _encoding,
    "date_order": one_of(ORDERS),
    "columns": _columns,
    "sheets": _texts,
    "time_control": _time_control,
}
_LIST: dict[str, Reader] = {
    "version": _version,
    "title": read_wording,
    "description": read_wording,
    "contact": read_wording,
    "repository": read_repository,
    "made_up": flag,
    "game": one_of(("chess", "xiangqi")),
    "skip_rapid": flag,
    "time_control": _time_control,
    "start_from": text,
    "order": number(range(1001)),
    "min_games": number(range(10_001)),
    "inactive_years": number(range(1001)),
    "region": _texts,
    "categories": read_categories,
    "as_of": _day,
    "since": _day,
    "one_event": _texts,
    "editions": one_of(tuple(EDITION_MONTHS)),
    "json_editions": number(range(10_001)),
    "encoding": _encoding,
    "date_order": one_of(ORDERS),
    "columns": _columns,
    "byes": _texts,
    "players": path,
    "on_error": one_of(("stop", "skip")),
    "include": lambda value: tuple(map(path, _texts(value))),
    "files": _files,
}


def read_settings(data: bytes, file: str, legacy: Legacy, errors: list[Problem]) -> ListSettings:
    """A wrong setting goes to `errors` and keeps its default, so that checking can go on."""
    is_empty = not data.decode("utf-8-sig", "replace").strip()
    source = "" if is_empty else read_text(data, file, legacy=legacy)[0]
    systems = list_systems()
    # A system's own settings are read once it is known which system the list has.
    own_names = dict.fromkeys(name for system in systems.values() for name in system.readers)
    readers = _LIST | {"system": one_of(tuple(systems))} | dict.fromkeys(own_names, _as_given)
    values = read_toml(source, file, readers, errors)
    system = systems[name := values.pop("system", default_system().name)]
    given = {setting: values.pop(setting) for setting in own_names if setting in values}
    problems: list[Problem] = []
    for setting in [setting for setting in given if setting not in system.readers]:
        del given[setting]
        problems.append(Problem(msg("lists.setting.other_system", system=name), setting))
    if values.pop("skip_rapid", False):
        kind = values.setdefault("time_control", TimeControl.STANDARD)
        if kind is not TimeControl.STANDARD:
            problems.append(Problem(msg("federation.error.skip_rapid", kind=kind), "skip_rapid"))
    values["system"] = system(read_table(given, system.readers, problems))
    values.setdefault("encoding", legacy)
    values.setdefault("min_games", system.min_games)
    errors += [problem._replace(file=file) for problem in problems]
    return ListSettings(**values)
