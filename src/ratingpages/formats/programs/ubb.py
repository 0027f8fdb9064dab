"""东萍's game records in UBB text, where each field stands as [DhtmlXQ_red]…[/DhtmlXQ_red]."""

import re
from collections.abc import Iterator

from ratingpages.formats import words
from ratingpages.formats.cells.plain import tidy_name
from ratingpages.formats.layouts.pgn import Record, read_records
from ratingpages.formats.model import Format, Tournament
from ratingpages.formats.notes import Notes

_FIELD = re.compile(r"\[DhtmlXQ_(\w{1,30})\]([^\[]*+)(\[/DhtmlXQ_)?|\[(/?)DhtmlXQ(?:HTML)?\]", re.I)
_TAGS = {"event": "event", "date": "date", "round": "round", "result": "result"}
_TAGS |= {"timerule": "timecontrol", "redrating": "whiteelo", "blackrating": "blackelo"}
_LEVEL = re.compile(r" ?\([^()]*\)$")


def read(text: str, notes: Notes) -> Tournament:
    records = [_record(row, fields) for row, fields in _games(text, notes)]
    tournament = read_records(records, "xiangqi", notes)
    tournament.format = Format.UBB
    return tournament


def _games(text: str, notes: Notes) -> Iterator[tuple[int, dict[str, str]]]:
    """A game ends with its closing tag, or where one of its fields comes again."""
    fields: dict[str, str] = {}
    start, row, position, is_open = 1, 1, 0, False
    for match in _FIELD.finditer(text):
        row, position = row + text.count("\n", position, match.start()), match.start()
        name, value, is_closed, slash = match.groups()
        if fields and (not name or name.lower() in fields):
            yield start, fields
            fields = {}
        if not name:
            is_open = not slash
        elif is_closed:
            start = start if fields else row
            fields[name.lower()] = value.strip()
    if is_open:
        notes.cut_off("game", row)
    if fields:
        yield start, fields


def _record(row: int, fields: dict[str, str]) -> Record:
    tags = {tag: fields[field] for field, tag in _TAGS.items() if fields.get(field)}
    if tags.get("date", "").startswith("0000"):
        del tags["date"]
    for side, colour in (("red", "white"), ("black", "black")):
        team, name = _team_and_name(fields.get(side, ""), fields.get(f"{side}team", ""))
        tags[colour], tags[f"{colour}team"] = fields.get(f"{side}name") or name, team
    return Record(row, tags, "", fields.get("movelist", ""))


def _team_and_name(text: str, team: str) -> tuple[str, str]:
    """From `team name (level)`. A Chinese name has no space, unless it is padded to three."""
    text = _LEVEL.sub("", tidy_name(text) if len(text) <= 3 else text[:300].strip())
    if team:
        return team, text.removeprefix(f"{team} ")
    first, *rest = text.split(maxsplit=1) or [""]
    return (first, rest[0]) if rest and words.CHINESE.search(first) else ("", text)
