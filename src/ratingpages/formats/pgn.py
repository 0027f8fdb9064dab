"""PGN, for chess and xiangqi. Only the tags are read, and the result that ends the moves."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from ratingpages.formats import clocks, words
from ratingpages.formats.model import Format, Kind, Tournament
from ratingpages.formats.notes import Notes
from ratingpages.formats.people import is_blank, tidy_name
from ratingpages.formats.results import Result, read_result
from ratingpages.formats.roster import Pairing, Roster
from ratingpages.text.dates import is_unknown
from ratingpages.text.typed import excerpt

_TOKEN = re.compile(
    r'\[[ \t]*(\w{1,60})[ \t]*["“]((?:[^\n"”\\]|\\.|["”](?![ \t]*\])){0,1000}+)["”][ \t]*\]'
    r"|(\{[^{}]*+\}|^%.*|;.*)"  # comments
    r'|((?:^[ \t]*\[(?!%)|\[\w{1,60} ?["“]).*)'  # a broken tag
    r"|(?<![^\s)}])(1-0|0-1|1/2-1/2|\*)(?!\S)",
    re.MULTILINE,
)
_PLAYER_TAG = re.compile(r'\[[ \t]*(?:White|Red|Black|Event)\s{0,9}["“](?!"[^\] ])', re.IGNORECASE)
_MOVE = re.compile(r"[0-9]\.")
_DETAILS = {"": "name", "elo": "rating", "title": "title", "fideid": "fide_id", "team": "team"}
_COLUMNS = tuple(_DETAILS.values())
_UNPLAYED = ("unplayed", "forfeit", "walkover", "default", "no show")
"""Values of Termination. Not "time forfeit", which ends a game that was played."""


class _Record(NamedTuple):
    row: int
    tags: dict[str, str]
    """By their names in lower case."""
    ending: str


def is_pgn(text: str) -> bool:
    return bool(_PLAYER_TAG.search(text, 0, 100_000))


def _records(text: str, notes: Notes) -> Iterator[_Record]:
    """A game ends with its result, or where moves or a repeated tag come before a tag."""
    tags: dict[str, str] = {}
    row = start = 1
    position = 0
    for count, match in enumerate(_TOKEN.finditer(text)):
        name, value, comment, broken, ending = match.groups()
        between = text[position : match.start()]
        row += between.count("\n")
        position = match.end()
        if name:
            name = "white" if name.lower() == "red" else name.lower()
            is_next = _MOVE.search(between) or (between.count("\n") > 2 and "result" in tags)
            if tags and (name in tags or is_next):
                yield _Record(start, tags, "")
                tags = {}
            start = start if tags else row
            tags[name] = re.sub(r"\\(.)", r"\1", value) if "\\" in value else value.strip()
        elif comment:
            row += comment.count("\n")
            if _PLAYER_TAG.search(comment) and comment.startswith("{"):
                notes.warn("tags_in_comment", row)
        elif broken:
            notes.error("pgn.tag", row, value=excerpt(broken))
        elif tags:
            yield _Record(start, tags, ending)
            tags = {}
        if notes.progress and count % 20_000 == 0:
            notes.progress(position / len(text))
    if tags:
        yield _Record(start, tags, "")


def read_pgn(text: str, notes: Notes) -> Tournament:
    roster = Roster(notes)
    for row, tags, ending in _records(text.replace("\u00a0", " "), notes):
        names = [tags.get(side, "") for side in ("white", "black")]
        if any(is_blank(name) for name in names):
            notes.skip("no_names", row)
            continue
        result = _result(tags, ending, row, notes)
        if result is None:
            continue
        event = _event(tags, names)
        seated = [
            roster.mention(_COLUMNS, tuple(_tag(tags, side, t) for t in _DETAILS), event, row)
            for side, name in zip(("white", "black"), names, strict=True)
            if words.key(name) not in words.BYES
        ]
        if not seated:
            continue
        if len(seated) == 1:
            score = result.black if words.key(names[0]) in words.BYES else result.white
            result = Result(score, None, Kind.BYE)
        control = clocks.from_periods(tags["timecontrol"]) if "timecontrol" in tags else None
        roster.pairings.append(
            Pairing(
                seated[0],
                seated[1] if len(seated) == 2 else None,
                result,
                words.round_number(tags.get("round", "")),
                _date(tags),
                event,
                colours_known=True,
                control=control,
                row=row,
            )
        )
    notes.stop_at_errors()
    tournament = roster.fill(Tournament(Format.PGN), {})
    for player in tournament.players:
        if player.fide_id:
            player.rating_system = "fide"
    return tournament


def _tag(tags: dict[str, str], side: str, detail: str) -> str:
    return tags.get(side + detail) or (tags.get(f"red{detail}", "") if side == "white" else "")


def _result(tags: dict[str, str], ending: str, row: int, notes: Notes) -> Result | None:
    names = {side: excerpt(tags[side]) for side in ("white", "black")}
    text = tags.get("result") or ending
    result = read_result(text)
    if not text:
        notes.error("pgn.no_result", row, **names)
    elif result is None or (result.one_sided and result.white != 0.5):
        notes.error("game.result", row, value=excerpt(text), **names)
    elif ending not in ("", "*") and (last := read_result(ending)) and last[:2] != result[:2]:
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


def _date(tags: dict[str, str]) -> str:
    dates = [
        tags[tag] for tag in ("date", "utcdate", "eventdate") if not is_unknown(tags.get(tag, ""))
    ]
    return next((text for text in dates if "?" not in text), dates[0] if dates else "")
