"""What a reader has to say about one file, collected so that it can all be said at once."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from typing import NoReturn, TypeVar

from ratingpages.formats.source import refuse
from ratingpages.text.messages import InputError, Problem, msg

MAX_PLAYERS = 5000
MAX_ERRORS = 50
MAX_NOTES = 200

T = TypeVar("T")


@dataclass
class Notes:
    """The settings for reading a file, and the problems met so far."""

    file: str
    date_order: str | None = None
    max_players: int | None = MAX_PLAYERS
    progress: Callable[[float], None] | None = None
    result_cells: int = 0
    """In all of the file's crosstables so far."""
    errors: list[Problem] = field(default_factory=list)
    warnings: list[Problem] = field(default_factory=list)
    skipped: list[Problem] = field(default_factory=list)
    date_problems: list[Problem] = field(default_factory=list)

    def error(self, key: str, row: int | None, /, **values: object) -> None:
        """Note an error and read on, unless there are too many to be of use."""
        if len(self.errors) == MAX_ERRORS:
            raise InputError(*self.errors, self._problem("more_errors", None, {}))
        self.errors.append(self._problem(key, row, values))

    def refuse(self, key: str, row: int | None = None, /, **values: object) -> NoReturn:
        raise InputError(*self.errors, self._problem(key, row, values))

    def stop_at_errors(self) -> None:
        if self.errors:
            raise InputError(*self.errors)

    def warn(self, key: str, row: int | None, /, **values: object) -> None:
        self._add(self.warnings, f"warning.{key}", row, values)

    def skip(self, key: str, row: int | None, /, **values: object) -> None:
        self._add(self.skipped, f"skipped.{key}", row, values)

    def doubt_date(self, key: str, row: int | None, /, **values: object) -> None:
        self._add(self.date_problems, f"date.{key}", row, values)

    def check_players(self, count: int) -> None:
        if self.max_players is not None and count > self.max_players:
            refuse(self.file, "limit.players", most=self.max_players)

    def through(self, items: Sequence[T]) -> Iterator[T]:
        """The items, with a report of progress every few thousand."""
        for start in range(0, len(items), 2000):
            if self.progress:
                self.progress(start / len(items))
            yield from items[start : start + 2000]

    def _problem(self, key: str, row: int | None, values: dict[str, object]) -> Problem:
        return Problem(msg(f"formats.{key}", **values), file=self.file, row=row)

    def _add(self, to: list[Problem], key: str, row: int | None, values: dict[str, object]) -> None:
        if len(to) < MAX_NOTES:
            to.append(self._problem(key, row, values))
        elif len(to) == MAX_NOTES:
            to.append(self._problem("more_notes", None, {}))
