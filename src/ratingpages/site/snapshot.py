"""Hands a rated list to a new process, where the system cannot fork.

Players lead to games and those to further players, far deeper than pickle can follow. So such a
record is first stored empty, and its content follows in a later batch.
"""

import io
import pickle
from collections.abc import Callable
from dataclasses import fields, is_dataclass
from functools import cache
from typing import Any

import cloudpickle

_BATCH = 10_000


@cache
def _field_names(kind: type) -> tuple[str, ...]:
    """Empty unless it is a record that is equal only to itself, and so can be a key while empty."""
    if is_dataclass(kind) and kind.__hash__ is object.__hash__:
        return tuple(field.name for field in fields(kind))
    return ()


def _empty(kind: type) -> object:
    return object.__new__(kind)


class _Pickler(cloudpickle.Pickler):  # type: ignore[misc]
    def __init__(self, file: io.BytesIO) -> None:
        super().__init__(file)
        self.waiting: list[object] = []

    def reducer_override(self, value: object) -> Any:
        kind: type = type(value)
        if _field_names(kind):
            self.waiting.append(value)
            return _empty, (kind,)
        return super().reducer_override(value)


def _content(record: Any) -> list[object]:
    kind: type = type(record)
    return [record, *(getattr(record, name) for name in _field_names(kind))]


def packed(work: Callable[..., object]) -> bytes:
    """With all that it refers to."""
    pickler = _Pickler(file := io.BytesIO())
    pickler.dump(work)
    while batch := pickler.waiting[-_BATCH:]:
        del pickler.waiting[-_BATCH:]
        pickler.dump(list(map(_content, batch)))
    pickler.dump([])
    return file.getvalue()


def unpacked(data: bytes) -> Any:
    """Only for what `packed` gave in the same build."""
    unpickler = pickle.Unpickler(io.BytesIO(data))
    work = unpickler.load()
    while batch := unpickler.load():
        for record, *values in batch:
            kind: type = type(record)
            for name, value in zip(_field_names(kind), values, strict=True):
                object.__setattr__(record, name, value)
    return work
