"""FIDE's tournament report file (TRF), in the editions of 2016 and 2026."""

import re

from ratingpages.formats.cells import clocks
from ratingpages.formats.cells.days import fit_rounds, settle_dates
from ratingpages.formats.cells.plain import tidy_name, whole
from ratingpages.formats.cells.player_cells import member_number, read_player
from ratingpages.formats.facts import rating_and_index
from ratingpages.formats.layouts.cut_off import Opponents, refuse_if_cut
from ratingpages.formats.layouts.sides import (
    GameHalf,
    GameHalves,
    add_schedule,
    index_by_number,
    pair_up,
    round_error,
)
from ratingpages.formats.model import Format, Player, Scale, Tournament
from ratingpages.formats.notes import Notes
from ratingpages.rules.games import Kind
from ratingpages.text.dates import ORDERS, is_unknown
from ratingpages.text.typed import decimal, excerpt

# The fields of record 001, by their first and last column, counted from 1.
_FIELDS = {
    "number": (5, 8),
    "sex": (10, 10),
    "title": (11, 13),
    "name": (15, 47),
    "fide_rating": (49, 52),
    "federation": (54, 56),
    "fide_id": (58, 68),
    "birth_year": (70, 79),
    "points": (81, 84),
    "place": (86, 89),
}
_GAPS = (4, 9, 14, 48, 53, 57, 69, 80, 85, 90)
_NAME_END = _FIELDS["name"][1]
_FIRST_ROUND, _ROUND_WIDTH = 91, 10
_ROUND = re.compile(r"([ 0-9]{3}[0-9]| {4}) ([-wb ]) ([-+01=wdlhfuz *])  ")
_RESULTS: dict[str, tuple[float | None, Kind]] = {
    "1": (1, Kind.PLAYED),
    "=": (0.5, Kind.PLAYED),
    "0": (0, Kind.PLAYED),
    "+": (1, Kind.FORFEIT),
    "-": (0, Kind.FORFEIT),
    "w": (1, Kind.NOT_RATED),
    "d": (0.5, Kind.NOT_RATED),
    "l": (0, Kind.NOT_RATED),
    "f": (1, Kind.BYE),
    "u": (1, Kind.BYE),
    "h": (0.5, Kind.BYE),
    "z": (0, Kind.BYE),
    " ": (None, Kind.OPEN),
    "*": (None, Kind.OPEN),
}
# A team's record: the columns of its name, and the first of its members' start numbers.
_TEAMS = {"013": (5, 36, 37), "310": (9, 40, 74)}
# Record 162 gives points by these letters, and each result is worth the points of one of them.
_USUAL_POINTS = {"w": 1.0, "d": 0.5, "l": 0.0, "a": 0.0}
_WORTH = dict(zip("1w+f=dh0l-zu", "wwwwdddllaap", strict=True))
_READ = {"001", "012", "042", "052", "062", "122", "132", "162", "222", "###", *_TEAMS}
_RECORD = re.compile(r"(?:[0-9]{3}|[A-Z]{3})(?: |$)|###")
_PLAYER_RECORD = re.compile(r"^ {0,8}001[ \t]+[0-9]{1,4}[ \t].{30}", re.MULTILINE)
_HEADER_RECORD = re.compile(r"^0[1-9]2 ", re.MULTILINE)


def is_trf(text: str) -> bool:
    players = len(_PLAYER_RECORD.findall(text, 0, 200_000)) if "001" in text else 0
    return players > 1 or bool(_HEADER_RECORD.match(text) and text.startswith("012"))


def read_trf(text: str, notes: Notes) -> Tournament:
    """Read the players from the fixed columns of record 001. Both sides of a game must agree."""
    records: dict[str, list[tuple[int, str]]] = {}
    for row, line in enumerate(text.split("\n"), 1):
        line = line.strip()
        if _RECORD.match(line) or line.startswith("001\t"):
            records.setdefault(line[:3], []).append((row, line))
            notes.check_players(len(records.get("001", ())))
        elif line:
            notes.skip("record", row, routine=True, text=excerpt(line))

    def header(code: str) -> str:
        return records[code][0][1][4:].strip() if code in records else ""

    lines = [(row, _aligned(line, row, notes)) for row, line in records.get("001", [])]
    announced = whole(header("062"))
    if notes.errors and notes.errors[0].row == text.count("\n") + 1 and len(lines) > 1:
        notes.cut_off("file", lines[-1][0])
    notes.stop_at_errors()
    players = [read_player(_cells(line), row, notes) for row, line in lines]
    if players:
        numbers = [player.number or 0 for player in players]
        refuse_if_cut(
            players[-1], numbers, [_opponents(line) for _, line in lines], notes, announced
        )
    indices = index_by_number(players, notes)
    points = _points(header("162"))
    national = _add_national_ratings(records, players, indices, notes)
    notes.account.unused_records = sorted(records.keys() - _READ - {national})
    sides = [
        _sides(line, player, indices, points, notes)
        for (_, line), player in zip(notes.through(lines), players, strict=True)
    ]
    if announced and announced > len(players):
        notes.warn("player_count", records["062"][0][0], announced=announced, found=len(players))
    _settle_blank_results(sides)
    worth = points or _USUAL_POINTS
    event = pair_up(Format.TRF, players, sides, notes, Scale(worth["w"], worth["d"], worth["l"]))
    event.name = " ".join(header("012").split())
    clock = clocks.read_clock(header("222"), in_seconds=True)
    if not clock.control and clocks.from_words(header("122")):
        clock = clocks.read_clock(header("122"))

    for code, (first, last, members) in _TEAMS.items():
        for _, line in records.get(code, []):
            for number in map(whole, line[members - 1 :].split()):
                if number in indices:
                    players[indices[number]].team = tidy_name(line[first - 1 : last])

    calendar_row, calendar = records.get("132", [(None, "")])[0]
    rounds = [text.strip() for text in _rounds(calendar)]
    dated = [text for text in dict.fromkeys(rounds) if not is_unknown(text)]
    start, end = header("042"), header("052")
    orders = list(ORDERS)
    if is_unknown(start):
        days = settle_dates(dict.fromkeys(dated, calendar_row), notes)
    else:
        days, orders = fit_rounds(start, end, dated, notes.date_order)
        if dated and not days:
            notes.warn("round_dates", calendar_row)
    round_days = {number: days[text] for number, text in enumerate(rounds, 1) if text in days}
    rows = {header(code): records[code][0][0] for code in ("042", "052") if code in records}
    days = settle_dates(rows, notes, (start, end), orders)
    add_schedule(event, days.get(start), days.get(end), round_days, clock)
    return event


def _points(record: str) -> dict[str, float]:
    """Record 162, such as `W 3.0  D 1.0`. Unless it says otherwise, a bye (P) is a win."""
    found = re.findall(r"([wdlap]) *([0-9]{1,2}(?:[.,][0-9]{1,2})?)", record.lower())
    points = _USUAL_POINTS | {letter: decimal(number) or 0.0 for letter, number in found}
    return {"p": points["w"]} | points if found else {}


def _add_national_ratings(
    records: dict[str, list[tuple[int, str]]],
    players: list[Player],
    indices: dict[int, int],
    notes: Notes,
) -> str | None:
    """Read the records that begin with a federation's code, and return the code that was used.

    Germany's are the DWZ. Another federation's are the ratings if nobody has one from FIDE.
    """
    codes = [code for code in records if re.fullmatch("(?!XX|BB)[A-Z]{3}", code)]
    has_fide = any(player.rating for player in players)
    code = "GER" if "GER" in codes else codes[0] if len(codes) == 1 and not has_fide else None
    first, last = _FIELDS["fide_rating"]
    for row, line in records.get(code or "", []):
        cells = _cells(line)
        if (number := whole(cells["number"])) not in indices:
            notes.skip("no_player", row, routine=True, text=excerpt(line))
            continue
        player = players[indices[number]]
        try:
            if line[first - 2 : first - 1].strip() or line[last : last + 1].strip():
                raise ValueError(line)
            rating = rating_and_index(cells["fide_rating"])[0] or None
        except ValueError:
            notes.error("trf.columns", row)
            continue
        if rating:
            player.facts["dwz" if code == "GER" else "rating"] = rating
        if code != "GER":
            player.rating = rating
        if member_number(cells["fide_id"]):  # Here these columns hold the federation's own ID.
            player.id = cells["fide_id"]
    return code


def _settle_blank_results(sides: list[GameHalves]) -> None:
    """A blank result means absent where the other side has a forfeit. Two blanks are still open."""
    for entries in sides:
        for round_, side in entries.items():
            if side.kind is Kind.OPEN and side.opponent is not None:
                theirs = sides[side.opponent].get(round_)
                if theirs and theirs.kind is Kind.FORFEIT:
                    entries[round_] = side._replace(score=0, kind=Kind.FORFEIT)


def _is_aligned(line: str) -> bool:
    return (
        all(line[gap - 1 : gap] in ("", " ") for gap in _GAPS)
        and bool(re.fullmatch(r" *[0-9]+ *", line[4:8]))
        and bool(re.fullmatch(r" *(?:[0-9]*(?:[.,][0-9]+)?|-)", line[80:84].rstrip()))
        and bool(re.fullmatch(r"[ 0-9]*", line[85:89]))
        and bool(line[14:_NAME_END].strip())
    )


def _aligned(line: str, row: int, notes: Notes) -> str:
    """The line with its fields in their columns.

    Some programs count a name's width in bytes, so that ü or 王 leaves the line short.
    """
    wide = sum(not character.isascii() for character in line[14:_NAME_END])
    fits = []
    for missing in range(2 * wide + 1):
        end = _NAME_END - missing
        padded = line[:end] + " " * missing + line[end:]
        if _is_aligned(padded):
            if all(_ROUND.fullmatch(entry.lower()) for entry in _rounds(padded)):
                return padded
            fits.append(padded)
    if not fits:
        notes.error("trf.columns", row)
    return fits[0] if fits else line


def _rounds(line: str) -> list[str]:
    starts = range(_FIRST_ROUND, len(line), _ROUND_WIDTH)
    return [line[start : start + _ROUND_WIDTH].ljust(_ROUND_WIDTH) for start in starts]


def _opponents(line: str) -> Opponents:
    return {round_: whole(entry[:4].strip()) for round_, entry in enumerate(_rounds(line), 1)}


def _cells(line: str) -> dict[str, str]:
    return {field: line[first - 1 : last].strip() for field, (first, last) in _FIELDS.items()}


def _sides(
    line: str, player: Player, indices: dict[int, int], points: dict[str, float], notes: Notes
) -> GameHalves:
    sides: GameHalves = {}
    for round_, entry in enumerate(_rounds(line), 1):
        text = entry.strip()
        match = _ROUND.fullmatch(entry.lower())
        number = whole(match[1]) if match else None
        if not match or (number is None and match[1].strip()):
            round_error("trf.round", player, round_, notes, value=text)
            continue
        score, kind = _RESULTS["-" if match[3] == "z" and number else match[3]]
        worth = points.get(_WORTH.get(match[3], ""))
        if match[3] == "u" and worth is not None and worth < points["w"]:
            score = 0.5 if worth else 0
        if not number:
            if score is not None:
                sides[round_] = GameHalf(None, "", score, Kind.BYE, round_, text, worth)
        elif number not in indices:
            round_error("side.no_such_opponent", player, round_, notes, number=number)
        elif kind is Kind.BYE:
            round_error("trf.round", player, round_, notes, value=text)
        else:
            colour = match[2].strip("- ")
            sides[round_] = GameHalf(indices[number], colour, score, kind, round_, text, worth)
    return sides
