"""PGN, for chess and xiangqi. The moves are only compared, never played through."""

import re
from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple

from ratingpages.formats import words
from ratingpages.formats.cells import clocks
from ratingpages.formats.cells.plain import is_blank, tidy_name
from ratingpages.formats.cells.player_cells import fide_id
from ratingpages.formats.cells.results import Result, read_result
from ratingpages.formats.layouts.roster import Pairing, Roster
from ratingpages.formats.model import Format, Tournament
from ratingpages.formats.notes import Notes
from ratingpages.rules.games import Kind
from ratingpages.text.dates import is_unknown, seconds_of_day
from ratingpages.text.typed import excerpt

_IN_BRACES = r'[^{}\n]|\n(?![ \t]*\[\w{1,60} ?")'
"""A comment that has a brace of its own, or is never closed, ends before the next game's tags."""
_COMMENTS = (
    rf"\{{[^{{}}]*+\}}|\{{(?:{_IN_BRACES}|\{{[^{{}}]*+\}})*+\}}|\{{(?:{_IN_BRACES}|\{{)*+\}}?"
    r"|^%.*|;.*"
)
_TOKEN = re.compile(
    r'\[[ \t]*(\w{1,60})[ \t]*["“]((?:[^\n"”\\]|\\.|["”](?![ \t]*\])){0,1000}+)["”][ \t]*\]'
    rf"|({_COMMENTS})"
    r'|((?:^[ \t]*\[(?!%)|\[\w{1,60} ?["“]).*)'  # a broken tag
    r"|(?<![^\s)}])(1-0|0-1|1/2-1/2|\*)(?!\S)",
    re.MULTILINE,
)
_PLAYER_TAG = re.compile(r'\[[ \t]*(?:White|Red|Black|Event)\s{0,9}["“](?!"[^\] ])', re.IGNORECASE)
_MOVE = re.compile(r"[0-9]\.")
_COMMENT = re.compile(rf"{_COMMENTS}|\$[0-9]+", re.MULTILINE)
_FORFEIT = re.compile(
    rf"{words.PATTERNS['forfeit']}|abandoned|default"
    rf"|\b[01]f ?- ?[01]f\b|\{{ ?[-+] ?[-:/] ?[-+] ?\}}"
)
_XIANGQI = re.compile(r'\[(?:Game "Chinese Chess|Red "|Variant "xiangqi)', re.IGNORECASE)
_TELLING_MOVES = 80
"""So many characters are about ten moves."""
_DETAILS = ("", "elo", "title", "id", "fideid", "team")
_COLUMNS = ("name", "rating", "title", "id", "fide_id", "team")
_FIDE_COLUMNS = ("name", "fide_rating", *_COLUMNS[2:])
"""An Elo is FIDE's only beside a FIDE ID."""
_ORDINARY = ("", "?", "standard", "normal", "chess", "xiangqi")
"""Values of Variant."""
_ON_TIME = re.compile("time forfeit|on time", re.IGNORECASE)
_NO_MOVE = re.compile(r"[0-9]*\.+|1-0|0-1")
_SERVER = re.compile(r"lichess|chess\.com|pychess", re.IGNORECASE)
_BULLET = re.compile(r"[0-9]{1,3}(?:\+[0-3])?")
_DAY_SECONDS = 24 * 60 * 60
_UNPLAYED = ("unplayed", "forfeit", "walkover", "default", "no show")
"""Values of Termination. Not "time forfeit", which ends a game that was played."""


class Record(NamedTuple):
    """One game as the file has it."""

    row: int
    tags: dict[str, str]
    """By their names in lower case."""
    ending: str
    moves: str
    """All that follows the tags, with the comments."""


def is_pgn(text: str) -> bool:
    return bool(_PLAYER_TAG.search(text, 0, 100_000))


def _records(text: str, notes: Notes) -> Iterator[Record]:
    """A game ends with its result, or where moves or a repeated tag come before a tag."""
    tags: dict[str, str] = {}
    row = start = 1
    position = moves_from = 0
    for count, match in enumerate(_TOKEN.finditer(text)):
        name, value, comment, broken, ending = match.groups()
        between = text[position : match.start()]
        row += between.count("\n")
        position = match.end()
        if name:
            name = "white" if name.lower() == "red" else name.lower()
            is_next = _MOVE.search(between) or (between.count("\n") > 2 and "result" in tags)
            if tags and (name in tags or is_next):
                yield Record(start, tags, "", text[moves_from : match.start()])
                tags = {}
            moves_from = position
            start = start if tags else row
            tags[name] = re.sub(r"\\(.)", r"\1", value) if "\\" in value else value.strip()
        elif comment:
            row += comment.count("\n")
            if _PLAYER_TAG.search(comment) and comment.startswith("{"):
                notes.warn("tags_in_comment", row)
        elif broken:
            notes.error("pgn.tag", row, value=excerpt(broken))
        elif tags:
            yield Record(start, tags, ending, text[moves_from : match.start()])
            tags = {}
        if notes.progress and count % 20_000 == 0:
            notes.progress(position / len(text))
    if tags:
        yield Record(start, tags, "", text[moves_from:])


def read_pgn(text: str, notes: Notes) -> Tournament:
    records = list(_records(text, notes))
    if len(records) > 1 and _is_cut(records[-1]) and not _is_cut(records[-2]) and not notes.errors:
        notes.cut_off("game", records[-1].row)
    return read_records(records, "xiangqi" if _XIANGQI.search(text, 0, 100_000) else "", notes)


def _is_cut(record: Record) -> bool:
    return not (record.ending or record.moves.strip() or "result" in record.tags)


def read_records(records: list[Record], sport: str, notes: Notes) -> Tournament:
    """Read a game from each set of tags. It needs both names, and may have no result yet."""
    roster = Roster(notes)
    repeats = _Repeats(notes)
    played: Counter[bool] = Counter()
    records = _of_one_variant(records, notes)
    has_moves = any(_half_moves(record.moves) for record in records)
    for row, tags, ending, movetext in records:
        names = [tags.get(side, "") for side in ("white", "black")]
        byes = list(map(notes.is_bye, names))
        if all(byes) or any(is_blank(name) for name in names):
            notes.skip("no_names", row)
            notes.leave_out("no_names")
            continue
        result = _result(tags, ending, row, notes)
        if result is None:
            continue
        moves = "".join(_COMMENT.sub("", movetext).split()).strip("1.")
        is_forfeit = not moves and _says_forfeit(tags, movetext)
        if (is_forfeit or _is_no_show(tags, movetext, has_moves)) and result.kind is Kind.PLAYED:
            result = result._replace(kind=Kind.FORFEIT)
        if repeats.is_copy(tags, result, moves, row):
            continue
        if result.kind is Kind.PLAYED and not any(byes):
            played[bool(moves)] += 1
        event = _event(tags, names)
        seated = []
        for side in (side for side, bye in zip(("white", "black"), byes, strict=True) if not bye):
            columns = _FIDE_COLUMNS if fide_id(_tag(tags, side, "fideid")) else _COLUMNS
            cells = tuple(_tag(tags, side, detail) for detail in _DETAILS)
            seated.append(roster.mention(columns, cells, event, row))
        if len(seated) == 1:
            score = result.black if byes[0] else result.white
            result = Result(score, None, Kind.BYE)
        white, black = seated[0], seated[1] if len(seated) == 2 else None
        round_ = words.round_number(tags.get("round", ""))
        clock, day, time = _clock(tags, notes), _date(tags), _time(tags)
        board = tags.get("board", "")
        game = Pairing(white, black, result, round_, day, event, clock, row, time, board=board)
        roster.pairings.append(game)
    notes.stop_at_errors()
    if played[True] and played[False]:
        notes.guess("no_moves", None, number=played[False])
    return roster.fill(Tournament(Format.PGN, sport=sport), {})


def _of_one_variant(records: list[Record], notes: Notes) -> list[Record]:
    """The ordinary games. A file that has none gives those of its commonest variant."""
    named = [record.tags.get("variant", "").lower() for record in records]
    variants = ["" if variant in _ORDINARY else variant for variant in named]
    rated = "" if "" in variants or not records else Counter(variants).most_common(1)[0][0]
    if rated:
        first = records[variants.index(rated)]
        notes.warn("variant", first.row, variant=excerpt(first.tags["variant"]))
    if others := len(records) - variants.count(rated):
        notes.leave_out("variant", others)
    return [record for record, variant in zip(records, variants, strict=True) if variant == rated]


def _half_moves(movetext: str) -> int:
    moves = _NO_MOVE.sub(" ", _COMMENT.sub("", movetext)).replace("1/2-1/2", "")
    return len(moves.strip("* \n").split())


def _is_no_show(tags: dict[str, str], movetext: str, file_has_moves: bool) -> bool:
    """Lost on time before both sides had moved. A file with no moves at all cannot show that."""
    if not _ON_TIME.search(tags.get("termination", "")):
        return False
    if tags.get("plycount", "").isdigit():
        return tags["plycount"] in ("0", "1")
    return file_has_moves and _half_moves(movetext) < 2


def _says_forfeit(tags: dict[str, str], movetext: str) -> bool:
    """For a game with no moves. That alone proves nothing: some programs write none at all."""
    reason = words.plain(f"{tags.get('termination', '')} {movetext[:200]}")
    return bool(_FORFEIT.search(reason))


class _Repeats:
    """Finds a game that stands twice, by its players, its result and its moves."""

    def __init__(self, notes: Notes) -> None:
        self._notes = notes
        self._rows: dict[tuple[object, ...], int] = {}

    def is_copy(self, tags: dict[str, str], result: Result, moves: str, row: int) -> bool:
        """Under another round or date, a long game is only reported, and a short one is chance."""
        game = (tags["white"], tags["black"], result, moves)
        round_ = words.round_number(tags.get("round", "")) and tags["round"]
        first = self._rows.setdefault((*game, round_, _date(tags), tags.get("utctime")), row)
        if first != row and moves:
            self._notes.warn("same_game", row, other=first)
            self._notes.leave_out("duplicate")
            return True
        if len(moves) >= _TELLING_MOVES and (first := self._rows.setdefault(game, row)) != row:
            self._notes.warn("same_moves", row, other=first)
        return False


def _tag(tags: dict[str, str], side: str, detail: str) -> str:
    return tags.get(side + detail) or (tags.get(f"red{detail}", "") if side == "white" else "")


def _result(tags: dict[str, str], ending: str, row: int, notes: Notes) -> Result | None:
    names = {side: excerpt(tags[side]) for side in ("white", "black")}
    text = tags.get("result") or ending
    result = read_result(text)
    if result is None or (result.one_sided and result.white != 0.5):
        notes.error("game.result", row, value=excerpt(text), **names)
    elif ending not in ("", "*") and (last := read_result(ending)) and last.scores != result.scores:
        notes.error("pgn.two_results", row, value=excerpt(text), other=ending, **names)
    elif result.kind is Kind.PLAYED and tags.get("termination", "").lower() in _UNPLAYED:
        return result._replace(kind=Kind.FORFEIT)
    else:
        return result
    return None


def _event(tags: dict[str, str], names: list[str]) -> str:
    """A broadcast's Event tag may only repeat the round and the players."""
    event = tags.get("broadcastname") or tags.get("event", "")
    return "" if is_blank(event) or f"{names[0]} - {names[1]}" in event else tidy_name(event)


def _clock(tags: dict[str, str], notes: Notes) -> clocks.Clock:
    """PGN counts in seconds, and so does every server. People also type 90+30 for minutes."""
    text = tags.get("timecontrol", "")
    is_online = "utctime" in tags or bool(_SERVER.search(tags.get("site", "")))
    is_bullet = bool(_BULLET.fullmatch(text))
    clock = clocks.read_clock(text, in_seconds=is_online or is_bullet)
    if is_bullet and not is_online and clock != clocks.read_clock(text):
        notes.guess("seconds", "time_control", value=text)
    return clock


def _date(tags: dict[str, str]) -> str:
    names = ("date", "utcdate", "eventdate")
    dates = [tags[name] for name in names if not is_unknown(tags.get(name, ""))]
    return next((text for text in dates if "?" not in text), dates[0] if dates else "")


def _time(tags: dict[str, str]) -> int | None:
    """In UTC it may already be the next day, or still the one before."""
    time = seconds_of_day(tags.get("utctime") or tags.get("time", ""))
    day, in_utc = _date(tags), tags.get("utcdate", "")
    if time is None or "utctime" not in tags or "?" in day + in_utc or not in_utc:
        return time
    return time + _DAY_SECONDS * ((in_utc > day) - (in_utc < day))
