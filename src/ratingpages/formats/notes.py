"""What a reader has to say about one file, collected so that it can all be said at once."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field
from typing import NoReturn, TypeVar

from ratingpages.formats import words
from ratingpages.formats.corrections import NO_CORRECTIONS, Corrections
from ratingpages.formats.model import Account
from ratingpages.text.messages import ROUTINE, InputError, Message, Problem, msg
from ratingpages.text.names import name_key

MAX_PLAYERS = 5000
MAX_ERRORS = 50
MAX_NOTES = 200

T = TypeVar("T")


class TooManyPlayersError(InputError):
    pass


@dataclass
class Notes:
    """The settings for reading a file, and the problems met so far."""

    file: str
    date_order: str | None = None
    max_players: int | None = MAX_PLAYERS
    progress: Callable[[float], None] | None = None
    corrections: Corrections = NO_CORRECTIONS
    encoding: str | None = None
    account: Account = field(default_factory=Account)
    result_cells: int = 0
    """In all of the file's crosstables so far."""
    wrong_totals: int = 0
    """The players so far whose results do not add up to their points."""
    errors: list[Problem] = field(default_factory=list)
    warnings: list[Problem] = field(default_factory=list)
    skipped: list[Problem] = field(default_factory=list)
    date_problems: list[Problem] = field(default_factory=list)

    def error(self, key: str | Message, row: int | None, /, **values: object) -> None:
        """Note an error and read on, unless there are too many to be of use."""
        if len(self.errors) == MAX_ERRORS:
            raise InputError(*self.errors, self._problem("more_errors", None, {}))
        self.errors.append(self._problem(key, row, values))

    def refuse(self, key: str | Message, row: int | None = None, /, **values: object) -> NoReturn:
        raise InputError(*self.errors, self._problem(key, row, values))

    def cut_off(self, key: str, row: int | None, /, **values: object) -> NoReturn:
        """The errors so far only follow from it, so they are not reported."""
        raise InputError(self._problem(f"cut.{key}", row, values))

    def stop_at_errors(self) -> None:
        if self.errors:
            raise InputError(*self.errors)

    def warn(self, key: str | Message, row: int | None, /, **values: object) -> None:
        self._add(self.warnings, f"warning.{key}" if isinstance(key, str) else key, row, values)

    def skip(
        self, key: str, row: int | None, /, *, routine: bool = False, **values: object
    ) -> None:
        """Note a row that is not used. Row 0 is one that the file does not have.

        Titles, footers and the like are `routine`, and would bury a list's real warnings.
        """
        if row != 0:
            self.account.unused_rows += row is not None
            self._add(self.skipped, f"skipped.{key}", row, values, ROUTINE if routine else 0)

    def leave_out(self, reason: str, games: int = 1) -> None:
        """Count games that were found and are dropped."""
        self.account.left_out[reason] += games

    def guess(self, key: str | Message, option: str | None, /, **values: object) -> None:
        """Note what the file does not say for certain, and the option that would settle it."""
        guess = self._problem(f"guess.{key}" if isinstance(key, str) else key, None, values)
        guesses = self.account.guesses
        if len(guesses) < MAX_NOTES and all(guess.message != known.message for known in guesses):
            guesses.append(guess._replace(field=option))

    def is_bye(self, name: str) -> bool:
        """Whether a name stands for no opponent, as a word that we know or by the user's word."""
        if self.corrections.byes and name_key(name) in self.corrections.byes:
            self.account.applied.add(("bye", name_key(name)))
            return True
        return words.stand_in(name) is not None

    def doubt_date(self, key: str, row: int | None, /, **values: object) -> None:
        self._add(self.date_problems, f"date.{key}", row, values)

    def check_players(self, count: int) -> None:
        if self.max_players is not None and count > self.max_players:
            raise TooManyPlayersError(
                self._problem("limit.players", None, {"most": self.max_players})
            )

    @contextmanager
    def within(self, sheet: str | None) -> Iterator[None]:
        """Meanwhile the problems name this sheet too."""
        file = self.file
        self.file = file if sheet is None else f"{file} ({sheet})"
        try:
            yield
        finally:
            self.file = file

    def through(self, items: Sequence[T]) -> Iterator[T]:
        """The items, with a report of progress every few thousand."""
        for start in range(0, len(items), 2000):
            if self.progress:
                self.progress(start / len(items))
            yield from items[start : start + 2000]

    def _problem(self, key: str | Message, row: int | None, values: dict[str, object]) -> Problem:
        """A key is one of formats.toml. A message of another catalogue comes ready."""
        message = msg(f"formats.{key}", **values) if isinstance(key, str) else key
        return Problem(message, file=self.file, row=row)

    def _add(
        self,
        to: list[Problem],
        key: str | Message,
        row: int | None,
        values: dict[str, object],
        weight: int = 0,
    ) -> None:
        if len(to) < MAX_NOTES:
            to.append(self._problem(key, row, values)._replace(weight=weight))
        elif len(to) == MAX_NOTES:
            to.append(self._problem("more_notes", None, {})._replace(weight=weight))
