"""From the files that a user gave, and their corrections, to one tournament."""

from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from functools import partial
from typing import NamedTuple

from ratingpages.formats.containers.source import MAX_BYTES, MAX_MEGABYTES, Legacy, is_workbook
from ratingpages.formats.containers.table import read_table
from ratingpages.formats.corrections import Pairs, corrections, for_many_files
from ratingpages.formats.model import TableError, Tournament
from ratingpages.formats.reader import read_files
from ratingpages.people.dwz_list import PAGE_TOP, first_lines, is_dwz_list
from ratingpages.text.messages import InputError, msg

Progress = Callable[[float], None]


class File(NamedTuple):
    content: bytes | str
    name: str
    plain: str | None = None
    """The clipboard's text, where `content` is its HTML."""


class Hints(NamedTuple):
    """What a user says about how to read the files."""

    encoding: str | None = None
    date_order: str | None = None
    columns: Pairs | None = None
    byes: Iterable[str] | None = None
    merge: Pairs | None = None
    list_columns: tuple[str, ...] = ()
    """Those of the list that the files are meant for."""
    list_byes: tuple[str, ...] = ()
    legacy: Legacy = ()


def _is_members_list(file: File, *, open_workbook: bool) -> bool:
    content = file.plain or file.content
    try:
        if open_workbook and is_workbook(content):
            top = first_lines(read_table(content, file.name).sheets[0].rows)
        else:
            start = content[:PAGE_TOP]
            top = start if isinstance(start, str) else start.decode("latin-1").replace("\0", "")
        if not is_dwz_list(top):
            return False
    except InputError:
        return False
    # A German crosstable may have the same columns as a list, and games besides.
    try:
        read_files([(file.name, top.rpartition("\n")[0] or top)], max_players=None)
    except TableError as error:
        return not any(column.field for table in error.tables for column in table.columns)
    except InputError:
        return True
    return False


def members_lists(files: Sequence[File]) -> list[int]:
    """The positions of the DWZ lists. A single workbook is not opened twice to find out."""
    several = len(files) > 1
    return [at for at, file in enumerate(files) if _is_members_list(file, open_workbook=several)]


def read_results(
    files: Sequence[File], hints: Hints, progress: Progress | None = None
) -> Tournament:
    """A pasted table is read from its markup, and failing that from its text."""
    sizes = [len(file.content) for file in files]
    if max(sizes) <= MAX_BYTES < sum(sizes):  # The readers name a file that is too large by itself.
        raise InputError(msg("tournament.error.together", most=MAX_MEGABYTES))
    own = corrections(hints.columns, hints.byes, hints.merge)
    read = partial(
        read_files,
        encoding=hints.encoding,
        legacy=hints.legacy,
        date_order=hints.date_order,
        corrections=for_many_files(own, hints.list_columns, hints.list_byes),
        progress=progress,
    )
    try:
        return read([(file.name, file.content) for file in files])
    except InputError:
        if any(file.plain for file in files):
            with suppress(InputError):
                return read([(file.name, file.plain or file.content) for file in files])
        raise
