"""Fits each value into its field, and keeps account of all that a format cannot hold as it is."""

from collections.abc import Iterable, Iterator
from typing import Literal, NamedTuple

from ratingpages.formats.cells.player_cells import MAX_NAME, TITLES
from ratingpages.lists.exchange.entries import Entry
from ratingpages.lists.exchange.spelling import spelt

Field = Literal["name", "club", "title", "number", "fide_id", "rating", "k"]

ARENA_TITLES = {title for title in TITLES if title.startswith("A")}
"""Those of FIDE's online arena, which only FIDE's own layout has a field for."""
_NO_LIMIT = 10 * MAX_NAME


class Misfit(NamedTuple):
    field: Field
    fate: Literal["respelt", "cut", "left_out"]
    """Where a name is left out, so is the player."""
    value: str | float
    written: str = ""
    player: str = ""
    """Empty for a club or a title, which is reported once for all who have it."""


class Name(NamedTuple):
    surname: str
    given_name: str
    whole: str


class Fitter:
    def __init__(self, encoding: str, *, is_csv: bool) -> None:
        self.encoding, self._is_csv = encoding, is_csv
        self.misfits: dict[Misfit, None] = {}
        """An ordered set."""
        self.players = 0

    def _spelt(self, text: str) -> str | None:
        return spelt(text, self.encoding, self._is_csv)

    def _note(self, misfit: Misfit) -> None:
        self.misfits[misfit] = None

    def named(
        self, entries: Iterable[Entry], between: str, most: int = _NO_LIMIT
    ) -> Iterator[tuple[Entry, Name]]:
        """Those whose names can be written. `most` counts both parts and what is `between`."""
        for entry in entries:
            parts = surname, given = self._spelt(entry.surname), self._spelt(entry.given_name)
            if not surname or given is None:
                self._note(Misfit("name", "left_out", entry.shown, player=entry.shown))
                continue
            room = max(most - len(surname) - len(between), 0)
            kept = surname[:most].rstrip(), given[:room].rstrip()
            name = Name(*kept, between.join(filter(None, kept)))
            if kept != (entry.surname, entry.given_name):
                fate: Literal["respelt", "cut"] = "respelt" if kept == parts else "cut"
                self._note(Misfit("name", fate, entry.shown, name.whole, entry.shown))
            self.players += 1
            yield entry, name

    def club(self, entry: Entry, most: int = _NO_LIMIT) -> str:
        whole = self._spelt(entry.club)
        if whole is None:
            self._note(Misfit("club", "left_out", entry.club))
            return ""
        if (kept := whole[:most].rstrip()) != entry.club:
            self._note(Misfit("club", "respelt" if kept == whole else "cut", entry.club, kept))
        return kept

    def title(self, entry: Entry, *, of_arena: bool = False) -> str:
        """The formats know only FIDE's titles."""
        title = entry.title.upper()
        if title in TITLES and (of_arena or title not in ARENA_TITLES):
            return title
        if title:
            self._note(Misfit("title", "left_out", entry.title))
        return ""

    def left_out(self, entry: Entry, field: Field) -> str:
        """A number that was cut or respelt would be someone else's, so its field stays empty."""
        self._note(Misfit(field, "left_out", getattr(entry, field), player=entry.shown))
        return ""

    def digits(self, entry: Entry, field: Field, most: int = _NO_LIMIT) -> str:
        """For a field that takes a whole number above 0, and nothing else."""
        value = getattr(entry, field)
        if value is None or value == "":
            return ""
        text = value if isinstance(value, str) else f"{value:g}"
        fits = text.isascii() and text.isdigit() and len(text) <= most and text.strip("0")
        return text if fits else self.left_out(entry, field)

    def number(self, entry: Entry, most: int = _NO_LIMIT) -> str:
        """The member number, for a field that takes letters too."""
        fits = len(entry.number) <= most and self._spelt(entry.number) == entry.number
        return entry.number if fits else self.left_out(entry, "number")
