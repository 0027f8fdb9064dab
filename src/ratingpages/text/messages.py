"""Messages that are not yet in any language, and the error that carries them."""

from collections.abc import Callable, Mapping
from typing import Any, NamedTuple


class Message(NamedTuple):
    """A catalogue key and the values for its placeholders. A value may be a Message too."""

    key: str
    values: Mapping[str, object]


def msg(key: str, /, **values: object) -> Message:
    return Message(key, values)


ROUTINE, MINOR, MOVES_RATINGS, PRIVACY = -2, -1, 1, 2


class Problem(NamedTuple):
    """An error or a warning, and where it is: in a field, or in a file and row."""

    message: Message
    field: str | None = None
    file: str | None = None
    row: int | None = None
    """Counted from 1: a line of the file, or an entry of a list field."""
    event: int | None = None
    """Counted from 1: an entry of the `events` field."""
    weight: int = 0
    """How serious a warning is, beside the usual one: see the four values above."""


Tell = Callable[[Message | Problem], None]
"""Shows progress or a warning to whoever started the work."""


class InputError(ValueError):
    """Input that cannot be used. `str(error)` is English."""

    def __init__(self, *problems: Problem | Message) -> None:
        self.problems = tuple(p if isinstance(p, Problem) else Problem(p) for p in problems)
        super().__init__(*self.problems)

    def placed(self, **place: Any) -> list[Problem]:
        """Its problems, with the `field`, `file` or `row` in which they were found."""
        return [problem._replace(**place) for problem in self.problems]

    def describe(self, lang: str = "en") -> str:
        """Every problem with its place, one a line, in the language `lang`."""
        from ratingpages.text.language import language

        return "\n".join(map(language(lang).problem, self.problems))

    def __str__(self) -> str:
        return self.describe()


def read_field(field: str, read: Callable[[str], Any], text: str) -> Any:
    """An error names the field."""
    try:
        return read(text)
    except InputError as error:
        raise InputError(*error.placed(field=field)) from None
