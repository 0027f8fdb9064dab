"""A calculator's declaration, from which its form, link, command and example all come."""

from collections.abc import Callable, Mapping
from typing import Any, NamedTuple

from ratingpages.render.report import Report
from ratingpages.text.language import Language
from ratingpages.text.messages import InputError, Problem, msg
from ratingpages.text.typed import clean, excerpt
from ratingpages.tools import game_lists, values

MOST_CHARACTERS = 100_000
LISTS = ("games", "events", "dated_events")

Request = dict[str, Any]
"""Each field's value as its reader gave it: None, or an empty list, where nothing was given."""


class Field(NamedTuple):
    name: str
    read: Callable[[Any], object]
    label: str
    """Its texts are `form.label.LABEL` and, if there is one, `form.hint.LABEL`."""
    control: str = "numeric"
    """An inputmode for a text box, "choice", or one of `LISTS`."""
    required: bool = False
    choices: tuple[str, ...] = ()
    default: str = ""
    group: str = ""
    """Fields of a group are folded away under `form.group.GROUP`."""


class Tool(NamedTuple):
    name: str
    page: str
    fields: tuple[Field, ...]
    example: Mapping[str, str]
    run: Callable[[Request, Language], Report]


DATE = Field("date", values.day, "first_day", "text", group="rules")
TIME_CONTROL = Field(
    "time_control",
    values.time_control,
    "time_control",
    "choice",
    choices=("standard", "rapid", "blitz"),
    default="standard",
)
GAMES = Field("games", game_lists.read_games, "games", "games")
TARGET = Field("target", values.rating, "target", group="target")


def refuse(field: str, key: str, /, **arguments: object) -> InputError:
    return InputError(Problem(msg(key, **arguments), field))


def is_blank(value: object) -> bool:
    return value is None or (isinstance(value, str) and not clean(value))


def _read(field: Field, value: object) -> object:
    if isinstance(value, str) and len(value) > MOST_CHARACTERS:
        raise InputError(msg("calc.error.too_long", most=MOST_CHARACTERS))
    if field.control in LISTS:
        return field.read(value)
    if not is_blank(value):
        return field.read(str(value))
    if field.required:
        raise InputError(msg("calc.missing.value"))
    return field.read(field.default) if field.default else None


def read_request(tool: Tool, given: Mapping[str, object]) -> Request:
    """Raises one InputError with the problems of all fields."""
    names = [field.name for field in tool.fields]
    problems = [
        Problem(msg("calc.error.field", value=excerpt(name), choices=names))
        for name in given
        if name not in names
    ]
    request: Request = {}
    games = 0
    for field in tool.fields:
        try:
            request[field.name] = value = _read(field, given.get(field.name))
            if isinstance(value, list):
                games += (
                    len(value) if field.control == "games" else sum(len(e.games) for e in value)
                )
                if value and games > game_lists.MOST_GAMES:
                    raise game_lists.too_many()
        except InputError as error:
            problems += [problem._replace(field=field.name) for problem in error.problems]
    if problems:
        raise InputError(*problems)
    return request
