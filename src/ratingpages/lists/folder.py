"""From a site's lists/ folder to its rating lists."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import NamedTuple

from ratingpages.formats.memory import collector_paused
from ratingpages.formats.source import check_size
from ratingpages.lists import files, privacy
from ratingpages.lists.collection import Collection
from ratingpages.lists.identity import Register
from ratingpages.lists.model import Entry, Findings, RatingList
from ratingpages.lists.players import read_players
from ratingpages.lists.progress import Report, now_and_then
from ratingpages.lists.rating import rate_by_event, rate_by_game
from ratingpages.lists.settings import ListSettings, read_settings
from ratingpages.lists.sources import read_source
from ratingpages.lists.standing import rank
from ratingpages.text.messages import InputError, Problem, msg

_ID = re.compile(r"[A-Za-z0-9][A-Za-z0-9_.-]*")


class Outcome(NamedTuple):
    lists: list[RatingList]
    """Incomplete if there are errors, and then not fit to be shown."""
    errors: list[Problem]
    warnings: list[Problem]


def require_lists(site: Path) -> None:
    """A command that is pointed at the wrong folder must not report that all is well."""
    folder = site / "lists"
    visible = [path for path in folder.glob("*") if not files.is_stray(path)]
    if not folder.is_dir() or (visible and not any(path.is_dir() for path in visible)):
        raise InputError(Problem(msg("lists.error.no_lists"), file=str(site.absolute())))


def read_lists(site: Path, report: Report = lambda progress: None) -> Outcome:
    """The lists in `site`/lists, or InputError with the errors of all their files."""
    outcome = examine_lists(site, report)
    if outcome.errors:
        raise InputError(*outcome.errors)
    return outcome


def examine_lists(site: Path, report: Report = lambda progress: None) -> Outcome:
    """Like `read_lists`, but it goes as far as it can and returns the errors."""
    site, found, report = site.resolve(), Findings(), now_and_then(report)
    settings: dict[Path, ListSettings] = {}
    for folder in sorted(path for path in (site / "lists").glob("*") if path.is_dir()):
        if files.is_stray(folder):
            continue
        if not _ID.fullmatch(folder.name):
            found.error("id", files.relative(folder, site))
        path = folder / files.SETTINGS
        with _noting(found, shown := files.relative(path, site)):
            data = _content(path, shown) if path.exists() else b""
            settings[folder] = read_settings(data, shown, found.errors)
        settings.setdefault(folder, ListSettings())

    entries = {folder: _entries(folder, site, own, found) for folder, own in settings.items()}
    hidden = {
        name: folder.name for folder, rows in entries.items() for name in privacy.hidden_names(rows)
    }
    lists = []
    with collector_paused():
        for folder, rows in entries.items():
            lists.append(_compute(folder, site, settings, rows, hidden, found, report))
    # A file that serves several lists is reported once.
    return Outcome(lists, _distinct(found.errors), _distinct(found.warnings))


def _distinct(problems: list[Problem]) -> list[Problem]:
    unique = {repr(problem): problem for problem in problems}
    return sorted(unique.values(), key=lambda problem: (problem.file or "", problem.row or 0))


@contextmanager
def _noting(found: Findings, file: str) -> Iterator[None]:
    """One bad file must not hide the errors of the next."""
    try:
        yield
    except InputError as error:
        found.errors += error.problems
    except OSError as error:
        found.errors.append(Problem(msg("input.file", reason=error.strerror or error), file=file))


def _content(path: Path, shown: str) -> bytes:
    check_size(path.stat().st_size, shown)
    return path.read_bytes()


def _players_file(folder: Path, settings: ListSettings) -> Path:
    return folder / (settings.players or files.PLAYERS)


def _entries(folder: Path, site: Path, settings: ListSettings, found: Findings) -> list[Entry]:
    path = _players_file(folder, settings)
    if settings.players or path.exists() or path.is_symlink():
        with _noting(found, shown := files.relative(path, site)):
            return read_players(_content(path, shown), shown, settings, found)
    return []


def _compute(
    folder: Path,
    site: Path,
    all_settings: dict[Path, ListSettings],
    entries: list[Entry],
    hidden: dict[str, str],
    found: Findings,
    report: Report,
) -> RatingList:
    settings, errors_before = all_settings[folder], len(found.errors)
    register = Register(entries, settings.start, found)
    collection = Collection(settings, register, found)
    sources = files.find_sources(folder, site, all_settings, found)
    for done, source in enumerate(sources):
        report(msg("lists.progress.files", list=folder.name, done=done, total=len(sources)))
        with _noting(found, source.shown):
            collection.add(source.shown, read_source(source, found))
    report(msg("lists.progress.rating", list=folder.name))
    events, games = collection.finish()
    history = (rate_by_game if settings.update == "game" else rate_by_event)(games, settings.k)

    # Another list's file of players is bound to name people who are not on this one.
    path = _players_file(folder, settings)
    is_own = path.parent == folder and not path.is_symlink()
    people = [p for p in register.people if p.sides or (is_own and p.entry.start is not None)]
    if is_own and sources and len(found.errors) == errors_before:
        for person in register.people:
            if person.entry.row and not person.named and person.entry.start is None:
                found.warn("absent", files.relative(path, site), person.entry.row, name=person.name)

    shown, own = files.relative(folder, site), privacy.hidden_names(entries)
    for person in people:
        if len(person.fide_ids) > 1:
            found.warn("two_ids", shown, name=person.name, ids=sorted(person.fide_ids))
    elsewhere = {name: other for name, other in hidden.items() if name not in own}
    privacy.hide_everywhere(people, elsewhere, shown, found)
    privacy.warn_of_lookalikes(register.people, shown, found)
    ranked = rank(people, history, settings)
    rated = RatingList(folder.name, settings, ranked, events, history, len(sources))
    privacy.redact(rated, set(hidden))
    return rated
