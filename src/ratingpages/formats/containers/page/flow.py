"""A page's running text, from which each cell and heading takes its own as it ends."""

from typing import NamedTuple

from ratingpages.formats.containers.page.model import Line, Marks

LONGEST_TEXT = 1000
"""Of a cell or a line. It is far past the limit for a name, so a name is refused and never cut."""
_NEARBY_PIECES = 1000
_MOST_MARKS = 30


class Position(NamedTuple):
    """How much had been collected when an element began."""

    pieces: int
    marks: int


class Flow:
    """The text and the marks so far, in the pieces in which the parser met them."""

    def __init__(self) -> None:
        self.pieces: list[str] = []
        self.marks: list[tuple[str, str]] = []
        self._lines_start = 0

    @property
    def position(self) -> Position:
        return Position(len(self.pieces), len(self.marks))

    def add(self, text: str) -> None:
        """A line break in the markup is only a space, and one space is enough."""
        if not text.isspace():
            self.pieces.append(text.replace("\n", " "))
        elif self.pieces and not self.pieces[-1].isspace():
            self.pieces.append(" ")

    def add_preformatted(self, text: str) -> None:
        self.pieces.append(text)

    def break_line(self) -> None:
        if self.pieces and self.pieces[-1].isspace():
            self.pieces[-1] = "\n"
        else:
            self.pieces.append("\n")

    def text_since(self, start: Position) -> str:
        text = "".join(self.pieces[start.pieces : start.pieces + LONGEST_TEXT])
        return " ".join(text.lstrip()[: 10 * LONGEST_TEXT].split())[:LONGEST_TEXT]

    def marks_since(self, start: Position) -> Marks:
        return dict(self.marks[start.marks : start.marks + _MOST_MARKS])

    def take_lines(self, end: int) -> list[Line]:
        """The lines before the piece `end` that have not been taken yet, as far as they matter."""
        start = max(self._lines_start, end - _NEARBY_PIECES)
        self._lines_start = end
        lines = "".join(self.pieces[start:end]).split("\n")
        return [Line(" ".join(line[:LONGEST_TEXT].split())) for line in lines if line.strip()]

    def skip_lines(self) -> None:
        self._lines_start = len(self.pieces)

    def remove_since(self, start: Position) -> None:
        del self.pieces[start.pieces :], self.marks[start.marks :]
        self.skip_lines()
