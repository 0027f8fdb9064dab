"""A calculator's declaration, from which its form, link, command and example all come."""

from collections.abc import Callable, Mapping
from functools import partial
from typing import Any, NamedTuple

from ratingpages.render.report import Note, Report
from ratingpages.text.language import Language
from ratingpages.text.messages import InputError, Problem, msg
from ratingpages.text.typed import clean, excerpt
from ratingpages.tools import game_lists, values
from ratingpages.tools.game_text import GameStyle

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
    style: GameStyle = game_lists.PLAIN
    """For the `LISTS`."""


class Tool(NamedTuple):
    name: str
    page: str
    fields: tuple[Field, ...]
    example: Mapping[str, str]
    run: Callable[[Request, Language], Report]


class Unfilled(Problem):
    """A field that is needed but still empty. The form asks for it, and does not call it wrong."""


def games_field(name: str, label: str, style: GameStyle, group: str = "") -> Field:
    read = partial(game_lists.read_games, style=style)
    return Field(name, read, label, "games", group=group, style=style)


GAMES = games_field("games", "games", game_lists.PLAIN)
TARGET = Field("target", values.rating, "target", group="target")


def refuse(field: str, key: str, /, **arguments: object) -> InputError:
    return InputError(Problem(msg(key, **arguments), field))


def ask_for(field: str, reason: str = "value") -> InputError:
    """The text is `calc.missing.REASON`."""
    return InputError(Unfilled(msg(f"calc.missing.{reason}"), field))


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
        raise ask_for(field.name)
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
                lists = [value] if field.control == "games" else [event.games for event in value]
                games += sum(map(len, lists))
                if value and games > game_lists.MOST_GAMES:
                    raise game_lists.too_many()
        except InputError as error:
            problems += error.placed(field=field.name)
    if problems:
        raise InputError(*problems)
    return request


def game_texts(field: Field, value: object) -> list[str | None]:
    """Each list of games in a field's value, if it is still text."""
    if field.control not in LISTS or is_blank(value):
        return []
    lists = [value]
    if field.control != "games":
        lists = [event.get("games") for event in game_lists.event_objects(value)]
    return [games if isinstance(games, str) else None for games in lists]


def calculate(tool: Tool, given: Mapping[str, object], t: Language) -> Report:
    """The tool's report, which begins with what was guessed or left out of pasted games."""
    report = tool.run(read_request(tool, given), t)
    notes = [
        Note(t.say(remark))
        for field in tool.fields
        for text in game_texts(field, given.get(field.name))
        if text
        for remark in game_lists.game_cells(text, field.style).remarks
    ]
    return report._replace(blocks=[*notes, *report.blocks])
