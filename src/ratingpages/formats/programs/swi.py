"""SWI, the report for DWZ rating that Swiss-Chess and league programs write."""

import re
from datetime import date

from ratingpages.formats.cells import clocks
from ratingpages.formats.cells.days import settle_dates
from ratingpages.formats.cells.plain import whole
from ratingpages.formats.layouts.cut_off import Opponents, refuse_if_cut
from ratingpages.formats.layouts.sides import GameHalf, GameHalves, add_schedule, in_round, pair_up
from ratingpages.formats.model import Format, Player, Scale, Tournament
from ratingpages.formats.notes import Notes
from ratingpages.formats.programs.entrants import Card, seat
from ratingpages.formats.programs.signs import SWI_RULER
from ratingpages.rules.games import Kind
from ratingpages.text.messages import msg
from ratingpages.text.typed import excerpt

_FIELDS = {
    "n": "name",
    "v": "team",
    "l": "federation",
    "f": "fide_id",
    "p": "id",
    "g": "birth_year",
    "e": "fide_rating",
    "d": "dwz",
}
"""By their letter in the ruler."""
_COUNTS = re.compile(r"[EM][A-Z] +([0-9]{1,4}) +[0-9]")
_PLAYER = re.compile(r" *([0-9]{1,4})(\..*)")
_LABEL = re.compile(r"(Name|Ort|FIDE-Land|Datum\([SE]\)|Z\S{1,2}ge(?:\([1-3]\))?):")
_ROUND_WIDTH = 6
_ROUND = re.compile(r" ([-+:01R ])([WB: ])( *[0-9]*)")
_RESULTS: dict[str, tuple[float | None, Kind]] = {
    "1": (1, Kind.PLAYED),
    "R": (0.5, Kind.PLAYED),
    "0": (0, Kind.PLAYED),
    "+": (1, Kind.FORFEIT),
    "-": (0, Kind.FORFEIT),
    ":": (0, Kind.FORFEIT),
    " ": (None, Kind.OPEN),
}


def read(text: str, notes: Notes) -> Tournament:
    lines = [line.rstrip() for line in text.split("\n")]
    top, ruler = next((i, m[0]) for i, line in enumerate(lines) if (m := SWI_RULER.match(line)))
    end = next((i for i in range(top, len(lines)) if lines[i].startswith("###")), len(lines))
    labels = _labels(lines, end)
    span = [labels.get(f"Datum({which})", ("", None)) for which in "SE"]
    first, last = (text for text, _ in span)
    days = settle_dates(dict(span), notes, (first, last))

    ruler = ruler[ruler.index(".") :].rstrip()
    entrants, rounds = [], []
    for row, line in enumerate(lines[top + 1 : end], top + 2):
        if match := _PLAYER.fullmatch(line):
            cells = _cells(match[2], ruler, row, notes)
            cells["birth_year"] = _birth(cells.get("birth_year", ""), days.get(last))
            entrants.append(Card(int(match[1]), cells | {"number": match[1]}, row))
            rounds.append(match[2][len(ruler) + 1 :])
            notes.check_players(len(entrants))
        elif line:
            notes.skip("no_player", row, routine=True, text=excerpt(line))
    notes.stop_at_errors()
    counts = _COUNTS.match(lines[top - 1]) if top else None
    announced = int(counts[1]) if counts else 0
    if announced > len(entrants):
        notes.warn("player_count", top, announced=announced, found=len(entrants))

    players, seats = seat(entrants, notes)
    if players:
        refuse_if_cut(players[-1], list(seats), list(map(_opponents, rounds)), notes, announced)
    halves = [
        _halves(entries, players[index], seats, notes)
        for entrant, entries in zip(entrants, rounds, strict=True)
        if (index := seats[entrant.key]) is not None
    ]
    event = pair_up(Format.SWI, players, halves, notes, Scale())
    periods = [text for label, (text, _) in labels.items() if label.startswith("Z")]
    add_schedule(event, days.get(first), days.get(last), {}, clocks.read_clock(" ".join(periods)))
    heading = lines[0] if top and not _COUNTS.match(lines[0]) else ""
    event.name = " ".join((labels.get("Name", ("", None))[0] or heading).split())
    return event


def _labels(lines: list[str], start: int) -> dict[str, tuple[str, int | None]]:
    """The value and the row of each label below the players. A line may have several."""
    labels: dict[str, tuple[str, int | None]] = {}
    for row, line in enumerate(lines[start:], start + 1):
        if _LABEL.match(line):
            _, *parts = _LABEL.split(line[:300])
            for label, value in zip(parts[::2], parts[1::2], strict=True):
                labels.setdefault(label, (value.strip(), row))
    return labels


def _cells(line: str, ruler: str, row: int, notes: Notes) -> dict[str, str]:
    """The fields under the ruler's runs of letters. Both texts begin at the number's full stop."""
    if any(mark == " " != character for mark, character in zip(ruler, line, strict=False)):
        notes.error(msg("programs.swi.columns"), row)
    return {
        _FIELDS[run[0][0]]: line[run.start() : run.end()].strip()
        for run in re.finditer("[a-z]+", ruler)
        if run[0][0] in _FIELDS
    }


def _birth(text: str, last_day: date | None) -> str:
    """The year in YYYY, DDMMYYYY or DDMMYY. Nobody plays at 100, so the event gives the century."""
    if not (text.isascii() and text.isdigit() and int(text)):
        return text.strip("0")
    if len(text) == 6 and last_day:
        return str(last_day.year - (last_day.year - int(text[4:])) % 100)
    return text[4:] if len(text) == 8 else text


def _entries(rounds: str) -> dict[int, str]:
    starts = enumerate(range(0, len(rounds), _ROUND_WIDTH), 1)
    return {round_: rounds[at : at + _ROUND_WIDTH].ljust(_ROUND_WIDTH) for round_, at in starts}


def _opponents(rounds: str) -> Opponents:
    return {round_: whole(entry[3:].strip()) for round_, entry in _entries(rounds).items()}


def _halves(rounds: str, player: Player, seats: dict[int, int | None], notes: Notes) -> GameHalves:
    halves: GameHalves = {}
    for round_, entry in _entries(rounds).items():
        text, where = entry.strip(), in_round(player, round_)
        match = _ROUND.fullmatch(entry.upper())
        if not match:
            notes.error(msg("programs.swi.round", who=where, value=text), player.row)
            break
        score, kind = _RESULTS[match[1]]
        number = int(match[3].strip() or 0)
        if number and number not in seats:
            notes.error("side.no_such_opponent", player.row, who=where, number=number)
        elif number and seats[number] is not None:
            if match[2] == ":" and kind is Kind.PLAYED:
                kind = Kind.FORFEIT
            colour = match[2].strip(": ").lower()
            halves[round_] = GameHalf(seats[number], colour, score, kind, round_, text)
        elif score or number:
            halves[round_] = GameHalf(None, "", score, Kind.BYE, round_, text)
    return halves
