"""Many records as JSON, field by field, so that what repeats is written once.

Nothing is rounded or lost: `unpack` gives what JSON would have given for the records themselves.
"""

import json
import struct
from base64 import b64decode, b64encode
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from datetime import date
from itertools import groupby
from typing import Any

Record = dict[str, Any]

as_json = json.JSONEncoder(default=date.isoformat, ensure_ascii=False, separators=(",", ":")).encode


def choices(values: Sequence[object]) -> Record:
    """Each different value once, the commonest first, and for each of `values` its place there."""
    texts = list(map(repr, values))  # To Python, 1 and 1.0 and True are equal.
    examples = dict(zip(texts, values, strict=True))
    places = {text: at for at, (text, _) in enumerate(Counter(texts).most_common())}
    return {"values": [examples[text] for text in places], "at": [places[text] for text in texts]}


def _packed(values: list[Any]) -> object:
    """The shortest of the forms that `_unpacked` reads."""
    chosen = choices(values)
    runs = [(chosen["values"][at], len(list(run))) for at, run in groupby(chosen["at"])]
    forms = [values, chosen, {"runs": runs}]
    if all(type(value) is float for value in values):
        forms.append({"floats": b64encode(struct.pack(f"<{len(values)}d", *values)).decode()})
    return min(forms, key=lambda form: len(as_json(form)))


def _unpacked(column: Any) -> Iterable[Any]:
    if isinstance(column, list):
        return column
    if "floats" in column:
        return (value for (value,) in struct.iter_unpack("<d", b64decode(column["floats"])))
    if "runs" in column:
        return (value for value, count in column["runs"] for _ in range(count))
    return map(column["values"].__getitem__, column["at"])


def pack(records: Sequence[Mapping[str, object]]) -> Record:
    """All records have the same fields."""
    fields = records[0] if records else ()
    return {field: _packed([record[field] for record in records]) for field in fields}


def unpack(columns: Record) -> Iterator[Record]:
    """Records may share a value, so none may be changed."""
    for values in zip(*map(_unpacked, columns.values()), strict=True):
        yield dict(zip(columns, values, strict=True))
