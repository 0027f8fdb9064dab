"""Each program's format.

A field for a FIDE rating or its K stays empty wherever there is a national one. So does the
federation, which a list does not know.
"""

import csv
import io
from collections import Counter
from collections.abc import Callable, Iterable, Mapping
from typing import NamedTuple

from ratingpages.lists.exchange.entries import Entry, Roster
from ratingpages.lists.exchange.fitting import ARENA_TITLES, Fitter, Misfit
from ratingpages.lists.exchange.workbook import as_number, workbook
from ratingpages.rules.clock import TimeControl
from ratingpages.text.messages import Message, msg

_RATING_DIGITS = 4

_FIDE_WIDTHS = {
    "ID Number": 15,
    "Name": 61,
    "Fed": 4,
    "Sex": 4,
    "Tit": 5,
    "WTit": 5,
    "OTit": 15,
    "FOA": 4,
    "SRtng": 6,
    "SGm": 4,
    "SK": 3,
    "RRtng": 6,
    "RGm": 4,
    "Rk": 3,
    "BRtng": 6,
    "BGm": 4,
    "BK": 3,
    "B-day": 6,
    "Flag": 4,
}
"""Each width but the last includes a space before the next field."""
_FIDE_RATINGS = {
    TimeControl.STANDARD: ("SRtng", "SK"),
    TimeControl.RAPID: ("RRtng", "Rk"),
    TimeControl.BLITZ: ("BRtng", "BK"),
}
_SWISS_MANAGER = (
    *("ID_No", "Last Name", "First Name", "Sex", "Fed", "Clubnumber", "ClubName", "Birthday"),
    *("Rtg_Nat", "Fide_No", "Rtg_Int", "Title", "K"),
)
_VEGA = "NAME;COUNTRY;BIRTHDAY;GENDER;TITLE;IDFIDE;ELOFIDE;IDNAT;ELONAT;KCOEFF"
_SWISS_CHESS_FIELDS = 19


def _lines(lines: Iterable[str], fit: Fitter) -> bytes:
    return "".join(f"{line}\r\n" for line in lines).encode(fit.encoding)


def _year_alone(entry: Entry) -> str:
    return f"00.00.{entry.birth_year}" if entry.birth_year else ""


def _fide(roster: Roster, fit: Fitter) -> bytes:
    """It has one number, which is the member's: beside a FIDE ID, the rating would pass for FIDE's.

    The games are those of one month, which a list need not have.
    """

    def line(cells: Mapping[str, str]) -> str:
        return "".join(cells.get(name, "").ljust(width) for name, width in _FIDE_WIDTHS.items())

    rating, k = _FIDE_RATINGS[roster.time_control]
    lines = [line({heading: heading for heading in _FIDE_WIDTHS})]
    for entry, name in fit.named(roster.entries, ", ", _FIDE_WIDTHS["Name"] - 1):
        title = fit.title(entry, of_arena=True)
        cells = {
            "ID Number": fit.digits(entry, "number", _FIDE_WIDTHS["ID Number"] - 1) or "0",
            "Name": name.whole,
            "Sex": (entry.sex or "").upper(),
            "FOA" if title in ARENA_TITLES else "Tit": title,
            "WTit": title if title.startswith("W") else "",
            rating: fit.digits(entry, "rating", _RATING_DIGITS),
            k: fit.digits(entry, "k", _FIDE_WIDTHS[k] - 1),
            "B-day": str(entry.birth_year or "0000"),
            "Flag": ("w" if entry.sex == "f" else "") + ("i" if entry.is_inactive else ""),
        }
        lines.append(line(cells))
    return _lines(lines, fit)


def _swiss_manager(roster: Roster, fit: Fitter) -> bytes:
    """The columns and the sheet of its template for a national list."""
    rows: list[list[int | str]] = [[*_SWISS_MANAGER]]
    for entry, name in fit.named(roster.entries, " ", 32):
        cells = {
            "ID_No": as_number(fit.number(entry)),
            "Last Name": name.surname,
            "First Name": name.given_name,
            "Sex": "F" if entry.sex == "f" else "",
            "ClubName": fit.club(entry, 35),
            "Birthday": _year_alone(entry),
            "Rtg_Nat": as_number(fit.digits(entry, "rating", _RATING_DIGITS)),
            "Fide_No": as_number(entry.fide_id),
            "Title": fit.title(entry),
        }
        rows.append([cells.get(heading, "") for heading in _SWISS_MANAGER])
    return workbook("Nat", rows)


def _sharly_chess(roster: Roster, fit: Fitter) -> bytes:
    """It has no column for a member number, and refuses a FIDE ID that occurs twice."""
    owners = Counter(entry.fide_id for entry in roster.entries if entry.fide_id)
    out = io.StringIO()
    writer = csv.writer(out)
    about = ("last_name", "first_name", "club", "year_of_birth", "gender", "title", "fide_id")
    writer.writerow([*about, f"{roster.time_control}_n", "comment"])
    writer.writerows(
        [
            name.surname,
            name.given_name,
            fit.club(entry),
            entry.birth_year,
            (entry.sex or "").upper(),
            fit.title(entry),
            fit.left_out(entry, "fide_id") if owners[entry.fide_id] > 1 else entry.fide_id,
            fit.digits(entry, "rating", _RATING_DIGITS),
            fit.number(entry),
        ]
        for entry, name in fit.named(roster.entries, ", ")
    )
    # The program guesses the encoding, and a byte order mark leaves it no doubt.
    return f"\ufeff{out.getvalue()}".encode(fit.encoding)


def _vega(roster: Roster, fit: Fitter) -> bytes:
    lines = [_VEGA]
    for entry, name in fit.named(roster.entries, ", ", 30):
        cells = {
            "NAME": name.whole,
            # With two digits, the year 2000 would read as unknown.
            "BIRTHDAY": f"0000{entry.birth_year}" if entry.birth_year else "00.00.00",
            "GENDER": entry.sex or "",
            "TITLE": fit.title(entry),
            "IDFIDE": fit.digits(entry, "fide_id", 8) or "0",
            "ELOFIDE": "0",
            "IDNAT": fit.number(entry, 8) or "0",
            "ELONAT": fit.digits(entry, "rating", _RATING_DIGITS) or "0",
            "KCOEFF": "0",
        }
        lines.append(";".join(cells.get(heading, "") for heading in _VEGA.split(";")))
    return _lines(lines, fit)


def _swiss_chess(roster: Roster, fit: Fitter) -> bytes:
    """It has no header, so its fields go by their positions."""
    lines = []
    for entry, name in fit.named(roster.entries, ",", 32):
        cells = {
            1: name.whole,
            2: fit.club(entry, 32),
            5: fit.digits(entry, "rating", _RATING_DIGITS),
            6: fit.title(entry),
            7: _year_alone(entry),
            8: fit.number(entry),
            9: entry.fide_id,
            11: "w" if entry.sex == "f" else entry.sex or "",
        }
        lines.append(";".join(f'"{cells.get(at + 1, "")}"' for at in range(_SWISS_CHESS_FIELDS)))
    return _lines(lines, fit)


class Written(NamedTuple):
    content: bytes
    players: int
    misfits: list[Misfit]


class Program(NamedTuple):
    title: str | Message
    suffix: str
    encoding: str
    """ASCII where the program's is not known, since that reads the same in all of them."""
    layout: Callable[[Roster, Fitter], bytes]
    has_national_rating: bool = True

    def write(self, roster: Roster) -> Written:
        fit = Fitter(self.encoding, is_csv=self.suffix in (".csv", ".lst"))
        return Written(self.layout(roster, fit), fit.players, list(fit.misfits))


PROGRAMS = {
    "fide": Program(msg("exchange.fide"), ".txt", "ascii", _fide, has_national_rating=False),
    "swiss-manager": Program("Swiss-Manager", ".xlsx", "utf-8", _swiss_manager),
    "sharly-chess": Program("Sharly Chess", ".csv", "utf-8", _sharly_chess),
    "vega": Program("Vega", ".csv", "ascii", _vega),
    "swiss-chess": Program("Swiss-Chess", ".lst", "cp1252", _swiss_chess),
}
