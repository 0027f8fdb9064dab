"""From a site's lists/ folder to its rating lists."""

import re
from dataclasses import replace
from datetime import date
from pathlib import Path
from typing import NamedTuple

from ratingpages.formats.account import some_of
from ratingpages.formats.garbage import collector_paused
from ratingpages.intake.doubts import with_one_score
from ratingpages.lists.checking.doubts import check_corrections, check_rows
from ratingpages.lists.editions.frozen import read_frozen, unaltered_files
from ratingpages.lists.editions.rows import editions
from ratingpages.lists.folder import files
from ratingpages.lists.folder.misplaced import check_misplaced, hidden_rows_in, is_players_table
from ratingpages.lists.folder.order import in_order_of_rating, place_among_lists
from ratingpages.lists.folder.players import doubled_numbers, read_players
from ratingpages.lists.folder.results import Shelf, read_results
from ratingpages.lists.folder.settings import FromSite, ListSettings, read_settings
from ratingpages.lists.folder.time_controls import (
    agree_on_kinds,
    check_left_over,
    note_assumed_kinds,
)
from ratingpages.lists.hiding.players import hide
from ratingpages.lists.hiding.redaction import redact
from ratingpages.lists.linking import link_people
from ratingpages.lists.model import Findings, RatingList, Source
from ratingpages.lists.progress import Report, now_and_then
from ratingpages.lists.rating.replay import rate
from ratingpages.lists.rating.standing import rank
from ratingpages.lists.rating.starts import check_starts, find_starts
from ratingpages.lists.shown.groups import check_categories
from ratingpages.people.hidden import HiddenNames
from ratingpages.people.pinyin import pinyin
from ratingpages.people.players_file import open_long_list
from ratingpages.text.messages import InputError, Problem, msg

_ID = re.compile(r"[A-Za-z0-9][A-Za-z0-9_.-]*")
_PLAIN_SITE = FromSite()


class Outcome(NamedTuple):
    lists: list[RatingList]
    """Incomplete if there are errors, and then not fit to be shown."""
    errors: list[Problem]
    warnings: list[Problem]
    hidden_names: HiddenNames
    table_errors: list[Problem]
    """Those of the errors that are in a players table. With any, it is not known who is hidden."""


def require_lists(site: Path) -> None:
    """A command that is pointed at the wrong folder must not report that all is well."""
    folder = site / "lists"
    visible = [path for path in folder.glob("*") if not files.is_stray(path)]
    if not folder.is_dir() or (visible and not any(path.is_dir() for path in visible)):
        raise InputError(Problem(msg("lists.error.no_lists"), file=str(site.absolute())))


def read_lists(
    site: Path,
    report: Report = lambda progress: None,
    on: date | None = None,
    from_site: FromSite = _PLAIN_SITE,
) -> Outcome:
    """The lists in `site`/lists, or InputError with the errors of all their files.

    `on` takes the place of each list's `as_of`.
    """
    outcome = examine_lists(site, report, on, from_site)
    if outcome.errors:
        raise InputError(*outcome.errors)
    return outcome


def examine_lists(
    site: Path,
    report: Report = lambda progress: None,
    on: date | None = None,
    from_site: FromSite = _PLAIN_SITE,
) -> Outcome:
    """Like `read_lists`, but it goes as far as it can and returns the errors."""
    site, found, report = site.resolve(), Findings(), now_and_then(report)
    settings: dict[Path, ListSettings] = {}
    for folder in sorted(path for path in (site / "lists").glob("*") if path.is_dir()):
        if files.is_stray(folder):
            continue
        if not _ID.fullmatch(folder.name):
            found.error("id", files.relative(folder, site))
        path = folder / files.SETTINGS
        with found.noting(shown := files.relative(path, site)):
            data = files.content(path, shown) if path.exists() else b""
            settings[folder] = read_settings(data, shown, from_site.legacy, found.errors)
        settings.setdefault(folder, ListSettings(encoding=from_site.legacy))
        if on:
            settings[folder] = replace(settings[folder], as_of=on, today=settings[folder].as_of)
    site_table = from_site.players and from_site.players.resolve()
    if site_table:
        settings = {f: _with_table(own, f, site_table, found) for f, own in settings.items()}

    hidden_names, of_tables = HiddenNames(pinyin), Findings()
    lists = {folder: RatingList(folder.name, own, found=found) for folder, own in settings.items()}
    ids = [rated.id for rated in lists.values()]
    for folder, rated in lists.items():
        _read_table(rated, folder, ids, hidden_names, of_tables)
        # A list's own table could always have a number twice, and must keep opening.
        kind = found.errors if rated.table_path == site_table else found.warnings
        kind += doubled_numbers(rated.table)
    found.include(of_tables)
    sources = {folder: _sources(folder, site, settings, found) for folder in settings}
    used = {_players_file(folder, own).resolve() for folder, own in settings.items()}
    used |= {source.real for own in sources.values() for source in own}
    # An edition is read in its turn, unless someone may have added a column that hides a player.
    with_editions = (folder for folder, own in settings.items() if own.editions)
    used |= {path.resolve() for folder in with_editions for path in unaltered_files(folder)}
    # The site's table hides people even if every list has a table of its own.
    unread = [site_table] if site_table and site_table not in used else []
    for table in (*from_site.tables, *unread):
        used.add(table.resolve())
        for row in hidden_rows_in(table, from_site.legacy):
            hidden_names.add(row, table.name)
    check_misplaced(site, used, hidden_names, from_site.legacy, found)
    in_order = sorted(lists.values(), key=place_among_lists)
    with collector_paused():
        _compute(lists, agree_on_kinds(sources, lists, found), site_table, report)
        check_left_over(in_order, found)
        _finish(in_order, site, hidden_names)
    # A file that serves several lists is reported once.
    errors, warnings, in_tables = map(_distinct, (found.errors, found.warnings, of_tables.errors))
    return Outcome(in_order, errors, warnings, hidden_names, in_tables)


def _distinct(problems: list[Problem]) -> list[Problem]:
    unique = {repr(problem): problem for problem in problems}
    return sorted(unique.values(), key=lambda own: (-own.weight, own.file or "", own.row or 0))


def _players_file(folder: Path, settings: ListSettings) -> Path:
    return folder / (settings.players or files.PLAYERS)


def _with_table(settings: ListSettings, folder: Path, table: Path, found: Findings) -> ListSettings:
    """The site's players table is for the lists that neither have nor name one of their own."""
    if settings.players:
        return settings
    own = folder / files.PLAYERS
    if not (own.exists() or own.is_symlink()):
        return replace(settings, players=str(table))
    if own.resolve() != table:
        found.warn("own_table", files.relative(own, folder.parents[1]), table=table.name)
    return settings


def _read_table(
    rated: RatingList, folder: Path, ids: list[str], hidden: HiddenNames, found: Findings
) -> None:
    path = _players_file(folder, rated.settings)
    shown = rated.table.name = files.relative(path, folder.parents[1])
    if rated.settings.players or path.exists() or path.is_symlink():
        rated.table_path = path.resolve()
        with found.noting(shown):
            if members := open_long_list(path, shown):
                rated.table = members
            else:
                data = files.content(path, shown)
                rated.table.rows = read_players(data, rated, ids, hidden, found)
    for row in (row for row in rated.table.rows if row.hidden):
        hidden.add(row, rated.id)


def _sources(
    folder: Path, site: Path, settings: dict[Path, ListSettings], found: Findings
) -> list[Source]:
    sources = []
    for source in files.find_sources(folder, site, settings, found):
        if is_players_table(source):
            found.warn("unused", source.shown)
        else:
            sources.append(source)
    return sources


def _compute(
    lists: dict[Path, RatingList],
    sources: dict[Path, list[Source]],
    site_table: Path | None,
    report: Report,
) -> None:
    read_whole, shelf = set(), Shelf(sources.values())
    for folder, rated in lists.items():
        errors_before = len(rated.found.errors)
        read_results(rated, sources[folder], shelf, report)
        note_assumed_kinds(rated, sources[folder])
        if sources[folder] and not rated.left_out and len(rated.found.errors) == errors_before:
            read_whole.add(rated)
    link_people(list(lists.values()))
    for rated in in_order_of_rating(list(lists.values())):
        report(msg("lists.progress.rating", list=rated.id))
        rate(rated, starts := find_starts(rated))
        check_starts(rated, starts)
    for folder, rated in lists.items():
        # Another list's file of players is bound to name people who are not on this one.
        path = _players_file(folder, rated.settings)
        is_of_site = bool(site_table) and rated.table_path == site_table
        is_own = is_of_site or (path.parent == folder and not path.is_symlink())
        if rated in read_whole:
            check_corrections(rated)
            if is_own:
                check_rows(rated, of_all_members=is_of_site)
        if names := [person.name for person in with_one_score(rated.games, rated.files)]:
            rated.found.warn("one_score", rated.folder, names=some_of(names))
        _set_absent_aside(rated, is_own)


def _set_absent_aside(rated: RatingList, has_own_table: bool) -> None:
    for person in rated.people:
        row = person.entry
        person.hidden = bool(row.hidden)
        has_start = row.has_own_start or (has_own_table and rated.settings.system.table_rating(row))
        if not (person.periods or has_start):
            rated.absent.add(person)
    rated.people = [person for person in rated.people if person not in rated.absent]


def _finish(lists: list[RatingList], site: Path, hidden_names: HiddenNames) -> None:
    """What depends on who is hidden, which only all lists together can say."""
    hide(lists, hidden_names)
    for rated in lists:
        rank(rated)
    redact(lists, hidden_names)
    for rated in lists:
        check_categories(rated, f"{rated.folder}/{files.SETTINGS}")
        if rated.settings.editions:
            frozen = read_frozen(site / rated.folder, site, rated.settings, rated.found)
            rated.editions = editions(rated, frozen, hidden_names)
