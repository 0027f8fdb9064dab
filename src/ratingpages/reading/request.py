"""The files and corrections in a page's request, as web/js/tournament/ sends them."""

from collections.abc import Mapping
from typing import Any

from ratingpages.reading.files import File, Hints

Made = Mapping[str, Mapping[str, str]]
"""What the controls in `controls.py` have collected: by kind, and then by key."""


def files_of(payload: Mapping[str, Any], data: bytes) -> list[File]:
    """Their bytes come one after another."""
    files = []
    end = 0
    for file in payload["files"]:
        start, end = end, end + file["size"]
        content = data[start:end].decode() if file["pasted"] else data[start:end]
        files.append(File(content, file["name"], file.get("plain")))
    return files


def hints_of(fields: Mapping[str, str], made: Made) -> Hints:
    """`fields` has the values of the form."""
    columns = [f"{field}={where}" for where, field in made.get("columns", {}).items()]
    byes, merge = list(made.get("byes", {})), made.get("merge", {})
    return Hints(
        fields.get("encoding") or None, fields.get("date_order") or None, columns, byes, merge
    )
