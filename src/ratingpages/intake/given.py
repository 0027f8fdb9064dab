"""Reads the files that a user gave, with their corrections."""

from collections.abc import Callable, Iterable, Sequence
from functools import partial
from typing import NamedTuple

from ratingpages.formats.containers.source import MAX_BYTES, MAX_MEGABYTES, Legacy, is_workbook
from ratingpages.formats.containers.table import read_table
from ratingpages.formats.corrections import Corrections, Pairs, corrections, for_many_files
from ratingpages.formats.file_names import told_apart
from ratingpages.formats.model import TableError, Tournament
from ratingpages.formats.reader import read_tournament
from ratingpages.intake.days import settle_date_orders, with_day_of_name
from ratingpages.people.players_file import member_list_for, top_of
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
    sheets: Iterable[str] | None = None

    def corrections(self) -> Corrections:
        own = corrections(self.columns, self.byes, self.merge, self.sheets)
        return for_many_files(own, self.list_columns, self.list_byes)


def _is_members_list(file: File, *, open_workbook: bool) -> bool:
    content = file.plain or file.content
    try:
        is_opened = open_workbook and is_workbook(content)
        top = top_of(read_table(content, file.name).sheets[0].rows if is_opened else content)
        if not member_list_for(top):
            return False
    except InputError:
        return False
    # A German crosstable may have the same columns as a list, and games besides.
    try:
        read_tournament(top.rpartition("\n")[0] or top, file.name, max_players=None)
    except TableError as error:
        return not any(t.offer or any(c.field for c in t.columns) for t in error.tables)
    except InputError:
        return True
    return False


def members_lists(files: Sequence[File]) -> list[int]:
    """The positions of members' lists. A single workbook is not opened twice to find out."""
    several = len(files) > 1
    return [at for at, file in enumerate(files) if _is_members_list(file, open_workbook=several)]


def read_results(
    files: Sequence[File], hints: Hints, progress: Progress = lambda share: None
) -> list[Tournament]:
    """A pasted table is read from its markup, and failing that from its text."""
    sizes = [len(file.content) for file in files]
    if max(sizes) <= MAX_BYTES < sum(sizes):  # The readers name a file that is too large by itself.
        raise InputError(msg("tournament.error.together", most=MAX_MEGABYTES))
    reached, names = 0.0, told_apart([file.name for file in files])
    reader = partial(
        read_tournament,
        encoding=hints.encoding,
        legacy=hints.legacy,
        corrections=hints.corrections(),
    )

    def read(at: int, date_order: str | None) -> Tournament:
        def report(share: float) -> None:
            """Each sheet reports its own share, and a bar should not jump back."""
            nonlocal reached
            if (at + share) / len(files) > reached:
                progress(reached := (at + share) / len(files))

        (content, _, plain), name = files[at], names[at]
        try:
            tournament = reader(content, name, date_order=date_order, progress=report)
        except InputError as error:
            try:
                tournament = reader(plain or "", name, date_order=date_order)
            except InputError:
                raise error from None
        report(1)
        return with_day_of_name(tournament, name, date_order)

    tournaments = {at: read(at, hints.date_order) for at in range(len(files))}
    settle_date_orders(tournaments, read)
    return list(tournaments.values())
