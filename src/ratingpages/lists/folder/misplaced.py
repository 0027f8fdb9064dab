"""Files that no list reads. A wish not to be shown counts even there."""

import re
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

from ratingpages.formats.containers.source import Legacy
from ratingpages.formats.containers.table import find_header, read_table
from ratingpages.lists.folder import files
from ratingpages.lists.model import Findings, Source
from ratingpages.people.hidden import HiddenNames, hidden_rows
from ratingpages.people.row import PlayerRow
from ratingpages.people.table import COLUMNS, unknown_columns
from ratingpages.text.messages import InputError

_TABLE = re.compile(r".*\.(?:csv|tsv|txt|xlsx?)", re.IGNORECASE)
_LIST_FILE = re.compile(r".*\.(?:csv|tsv|xlsx?|pgn|trf|sw[it])|list\.toml|results", re.IGNORECASE)
_LARGEST_TABLE = 2_000_000


def hidden_rows_in(path: Path, legacy: Legacy) -> list[PlayerRow]:
    """The rows that are marked as hidden, if the file is a table at all."""
    with suppress(InputError, OSError):
        if _TABLE.fullmatch(path.name) and path.stat().st_size <= _LARGEST_TABLE:
            sheets = read_table(path.read_bytes(), path.name, legacy=legacy, names=COLUMNS).sheets
            return [row for _, row in hidden_rows(sheets)]
    return []


def is_players_table(source: Source) -> bool:
    """Whether a file among the results has the name and the columns of a players table."""
    with suppress(InputError, OSError):
        if source.path.stem.lower() == "players" and source.path.stat().st_size <= _LARGEST_TABLE:
            lines = read_table(source.path.read_bytes(), source.shown, names=COLUMNS).sheets[0].rows
            header = find_header(lines, COLUMNS, ["name"])
            return bool(header and not unknown_columns(lines, header))
    return False


def _outside_of_lists(site: Path) -> Iterator[Path]:
    """A file that the site's settings name, such as its DWZ list, is where it belongs."""
    settings = site / "ratingpages.toml"
    named = settings.read_text("utf-8", "replace") if settings.is_file() else ""
    for path in sorted(site.glob("*")):
        if _LIST_FILE.fullmatch(path.name) and not (path.is_file() and path.name in named):
            yield from (file for file, _ in files.walk(path, set()))
    yield from (path for path in sorted((site / "lists").glob("*")) if path.is_file())


def check_misplaced(
    site: Path, used: set[Path], hidden_names: HiddenNames, legacy: Legacy, found: Findings
) -> None:
    """`used` has the real paths of all that the lists read."""
    if not (site / "lists").is_dir():
        return
    outside = [path for path in _outside_of_lists(site) if not files.is_stray(path)]
    for path in outside:
        if path.resolve() not in used:
            found.warn("unused", files.relative(path, site))
    for path, real in {
        *((own, own.resolve()) for own in outside),
        *files.walk(site / "lists", set()),
    }:
        for row in () if real in used else hidden_rows_in(path, legacy):
            hidden_names.add(row)
            found.warn("unread_wish", files.relative(path, site), row.row, name=row.name)
