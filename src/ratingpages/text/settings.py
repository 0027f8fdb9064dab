"""Reading settings from TOML, for a site and for a list alike.

A reader takes a setting's value as TOML gives it, and returns it checked or raises InputError.
"""

import re
import tomllib
from collections.abc import Callable, Mapping
from difflib import get_close_matches
from pathlib import Path
from typing import Any

from ratingpages.text.messages import InputError, Message, Problem, msg
from ratingpages.text.typed import excerpt

Reader = Callable[[Any], Any]

_CODE = re.compile(r"([a-z]{2,3})(?:[-_]([a-z]{4}))?(?:[-_]([a-z]{2}|[0-9]{3}))?")


def wrong(key: str, value: object, **values: object) -> InputError:
    shown = str(value).lower() if isinstance(value, bool) else excerpt(value)
    return InputError(msg(f"lists.setting.{key}", value=shown, **values))


def text(value: object) -> str:
    if not isinstance(value, str):
        raise wrong("text", value)
    return value.strip()


def path(value: object) -> str:
    if "\0" in text(value):
        raise wrong("no_file", text(value).replace("\0", "\\u0000"))
    return text(value)


def flag(value: object) -> bool:
    if not isinstance(value, bool):
        raise wrong("flag", value)
    return value


def language_code(written: str) -> str | None:
    """In its usual spelling, such as cs, pt-BR or sr-Latn. None if it is no such code."""
    if not (match := _CODE.fullmatch(written.strip().lower())):
        return None
    language, script, region = match.groups("")
    return "-".join(filter(None, (language, script.title(), region.upper())))


def number(allowed: range, *, whole: bool = True) -> Reader:
    def read(value: Any) -> float:
        fits = type(value) in (int, float) and allowed[0] <= value <= allowed[-1]
        if not fits or (whole and value % 1):
            raise wrong("whole" if whole else "number", value, least=allowed[0], most=allowed[-1])
        return float(value) if value % 1 else int(value)

    return read


def unknown_name(kind: str, name: str, known: list[str]) -> Message:
    """For a setting or a column that does not exist: the nearest one, or else all of them."""
    if near := get_close_matches(name.lower(), known, 1):
        return msg(f"lists.{kind}.misspelt", near=near[0])
    return msg(f"lists.{kind}.unknown", known=known)


def read_table(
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


def read_utf8(file: Path) -> str:
    try:
        return file.read_text(encoding="utf-8-sig")
    except UnicodeDecodeError:
        raise InputError(Problem(msg("hosting.wrong.encoding"), file=str(file))) from None


def parse_toml(source: str, file: str) -> dict[str, Any]:
    lines = source.rstrip().split("\n")
    try:
        table = tomllib.loads(source)
        repr(table)  # fails if a message could not quote one of its numbers
    except (tomllib.TOMLDecodeError, RecursionError) as error:
        place = re.search(r"at line (\d+)", str(error))
        row = min(int(place[1]), len(lines)) if place else len(lines)
    except ValueError:  # Python converts no number with thousands of digits
        row = next(row for row, line in enumerate(lines, 1) if re.search(r"[\da-fA-F_]{600}", line))
    else:
        return table
    problem = msg("lists.setting.syntax", line=excerpt(lines[row - 1]))
    raise InputError(Problem(problem, file=file, row=row))


def read_toml(
    source: str, file: str, readers: Mapping[str, Reader], errors: list[Problem]
) -> dict[str, Any]:
    """The good settings of a file. Wrong ones go to `errors`, and bad syntax is raised."""
    problems: list[Problem] = []
    values = read_table(parse_toml(source, file), readers, problems)
    errors += [problem._replace(file=file) for problem in problems]
    return values
