"""Reads a list's result files. Under `on_error = "skip"`, those with errors are left out."""

from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from ratingpages.lists.collection import Collection
from ratingpages.lists.folder.misplaced import hidden_rows_in
from ratingpages.lists.folder.settings import ListSettings
from ratingpages.lists.identity import Register
from ratingpages.lists.model import Event, Findings, Game, Sheet, Source
from ratingpages.lists.progress import Report
from ratingpages.lists.sources import read_source
from ratingpages.people.row import PlayerRow
from ratingpages.text.messages import msg


class Gathered(NamedTuple):
    register: Register
    events: list[Event]
    games: list[Game]
    sheets: list[Sheet]
    left_out: int
    """How many files."""


def gather(
    folder: str,
    sources: list[Source],
    rows: list[PlayerRow],
    settings: ListSettings,
    found: Findings,
    report: Report,
) -> Gathered:
    """`folder` is the list's, as messages show it."""
    list_id, left_out = Path(folder).name, set[str]()

    def leave_out(errors: Findings) -> bool:
        """Whether any file was left out. One that asks to hide someone never is."""
        faulty = {error.file for error in errors.errors} if settings.on_error == "skip" else ()
        files = {
            s.shown
            for s in sources
            if s.shown in faulty and not hidden_rows_in(s.path, s.settings.legacy)
        }
        left_out.update(files)
        for error in errors.errors:
            if error.file in files:
                warning = msg("lists.warning.left_out", problem=error.message)
                found.warnings.append(error._replace(message=warning))
        return bool(files)

    # Some errors show only once a file's games are in. Then the list starts again without it.
    while True:
        attempt = Findings()
        register = Register([replace(row) for row in rows], attempt)
        collection = Collection(settings, register, attempt)
        for done, source in enumerate(sources):
            report(msg("lists.progress.files", list=list_id, done=done, total=len(sources)))
            if source.shown in left_out:
                continue
            reading = Findings()
            with reading.noting(source.shown):
                collection.add(source.shown, read_source(source, reading))
            if not (reading.errors and leave_out(reading)):
                attempt.include(reading)
        if leave_out(attempt):
            continue
        events, games = collection.finish(folder)
        if not leave_out(attempt):
            found.include(attempt)
            return Gathered(register, events, games, collection.sheets, len(left_out))
