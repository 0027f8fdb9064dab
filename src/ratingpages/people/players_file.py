"""A players file: the players table, or a federation's list of its members."""

from collections.abc import Callable, Iterable, Sequence, Set
from dataclasses import dataclass, field
from pathlib import Path
from typing import Protocol

from ratingpages.formats.containers.source import Legacy, is_workbook
from ratingpages.formats.containers.table import Header, Row, Sheet, find_header, read_table
from ratingpages.formats.model import Player
from ratingpages.formats.notes import MAX_ERRORS, Notes
from ratingpages.people.facts import ANY_K, FIELDS
from ratingpages.people.row import PlayerRow
from ratingpages.people.table import COLUMNS, WHO, read_rows, unknown_columns
from ratingpages.registry import parts
from ratingpages.rules.games import KLimits
from ratingpages.text.messages import InputError, Message, Problem, msg
from ratingpages.text.typed import excerpt

PAGE_TOP = 200_000
"""How many characters of menus and news may stand above the table of a pasted page."""


class Member(Protocol):
    """A federation has too many to make a row of each."""

    @property
    def name(self) -> str: ...
    @property
    def fide_id(self) -> str: ...
    def as_row(self) -> PlayerRow: ...


class MemberList(Protocol):
    """A system's module `member_list`."""

    def recognises(self, start: str) -> bool: ...
    def read_members(
        self, data: bytes | str, name: str, *, encoding: str | None = None
    ) -> Sequence[Member]: ...
    def objections(self, player: Player, row: PlayerRow, in_files: Set[str]) -> list[Message]: ...


@dataclass(eq=False)
class PlayersFile:
    name: str
    rows: Sequence[PlayerRow] = ()
    ignored: list[str] = field(default_factory=list)
    """Columns that were not understood."""
    members: Iterable[Member] = ()
    """In place of rows. They are strangers: most did not play, and many are namesakes."""
    objections: Callable[[Player, PlayerRow, Set[str]], list[Message]] | None = None
    """What speaks against a member's row of which only the name matches."""

    def against(
        self, player: Player, row: PlayerRow, in_files: Set[str]
    ) -> tuple[list[Message], bool]:
        """The objections, and whether the row is taken all the same: it is after only one."""
        found = self.objections(player, row, in_files) if self.objections else []
        return found, len(found) < 2


def open_long_list(path: Path, shown: str) -> PlayersFile | None:
    """A federation's list that is too long to hold, if a system's module `long_list` knows it."""
    lists = (own.open_list(path, shown) for own in parts("long_list").values())
    return next(filter(None, lists), None) if path.is_file() else None


def top_of(content: bytes | str | list[Row]) -> str:
    """A members' list is large and has its own encoding, so it is known by its first bytes."""
    if isinstance(content, list):
        return "\n".join("\t".join(row.cells) for row in content[:30])
    start = content[:PAGE_TOP]
    return (start if isinstance(start, str) else start.decode("latin-1")).replace("\0", "")


def member_list_for(top: str) -> MemberList | None:
    return next((own for own in parts("member_list").values() if own.recognises(top)), None)


def read_players(
    data: bytes | str, name: str, legacy: Legacy = (), k_limits: KLimits = ANY_K
) -> PlayersFile:
    """Raises InputError for a fault in a column that a tournament's rating depends on."""
    if is_workbook(data) or not (kind := member_list_for(top_of(data))):
        sheets = read_table(data, name, legacy=legacy, names=COLUMNS).sheets
        if not (kind := member_list_for(top_of(sheets[0].rows))):
            return _own_table(*_find_table(sheets, name), name, k_limits)
    return PlayersFile(name, members=kind.read_members(data, name), objections=kind.objections)


def _find_table(sheets: list[Sheet], file: str) -> tuple[list[Row], Header]:
    """The first with a column that a rating depends on, or else one that a list would accept."""
    for rows in (sheet.rows for sheet in sheets):
        headers = (find_header(rows, COLUMNS, (who, fact)) for who in WHO for fact in FIELDS)
        if header := min(filter(None, headers), key=lambda found: found.position, default=None):
            return rows, header
    rows = sheets[0].rows
    header = find_header(rows, COLUMNS, ["name"]) or find_header(rows, COLUMNS, ["surname"])
    if header and ("start" in header.columns or not unknown_columns(rows, header)):
        return rows, header
    raise InputError(Problem(msg("tournament.error.players_file"), file=file))


def _own_table(lines: list[Row], header: Header, file: str, k_limits: KLimits) -> PlayersFile:
    rows, faults = read_rows(lines, header, Notes(file), k_limits)
    ignored = unknown_columns(lines, header)
    errors = [fault for column in ("", *FIELDS) for fault in faults[column]]
    if faults["start"] and header.columns.keys() & FIELDS:  # It may well hold start numbers.
        ignored.append(lines[header.position].cells[header.columns["start"]])
        for row in rows:
            row.facts.pop("start", None)
    else:
        errors += faults["start"]
    # A row that is merely repeated leaves no doubt.
    distinct = {(r.name, r.label, r.id, r.fide_id, repr(r.facts)): r for r in reversed(rows)}
    named = [row for row in reversed(distinct.values()) if row.name or row.id or row.fide_id]
    for row in rows:
        if row.facts and not (row.name or row.id or row.fide_id):
            errors.append(Problem(msg("tournament.error.no_name"), None, file, row.row))
    if errors:
        raise InputError(*sorted(errors, key=lambda error: error.row or 0)[:MAX_ERRORS])
    return PlayersFile(file, named, list(map(excerpt, ignored)))
