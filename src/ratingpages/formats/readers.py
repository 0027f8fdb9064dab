"""The table of readers. The first that recognises a file reads it."""

from collections.abc import Callable
from dataclasses import dataclass
from importlib import import_module
from typing import Generic, TypeVar

from ratingpages.formats.containers.source import is_workbook
from ratingpages.formats.layouts.pgn import is_pgn, read_pgn
from ratingpages.formats.layouts.sheets import read_table_text, read_workbook_sheets
from ratingpages.formats.layouts.trf import is_trf, read_trf
from ratingpages.formats.model import Tournament
from ratingpages.formats.notes import Notes
from ratingpages.formats.programs.signs import (
    is_dsb_report,
    is_game_lines,
    is_swi,
    is_swt,
    is_ubb,
    is_web_page,
)

Content = TypeVar("Content", bytes, str)


@dataclass(frozen=True)
class Reader(Generic[Content]):
    """A reader gives every player and pairing of a file, and tells `Notes` what it leaves out."""

    recognises: Callable[[Content], bool]
    function: Callable[[Content, Notes], Tournament] | str
    """Or the name of a module with a function `read`, which is loaded only for such a file."""
    legacy: str | None = None
    """The encoding that the format prescribes for text that is not Unicode. Such a format must be
    recognisable by the ASCII at its start."""

    def read(self, content: Content, notes: Notes) -> Tournament:
        read = self.function
        if isinstance(read, str):
            read = import_module(read).read
        return read(content, notes)


BINARY_READERS: list[Reader[bytes]] = [
    Reader(is_workbook, read_workbook_sheets),
    Reader(is_swt, "ratingpages.formats.programs.swt"),
]
TEXT_READERS: list[Reader[str]] = [
    Reader(is_dsb_report, "ratingpages.formats.programs.dsb_report"),
    Reader(is_ubb, "ratingpages.formats.programs.ubb"),
    Reader(is_web_page, "ratingpages.formats.programs.web_page"),
    Reader(is_swi, "ratingpages.formats.programs.swi", legacy="cp850"),
    Reader(is_pgn, read_pgn),
    Reader(is_trf, read_trf),
    Reader(is_game_lines, "ratingpages.formats.programs.game_lines"),
    Reader(lambda text: True, read_table_text),
]
