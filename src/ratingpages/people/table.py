"""The players table, which a tournament and a list both read.

This is a stored format: a column may be added, but never removed or redefined.
"""

import re
from collections import defaultdict
from collections.abc import Callable, Mapping

from ratingpages.formats import words
from ratingpages.formats.cells import player_cells
from ratingpages.formats.cells.days import settle_dates
from ratingpages.formats.cells.plain import is_blank, tidy_name
from ratingpages.formats.containers.table import Header, Row
from ratingpages.formats.facts import declared
from ratingpages.formats.notes import Notes
from ratingpages.people.facts import ANY_K, FIELDS, parse_facts
from ratingpages.people.row import PlayerRow
from ratingpages.rules.games import KLimits
from ratingpages.text.catalogue import read_words
from ratingpages.text.messages import InputError, Problem, msg
from ratingpages.text.typed import RATINGS, clean, decimal, excerpt

WHO = ("name", "surname", "given_name", "id", "fide_id")
COLUMNS = {
    column: words.PLAYER_COLUMNS[column]
    for column in (*WHO, *FIELDS, "sex", "title")
    if column in words.PLAYER_COLUMNS
} | {
    "club": words.PLAYER_COLUMNS["team"],
    **read_words("players")["column"],
}
_WITH_ZERO = {"games", *(name for name, fact in declared().items() if fact.rank or fact.takes_zero)}
_FLAGS = words.lookup(read_words("players")["flag"])
_SEPARATOR = re.compile(r"[|;；｜、\n]")
_COMMA = re.compile(r"，|(?<=[\u3400-\u9fff]{2}), ?(?=[\u3400-\u9fff]{2})")
_CHANGE = re.compile(r"(.*[0-9]日?)\s*[:：=\s]\s*(\D.*)|(.*[0-9]日?)([\u3400-\u9fff]+)")


Faults = dict[str, list[Problem]]
"""By column ("" for a whole row): a tournament and a list need different ones to be right."""


def unknown_columns(lines: list[Row], header: Header) -> list[str]:
    """The headings that mean nothing or stand twice. One that begins with # is the keeper's own."""
    used = header.columns.values()
    cells = enumerate(lines[header.position].cells)
    return [cell for at, cell in cells if cell and at not in used and not cell.startswith("#")]


def _several(text: str) -> tuple[str, ...]:
    return tuple(filter(None, map(tidy_name, _SEPARATOR.split(text))))


def _wrong(key: str, text: str, **values: object) -> InputError:
    return InputError(msg(f"lists.column.{key}", value=excerpt(text), **values))


def _required(read: Callable[[str], object], key: str) -> Callable[[str], object]:
    def checked(text: str) -> object:
        if not (value := read(text)):
            raise _wrong(key, text)
        return value

    return checked


def _start(text: str) -> float:
    value = decimal("".join(text.split()))
    # 1.650 is a thousands separator at work, not a rating of 1.65.
    if value is None or not (value == 0 or 10 <= value <= RATINGS[-1]):
        raise _wrong("start", text, most=RATINGS[-1])
    return value if value % 1 else int(value)


def flag(text: str) -> bool | None:
    """Yes or no in any usual word, else None."""
    return {"yes": True, "no": False}.get(_FLAGS.get(words.key(text), ""))


def _hidden(text: str) -> bool:
    if (value := flag(text)) is None:
        raise _wrong("flag", text)
    return value


def _aliases(text: str) -> tuple[str, ...]:
    """A Chinese comma separates them too, and so does any comma between two Chinese names."""
    found: list[str] = []
    for alias in _several(text):
        if alias.count("，") == 1 and not words.CHINESE.search(alias):
            found.append(alias)  # It may be one name, as in Müller，Jörg.
        found += _several(_COMMA.sub("|", alias))
    return tuple(found)


def identifying_row(cells: dict[str, str], number: int) -> PlayerRow:
    """A row with only what says who it is about, which can always be read."""
    aliases = _aliases(cells.get("aliases", "").strip("-–—"))
    fide_id = player_cells.fide_id(cells.get("fide_id", ""))
    return PlayerRow(player_cells.full_name(cells), number, aliases=aliases, fide_id=fide_id)


def _changes(text: str) -> list[tuple[str, str]]:
    """Each change's date, still as text, and its region."""
    found = [_CHANGE.fullmatch(clean(change)) for change in _several(text)]
    if not all(found):
        raise _wrong("change", text)
    return [(match[1] or match[3], match[2] or match[4]) for match in found if match]


_READERS: dict[str, Callable[[str], object]] = {
    **dict.fromkeys(("events", "teams"), _several),
    **dict.fromkeys(("label", "town", "region", "title", "id"), tidy_name),
    "club": lambda text: "".join(_several(text)[:1]),
    "fide_id": _required(player_cells.fide_id, "fide_id"),
    "sex": _required(player_cells.sex, "sex"),
    "hidden": _hidden,
}


def _fact_texts(cells: dict[str, str]) -> dict[str, str]:
    """A dash or a 0 says nothing, except as a rating or a number of games."""
    texts = {
        column: text
        for column, text in cells.items()
        if column in FIELDS and (not is_blank(text) or (column in _WITH_ZERO and words.key(text)))
    }
    if year := player_cells.birth_year(texts.get("birth_year", "")):
        texts["birth_year"] = str(year)
    return texts


_Dated = tuple[PlayerRow, str, str, str]
"""A row, a column, the date in it as text, and the new region if it is a change of region."""


def _fill(row: PlayerRow, cells: dict[str, str], dated: list[_Dated]) -> list[Problem]:
    """Sets what needs no date. The dates wait in `dated`, since they are read together."""
    problems = []
    for column, text in cells.items():
        try:
            if column in _READERS:
                setattr(row, column, _READERS[column](text))
            elif column == "start" and (start := _start(text)):
                row.facts["start"] = start
            elif column in ("died", "last_played"):
                dated.append((row, column, text, ""))
            elif column == "region_changes":
                dated += [(row, column, day, region) for day, region in _changes(text)]
        except InputError as error:
            problems += error.placed(field=column)
    return problems


def read_rows(
    lines: list[Row],
    header: Header,
    notes: Notes,
    k_limits: KLimits = ANY_K,
    preferred: Mapping[str, int] | None = None,
) -> tuple[list[PlayerRow], Faults]:
    """A row for each line below the header, except comments and the header's repetitions.

    Dates that cannot be read are left in `notes`. A cell in one of the `preferred` columns takes
    the place of that in the header's, unless it is empty.
    """
    top, rows = lines[header.position], []
    faults: Faults = defaultdict(list)
    dated: list[_Dated] = []
    for line in lines[header.position + 1 :]:
        filled = {column: at for column, at in (preferred or {}).items() if line.cell(at)}
        columns = {**header.columns, **filled}
        headings = {column: top.cells[at] for column, at in columns.items()}
        cells = {column: line.cell(at) for column, at in columns.items()}
        repeats = all(words.key(cells[column]) == words.key(headings[column]) for column in cells)
        if repeats or line.cells[0].startswith("#"):
            continue
        row = identifying_row(cells, line.number)
        row.facts, problems = parse_facts(_fact_texts(cells), k_limits=k_limits)
        if "teams" not in cells:  # Then the club is what tells namesakes apart.
            cells["teams"] = cells.get("club", "")
        problems += _fill(row, {c: text for c, text in cells.items() if text.strip("-–—")}, dated)
        row.has_own_start = "start" in filled and "start" in row.facts
        if any(line.cells[len(top.cells) :]):
            problems = [Problem(msg("tournament.error.too_wide"))]
        for problem in problems:
            column = problem.field or ""
            fault = Problem(problem.message, headings.get(column), notes.file, line.number)
            faults[column].append(fault)
        rows.append(row)

    days = settle_dates({text: row.row for row, _, text, _ in reversed(dated)}, notes)
    for row, column, text, region in dated:
        if not region:
            setattr(row, column, days.get(text))
        elif text in days:
            row.region_changes = tuple(sorted([*row.region_changes, (days[text], region)]))
    return rows, faults
