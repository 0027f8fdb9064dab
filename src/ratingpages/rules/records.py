"""Named tuples for the records that a list has millions of."""

from collections.abc import Callable, Iterable
from functools import partial
from typing import Any, TypeVar

Record = TypeVar("Record", bound=tuple[Any, ...])


def maker(kind: type[Record]) -> Callable[[Iterable[object]], Record]:
    """Like `kind._make`, and twice as fast because it trusts the caller to give every field."""
    return partial(tuple.__new__, kind)
