"""FIDE's rating list as a players file: TXT, XML or their zip. It is streamed, and never held."""

import io
import re
import zipfile
import zlib
from collections.abc import Callable, Iterator, Mapping, Set
from contextlib import contextmanager
from dataclasses import dataclass
from datetime import date
from functools import partial
from itertools import count
from pathlib import Path
from typing import Any, NamedTuple

from ratingpages.formats.cells import player_cells
from ratingpages.formats.containers.source import refuse
from ratingpages.formats.containers.xml_records import read_elements, texts_of
from ratingpages.formats.model import Player
from ratingpages.people.facts import FAR_APART
from ratingpages.people.players_file import PlayersFile
from ratingpages.people.row import PlayerRow
from ratingpages.rules.clock import TimeControl
from ratingpages.systems.fide.start import LISTED, Listed
from ratingpages.text.messages import InputError, Message, Problem, msg
from ratingpages.text.typed import RATINGS, excerpt

MAX_PLAYERS = 5_000_000
MAX_GIGABYTES = 2
"""Unpacked. The XML of all players has under half of that."""

_TOP, _PIECE, _LONGEST_LINE = 4000, 2**16, 1000
_HEADER = re.compile(r"^ID Number +Name +Fed +Sex .*B-day.*", re.IGNORECASE | re.MULTILINE)
_HEADING = re.compile(r"id number|\S+")
_XML = re.compile(r"\s*<.*?<playerslist\b|\s*<playerslist\b", re.DOTALL)
_MONTHS = ("jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec")
_MONTH = re.compile(rf"({'|'.join(_MONTHS)})([0-9]{{2}})(?![0-9])")
_TAGS = {
    "fed": "country",
    "tit": "title",
    "wtit": "w_title",
    "b-day": "birthday",
    "srtng": "rating",
    "sk": "k",
    "rrtng": "rapid_rating",
    "rk": "rapid_k",
    "brtng": "blitz_rating",
    "bk": "blitz_k",
}
"""The XML's name for each heading of the TXT, where they differ."""
_PREFIXES = {TimeControl.STANDARD: "", TimeControl.RAPID: "rapid_", TimeControl.BLITZ: "blitz_"}

_Cells = Mapping[str, str]


class _Member(NamedTuple):
    name: str
    fide_id: str
    row: int
    """The line of a TXT, or the player's position in XML."""
    record: Any
    read: Callable[["_Member"], PlayerRow]
    """Only the few who may have played are taken apart."""

    def as_row(self) -> PlayerRow:
        return self.read(self)


def open_list(path: Path, shown: str) -> PlayersFile | None:
    """None unless the file is FIDE's list. Only its first lines are read here."""
    try:
        with _opened(path) as (stream, name, size):
            top = stream.read(_TOP)
    except (zipfile.BadZipFile, zlib.error, EOFError, RuntimeError):
        return None
    header = _HEADER.search(top)
    if not (header or _XML.match(top)):
        return None
    if size > MAX_GIGABYTES * 2**30:
        raise _too_long(shown)
    names = f"{name} {path.name}".lower()
    month = _MONTH.search(f"{header[0].lower() if header else ''} {names}")
    members = _Members(
        path,
        shown,
        is_xml=not header,
        control=next((control for control in TimeControl if control in names), None),
        month=date(2000 + int(month[2]), _MONTHS.index(month[1]) + 1, 1) if month else None,
    )
    return PlayersFile(shown, members=members, objections=objections)


def _too_long(shown: str) -> InputError:
    limit = msg("fide.long_list.limit", players=MAX_PLAYERS, gigabytes=MAX_GIGABYTES)
    return InputError(Problem(limit, file=shown))


@contextmanager
def _opened(path: Path) -> Iterator[tuple[io.TextIOWrapper, str, int]]:
    """The text, with the name and the size of the file itself or of the one in its zip."""
    as_text = partial(io.TextIOWrapper, encoding="utf-8-sig", errors="replace")
    if not zipfile.is_zipfile(path):
        with as_text(path.open("rb")) as stream:
            yield stream, path.name, path.stat().st_size
        return
    with zipfile.ZipFile(path) as archive:
        largest = max(archive.infolist(), key=lambda item: item.file_size, default=None)
        if largest is None:
            raise EOFError
        with as_text(archive.open(largest)) as stream:
            yield stream, largest.filename, largest.file_size


@dataclass
class _Members:
    """It reads the file anew each time that it is gone through."""

    path: Path
    shown: str
    is_xml: bool
    control: TimeControl | None
    """That of a list with only one rating, which only its file's name tells."""
    month: date | None

    def __iter__(self) -> Iterator[_Member]:
        try:
            with _opened(self.path) as (stream, _, _):
                for member in (self._from_xml if self.is_xml else self._from_lines)(stream):
                    if member.row > MAX_PLAYERS:
                        raise _too_long(self.shown)
                    yield member
        except (zipfile.BadZipFile, zlib.error, EOFError):
            refuse(self.shown, "cut.file")

    def _from_xml(self, stream: io.TextIOWrapper) -> Iterator[_Member]:
        def read(member: _Member) -> PlayerRow:
            return self._row(member, texts_of(member.record))

        pieces = iter(partial(stream.read, _PIECE), "")
        for row, player in enumerate(read_elements(pieces, self.shown), 1):
            name, number = player.findtext("name", ""), player.findtext("fideid", "")
            yield _Member(name.strip(), number.strip(), row, player, read)

    def _from_lines(self, stream: io.TextIOWrapper) -> Iterator[_Member]:
        lines = zip(count(1), iter(partial(stream.readline, _LONGEST_LINE), ""))
        header = next(line for _, line in lines if _HEADER.match(line)).lower()
        headings = list(_HEADING.finditer(header))
        ends = [*(heading.start() for heading in headings[1:]), None]
        spans = {
            "rating" if _MONTH.fullmatch(own[0]) else _TAGS.get(own[0], own[0]): slice(
                own.start(), end
            )
            for own, end in zip(headings, ends, strict=True)
        }

        def read(member: _Member) -> PlayerRow:
            line = member.record
            if any(line[span.start - 1 : span.start].strip() for span in list(spans.values())[2:]):
                raise self._misplaced(member.row)
            return self._row(member, {tag: line[span].strip() for tag, span in spans.items()})

        numbers, names, line = spans["id number"], spans["name"], "\n"
        for row, line in lines:
            if (number := line[numbers].strip()).isdigit():
                yield _Member(line[names].strip(), number.lstrip("0"), row, line, read)
            elif line.strip("\x1a \n") and not _HEADER.match(line):
                raise self._misplaced(row)
            elif row > MAX_PLAYERS:
                raise _too_long(self.shown)
        if (
            not line.endswith("\n")
            and line[:1].isdigit()
            and len(line) < spans["birthday"].start + 4
        ):
            refuse(self.shown, "cut.file", row)

    def _misplaced(self, row: int) -> InputError:
        return InputError(Problem(msg("fide.long_list.columns"), None, self.shown, row))

    def _row(self, member: _Member, cells: _Cells) -> PlayerRow:
        def number(tag: str) -> int:
            text = cells.get(tag) or "0"
            if not (
                text.isascii() and text.isdigit() and len(text) < 5 and int(text) <= RATINGS[-1]
            ):
                refuse(self.shown, "cell.rating", member.row, name=member.name, value=excerpt(text))
            return int(text)

        prefixes: Mapping[Any, str] = _PREFIXES if "rapid_rating" in cells else {self.control: ""}
        ratings = {own: (number(f"{p}rating"), number(f"{p}k")) for own, p in prefixes.items()}
        known = {
            "fide_rating": number("rating"),
            "birth_year": player_cells.birth_year(cells.get("birthday", "")),
            LISTED: Listed(ratings, self.month),
        }
        return PlayerRow(
            member.name,
            member.row,
            {name: value for name, value in known.items() if value},
            fide_id=member.fide_id,
            sex=player_cells.sex(cells.get("sex", "")),
            title=cells.get("title") or cells.get("w_title", ""),
            club=cells.get("country", ""),
        )


def objections(player: Player, row: PlayerRow, in_files: Set[str]) -> list[Message]:
    """Among two million players a name alone proves little. The row's `club` is its federation."""
    confirming = (player.fide_id, row.fide_id), (player.birth_year, row.birth_year)
    if any(own and own == listed for own, listed in confirming):
        return []
    listed = [rating for rating, _ in row.facts[LISTED].ratings.values() if rating]
    is_near = any(abs(rating - (player.rating or 0)) <= FAR_APART for rating in listed)
    against = []
    if player.federation not in ("", row.club):
        against.append(msg("fide.long_list.federation", federation=player.federation))
    if player.rating and listed and not is_near:
        against.append(msg("people.objection.rating", rating=player.rating))
    elif listed and not player.rating and "fide_rating" in in_files:
        against.append(msg("people.objection.no_rating"))
    if not (is_near or (player.federation and player.federation == row.club)):
        against.append(msg("fide.long_list.unconfirmed"))
    return against
