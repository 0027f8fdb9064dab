"""players.csv. This is a stored format: a column may be added, but never removed or redefined."""

import re
from collections.abc import Callable
from datetime import date
from itertools import pairwise

from ratingpages.formats import people, words
from ratingpages.formats.days import settle_dates
from ratingpages.formats.notes import Notes
from ratingpages.formats.table import Row, find_header, read_table
from ratingpages.lists.model import Entry, Findings
from ratingpages.lists.names import name_key
from ratingpages.lists.settings import ListSettings, unknown_name
from ratingpages.lists.sources import doubt_encoding, explain_date
from ratingpages.lists.standing import YEARS_BETWEEN_REGIONS, anniversary
from ratingpages.text.messages import InputError, Problem, msg
from ratingpages.text.typed import RATINGS, clean, decimal, excerpt

COLUMNS = {
    "name": words.PLAYER_COLUMNS["name"],
    "aliases": "aliases alias other-spellings schreibweisen inne-pisownie 别名 其他写法 曾用名",
    "label": "label zusatz dopisek 区分",
    "events": "events event turniere turnieje 赛事",
    "fide_id": words.PLAYER_COLUMNS["fide_id"],
    "birth_year": words.PLAYER_COLUMNS["birth_year"],
    "teams": "teams team club verein vereine klub kluby 单位 队名",
    "sex": words.PLAYER_COLUMNS["sex"],
    "town": "town city ort stadt wohnort miasto miejscowość 城市 县市",
    "region": "region home-region heimatregion województwo 地区 所属地区",
    "region_changes": "region-changes regionswechsel zmiany-regionu 地区变更",
    "died": "died date-of-death verstorben todestag data-śmierci 去世日期",
    "start": "start start-rating startwertung ranking-początkowy 初始分 初始等级分",
    "hidden": "hidden hide verborgen ukryty 隐藏 不公开",
    "note": "note notes comment comments remark remarks notiz bemerkung bemerkungen uwagi 备注",
}
_FLAGS = words.lookup(
    {
        "yes": "yes y true 1 1.0 x ja j wahr tak prawda 是 √ ✓",
        "no": "no n false 0 0.0 nein falsch nie fałsz 否",
    }
)
_SEPARATOR = re.compile(r"[|;；｜、\n]")
_CHANGE = re.compile(r"(.*[0-9]日?)\s*[:：=\s]\s*(\D.*)|(.*[0-9]日?)([\u3400-\u9fff]+)")


def _several(text: str) -> tuple[str, ...]:
    return tuple(filter(None, map(people.tidy_name, _SEPARATOR.split(text))))


def _wrong(key: str, text: str, **values: object) -> InputError:
    return InputError(msg(f"lists.column.{key}", value=excerpt(text), **values))


def _known(read: Callable[[str], object], key: str) -> Callable[[str], object]:
    def checked(text: str) -> object:
        if not (value := read(text)):
            raise _wrong(key, text)
        return value

    return checked


def _start(text: str) -> float:
    value = decimal("".join(text.split()))
    # 1.650 is a thousands separator at work, not a rating of 1.65.
    if value is None or not 10 <= value <= RATINGS[-1]:
        raise _wrong("start", text, most=RATINGS[-1])
    return value


def _hidden(text: str) -> bool:
    if words.key(text) not in _FLAGS:
        raise _wrong("flag", text)
    return _FLAGS[words.key(text)] == "yes"


def _changes(text: str) -> list[tuple[str, str]]:
    """Each change's date, still as text, and its region."""
    found = [_CHANGE.fullmatch(clean(change)) for change in _several(text)]
    if not all(found):
        raise _wrong("change", text)
    return [(match[1] or match[3], match[2] or match[4]) for match in found if match]


_READERS: dict[str, Callable[[str], object]] = {
    "aliases": _several,
    "label": people.tidy_name,
    "events": _several,
    "fide_id": _known(people.fide_id, "fide_id"),
    "birth_year": _known(people.birth_year, "year"),
    "teams": _several,
    "sex": _known(people.sex, "sex"),
    "town": people.tidy_name,
    "region": people.tidy_name,
    "start": _start,
    "hidden": _hidden,
}


def read_players(data: bytes, file: str, settings: ListSettings, found: Findings) -> list[Entry]:
    """Raises InputError if the file cannot be read at all. Faults in its cells go to `found`."""
    if not data.decode("utf-8-sig", "replace").strip():
        return []
    own = settings.for_file(file.rpartition("/")[2])
    table = read_table(data, file, encoding=own.encoding, legacy=own.legacy, names=COLUMNS)
    rows = table.sheets[0].rows
    header = find_header(rows, COLUMNS, ["name"])
    if not header:
        raise InputError(Problem(msg("lists.column.no_header"), file=file))
    top, columns = rows[header.position], header.columns
    _check_header(top, columns, file, found)

    entries: list[Entry] = []
    dated: list[tuple[Entry, str, str | None]] = []
    for row in rows[header.position + 1 :]:
        if row.cells == top.cells or row.cells[0].startswith("#"):
            continue
        entry = Entry(people.tidy_name(row.cell(columns["name"])), row.number)
        if any(cell and not top.cell(at) for at, cell in enumerate(row.cells)):
            found.error("stray_cell", file, row.number)
        elif not entry.name:
            found.error("no_name", file, row.number)
        else:
            entries.append(entry)
            dated += _fill(entry, row, columns, file, found)

    notes = Notes(file, own.date_order)
    days = settle_dates({text: entry.row for entry, text, _ in reversed(dated)}, notes)
    found.errors += map(explain_date, notes.date_problems)
    for entry, text, region in dated:
        if region is None:
            entry.died = days.get(text)
        elif text in days:
            entry.region_changes = tuple(sorted([*entry.region_changes, (days[text], region)]))
    for entry in entries:
        _check_changes([day for day, _ in entry.region_changes], entry, file, found)
    _check_namesakes(entries, file, found)
    doubt_encoding(table.encoding, own, (entry.name for entry in entries), file, found)
    return entries


def _check_header(top: Row, columns: dict[str, int], file: str, found: Findings) -> None:
    """A misspelt `hidden` would publish a name, so no column is passed over in silence."""
    meanings = words.lookup(COLUMNS)
    for at, cell in enumerate(top.cells):
        if cell and not cell.startswith("#") and at not in columns.values():
            twice = words.key(cell) in meanings
            why = msg("lists.column.twice") if twice else unknown_name("column", cell, [*COLUMNS])
            found.errors.append(Problem(why, excerpt(cell), file, top.number))


def _fill(
    entry: Entry, row: Row, columns: dict[str, int], file: str, found: Findings
) -> list[tuple[Entry, str, str | None]]:
    """Set what needs no date. Return the date of death (with None) and the changes of region."""
    dated: list[tuple[Entry, str, str | None]] = []
    for column, at in columns.items():
        text = row.cell(at)
        if not text.strip("-–—"):
            continue
        try:
            if column in _READERS:
                setattr(entry, column, _READERS[column](text))
            elif column == "died":
                dated.append((entry, text, None))
            elif column == "region_changes":
                dated += [(entry, day, region) for day, region in _changes(text)]
        except InputError as error:
            found.errors.append(Problem(error.problems[0].message, column, file, row.number))
    return dated


def _check_changes(days: list[date], entry: Entry, file: str, found: Findings) -> None:
    for first, second in pairwise(days):
        if second < anniversary(first, YEARS_BETWEEN_REGIONS):
            found.error("region_twice", file, entry.row, first=first, second=second)


def _check_namesakes(entries: list[Entry], file: str, found: Findings) -> None:
    """Rows that share a spelling need labels for readers, and columns that say who is who."""
    labelled: dict[tuple[str, str], Entry] = {}
    catch_alls: dict[str, Entry] = {}
    for entry in entries:
        other = labelled.setdefault((name_key(entry.name), name_key(entry.label)), entry)
        if other is not entry:
            found.error("needs_label", file, entry.row, name=entry.name, other=other.row)
        elif not (entry.events or entry.fide_id or entry.birth_year or entry.teams):
            for spelling in entry.spellings:
                other = catch_alls.setdefault(name_key(spelling), entry)
                if other is not entry:
                    found.error("needs_marks", file, entry.row, name=spelling, other=other.row)
