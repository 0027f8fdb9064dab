"""The files and corrections in a page's request, as web/js/file-pages/ sends them."""

from collections.abc import Callable, Mapping
from typing import Any, TypeVar

from ratingpages.formats.containers.source import usual_encodings
from ratingpages.intake.given import File, Hints

Made = Mapping[str, Mapping[str, str]]
"""What the controls in `controls.py` have collected: by kind, and then by key."""
T = TypeVar("T")
_last: dict[str, tuple[object, Any]] = {}


def step(name: str, inputs: object, compute: Callable[[], T]) -> T:
    """A step whose inputs are the same as last time is not repeated."""
    if name not in _last or _last[name][0] != inputs:
        _last.pop(name, None)
        _last[name] = inputs, compute()
    result: T = _last[name][1]
    return result


def files_of(payload: Mapping[str, Any], data: bytes) -> list[File]:
    """Their bytes come one after another."""
    files = []
    end = 0
    for file in payload["files"]:
        start, end = end, end + file["size"]
        content = data[start:end].decode() if file["pasted"] else data[start:end]
        files.append(File(content, file["name"], file.get("plain")))
    return files


def hints_of(fields: Mapping[str, str], made: Made, lang: str) -> Hints:
    """`fields` has the values of the form, and `lang` is the page's language."""
    columns = [f"{field}={where}" for where, field in made.get("columns", {}).items()]
    byes, merge = list(made.get("byes", {})), made.get("merge", {})
    encoding, date_order = fields.get("encoding") or None, fields.get("date_order") or None
    legacy, sheets = usual_encodings(lang), list(made.get("sheets", {}))
    return Hints(encoding, date_order, columns, byes, merge, legacy=legacy, sheets=sheets)
