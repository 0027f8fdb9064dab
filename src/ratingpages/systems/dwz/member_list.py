"""A DWZ list: the DSB's spieler.csv in either layout, or a club's page as pasted."""

import re
from collections.abc import Set
from functools import lru_cache
from operator import itemgetter
from typing import NamedTuple

from ratingpages.formats import words
from ratingpages.formats.cells import player_cells
from ratingpages.formats.cells.plain import tidy_name, whole
from ratingpages.formats.containers.source import is_workbook, read_text
from ratingpages.formats.containers.table import Header, Row, find_header, read_table, split_rows
from ratingpages.formats.facts import rating_and_index
from ratingpages.formats.garbage import collector_paused
from ratingpages.formats.model import Player
from ratingpages.formats.notes import Notes
from ratingpages.people.facts import FAR_APART
from ratingpages.people.players_file import PAGE_TOP
from ratingpages.people.row import PlayerRow
from ratingpages.rules.rounding import round_whole
from ratingpages.text.messages import InputError, Message, Problem, msg
from ratingpages.text.names import name_key
from ratingpages.text.typed import excerpt

_PLAYER = ("name", "surname", "given_name", "dwz", "index", "birth_year", "fide_rating")
_COLUMNS = {column: words.PLAYER_COLUMNS[column] for column in (*_PLAYER, "fide_id")} | {
    "club": "zps vkz " + words.PLAYER_COLUMNS["team"],
    "person": "id pkz mid",
    "status": "status",
    "age_class": "altersklasse",
}
_REQUIRED = (("name", "dwz"), ("surname", "dwz"))
"""A header has one of these pairs of columns."""
# The club page breaks three of its column names over two lines.
_BROKEN_NAME = re.compile(r"(?:(?<=Mgl-)|(?<=Sta-)|(?<=Letzte)|(?<=FIDE-)) *\n(?=[NtAT])", re.I)
# Column names that only the DSB uses.
_DSB = re.compile(r"\b(?:zps|vkz|mgl-|mitgliedsnummer|letzte[- ]ausw)", re.IGNORECASE)
_CLUB_ROW = re.compile(
    r"^[0-9]+\.\t[0-9]*\t\w?\t[^\t,]+,[^\t]+\t[0-9/]*\t[0-9]+ ?- ?[0-9]+(?:\t|\r?$)", re.M
)
_CLUB_NUMBER = re.compile(r"[0-9a-z]{3}[0-9]{2}")
_COMPARED = {
    "dwz": ("dwz",),
    "national_rating": ("dwz",),
    "fide_rating": ("listed_elo",),
    "rating": ("dwz", "listed_elo"),
}
"""For each of a result file's ratings, those of the list that it may be."""


class Member(NamedTuple):
    name: str
    """As "Surname, Given name" where the list has it so."""
    dwz: int | None
    dwz_index: int | None
    birth_year: int | None
    """The club page has none."""
    fide_rating: int | None
    fide_id: str
    club: str
    """Where the member is active: in spieler.csv the club's number (ZPS)."""
    row: int | None = None
    age_class: str = ""
    """Only in the list that a site publishes, which has it in place of the year of birth."""

    def as_row(self) -> PlayerRow:
        """`listed_elo` is the list's FIDE rating, which need not be that of an event's day."""
        known = {
            "index": self.dwz_index,
            "birth_year": self.birth_year,
            "listed_elo": self.fide_rating,
        }
        facts = {"dwz": self.dwz or 0} | {name: value for name, value in known.items() if value}
        return PlayerRow(self.name, self.row, facts, fide_id=self.fide_id, club=self.club)


def objections(player: Player, row: PlayerRow, in_files: Set[str]) -> list[Message]:
    """What the result files say against a row of which only the name matches."""
    ours, theirs = name_key(player.team), name_key(row.club)
    confirming = (player.fide_id, row.fide_id), (player.birth_year, row.birth_year), (ours, theirs)
    if any(own and own == listed for own, listed in confirming):
        return []
    about_ratings = []
    for column, names in _COMPARED.items():
        rating, listed = player.facts.get(column), [row.facts.get(name) or 0 for name in names]
        is_empty = not rating and (names == ("dwz",) or not player.rating)
        can_tell = any(listed) or names == ("dwz",)
        if column in in_files and is_empty and any(listed):
            about_ratings.append(msg("people.objection.no_rating"))
        elif rating and can_tell and min(abs(rating - own) for own in listed) > FAR_APART:
            about_ratings.append(msg("people.objection.rating", rating=rating))
    # A club's name has too many spellings to count against a match, but its number has one.
    is_other_club = _CLUB_NUMBER.fullmatch(ours) and _CLUB_NUMBER.fullmatch(theirs)
    about_club = [msg("people.objection.club", club=player.team)] if is_other_club else []
    return about_club + about_ratings[:1]


def recognises(start: str) -> bool:
    """Whether a file's first lines have the DSB's column names, or a row of its club page."""
    top = "\n".join(start.split("\n", 30)[:30])
    return bool((_DSB.search(top) and "dwz" in top.lower()) or _CLUB_ROW.search(start))


@collector_paused()
def read_members(data: bytes | str, name: str, *, encoding: str | None = None) -> list[Member]:
    """One entry for each person, in the list's order, or an InputError that names the rows."""
    notes = Notes(name)
    if is_workbook(data):
        sheets = [sheet.rows for sheet in read_table(data, name, names=_COLUMNS).sheets]
    else:
        text = read_text(data, name, encoding=encoding, legacy="cp1252")[0]
        first = _CLUB_ROW.search(text, 0, PAGE_TOP)
        text = _without_page_top(text, first or _header_line(text))
        start, breaks = _BROKEN_NAME.subn(" ", text[:20_000])
        rows = split_rows("\n" * breaks + start + text[20_000:], name, _COLUMNS)
        if first and not find_header(rows, _COLUMNS, ["dwz"]):
            # The page was copied without its header.
            rows = [row for row in rows if len(row.cells) > 5]
            rows.insert(0, Row(0, ["", "", "", "name", "", "dwz", "elo", ""]))
        sheets = [rows]
    for rows in sheets:
        for required in _REQUIRED:
            header = find_header(rows, _COLUMNS, required)
            if header and (members := _members(rows, header, notes)):
                return members
    raise InputError(Problem(msg("formats.dwz.unknown"), file=name))


def _header_line(text: str) -> re.Match[str] | None:
    """The first line with the required headings, as on a club's own page."""
    meanings = words.lookup(_COLUMNS)
    for line in re.finditer(".+", text[:PAGE_TOP]):
        named = {meanings.get(words.key(cell)) for cell in re.split(r"[\t;,|]|\s{2,}", line[0])}
        if any(named.issuperset(required) for required in _REQUIRED):
            return line
    return None


def _without_page_top(text: str, table: re.Match[str] | None) -> str:
    """Empty all but the last lines above the table, so that the rows keep their numbers."""
    if not table:
        return text
    above = text[: table.start()].split("\n")
    return "\n" * len(above[:-10]) + "\n".join(above[-10:]) + text[table.start() :]


@lru_cache(maxsize=2**13)
def _rating(text: str) -> tuple[int | None, int | None]:
    rating, index = rating_and_index(text)
    return round_whole(rating) or None, index


_birth_year = lru_cache(maxsize=1024)(player_cells.birth_year)


def _members(rows: list[Row], header: Header, notes: Notes) -> list[Member]:
    """This loop runs 100,000 times in a browser, so it does only cached work."""
    width = len(rows[header.position].cells)
    pick = itemgetter(*(header.columns.get(column, -1) for column in _COLUMNS))
    padding = [""] * (max(header.columns.values()) + 1)  # so that column -1 is empty
    heading = rows[header.position].cells[header.columns["dwz"]]
    members: dict[object, Member] = {}
    for number, cells in rows[header.position + 1 :]:
        if len(cells) > width and any(cells[width:]):
            notes.error("game.too_wide", number)
            continue
        picked = pick(cells + padding)
        name, surname, given, dwz, index, born, elo, fide_id, club, person, status, group = picked
        if "," not in name and (surname or given):
            name = ",".join(filter(None, (surname or name, given)))
        if not name or dwz == heading:
            continue
        name = name.replace(",", ", ")
        if not (name.isascii() and name.isprintable()) or "  " in name or " ," in name:
            name = tidy_name(name).replace(" ,", ",")
        try:
            rating, own_index = _rating(text := dwz)
            fide_rating = _rating(text := elo)[0]
        except ValueError:
            notes.error("cell.rating", number, name=name, value=excerpt(text))
            continue
        is_plain = fide_id.isdigit() or not fide_id
        member = Member(
            name,
            rating,
            (own_index or whole(index)) if rating else None,
            _birth_year(born),
            fide_rating,
            fide_id.lstrip("0") if is_plain else player_cells.fide_id(fide_id),
            club,
            number,
            group,
        )
        # Without an id, only rows that agree in everything but the club are one person.
        key = (person, name) if person else (*member[:6], group) if rating else number
        if key not in members or status in ("A", "a"):
            members[key] = member
    notes.stop_at_errors()
    return list(members.values())
