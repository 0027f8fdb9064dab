"""US Chess's crosstable, which has two lines for its header and two or three for each player."""

import re
from collections.abc import Iterator

from ratingpages.formats.containers.table import HEADER_DEPTH, Row, Sheet

_SECOND_HEADING = re.compile(r"US ?C(?:F|hess) ID\b.{0,80}\bRtg", re.IGNORECASE)
_RATING_BEFORE = re.compile(r"(?:[A-Z]{1,2} ?:)?(.*?)(?:P ?[0-9]+)? ?(?:->|$)", re.IGNORECASE)
_FURTHER_RATING = re.compile(r"[A-Z]{1,2} ?:", re.IGNORECASE)
_EVENT = re.compile(r"Event (.+?) ?\([0-9]{12}\)")
_SECTION = re.compile(r"Section [0-9]+ - (.+)")
_DAYS = re.compile(r"(?:Event|Section) Date\(s\) ?(.+)")
_CONTROLS = {"Q:": "rapid", "B:": "blitz"}
_FIRST_ROUND = 3
_LONGEST_TEXT = 300


def is_crosstable(text: str) -> bool:
    return bool(_SECOND_HEADING.search(text))


def _is_second_heading(row: Row) -> bool:
    return len(row.cells) > 1 and bool(_SECOND_HEADING.match(row.cells[1], 0, 80))


def _plain(text: str) -> str:
    return " ".join(text[:_LONGEST_TEXT].split())


def sections(sheet: Sheet) -> list[Sheet]:
    """A sheet for each section, with one row a player. Any other sheet stays as it is."""
    if not any(map(_is_second_heading, sheet.rows[1:HEADER_DEPTH])):
        return [sheet]
    found = [
        Sheet(name or sheet.name, [*titles, *_control(rows), *_on_single_lines(rows)])
        for name, titles, rows in _cut_at_sections(sheet.rows)
    ]
    return found if found[1:] else [sheet._replace(rows=found[0].rows)]


def _cut_at_sections(rows: list[Row]) -> Iterator[tuple[str, list[Row], list[Row]]]:
    """Each section's name and rows, and its title and days as the readers know them."""
    event = section = days = ""
    start, has_table = 0, False

    def titles() -> list[Row]:
        texts = ", ".join(filter(None, (event, section))), days and f"Date: {days}"
        return [Row(0, [text]) for text in texts if text]

    for at, row in enumerate(rows):
        text = _plain(row.text)
        has_table |= _is_second_heading(row)
        if has_table and (_EVENT.match(text) or _SECTION.match(text)):
            yield section, titles(), rows[start:at]
            start, has_table = at, False
        if match := _EVENT.match(text):
            event = match[1]
        elif match := _SECTION.match(text):
            section = match[1]
        elif match := _DAYS.match(text):
            days = match[1]
    yield section, titles(), rows[start:]


def _control(rows: list[Row]) -> list[Row]:
    """A section that is rated only as quick or as blitz was played so."""
    letters = {row.cell(1).partition("/")[2].strip()[:2] for row in rows if "->" in row.cell(1)}
    controls = [] if "R:" in letters else sorted(letters & _CONTROLS.keys())
    return [Row(0, [f"Time control: {_CONTROLS[letter]}"]) for letter in controls[:1]]


def _on_single_lines(rows: list[Row]) -> list[Row]:
    """A player's second line has the state, `ID / R: before ->after`, and each round's colour.

    In a dual-rated event a third line has the quick rating. The column `US Chess` gets both whole.
    """
    top = next((at for at, row in enumerate(rows) if _is_second_heading(row)), 0)
    if not top:
        return rows
    rounds = [f"Round {cell}" for cell in rows[top].cells[_FIRST_ROUND:] if cell]
    headings = ["No", "Name", "Pts", *rounds, "Rtg", "State", "ID", "US Chess"]
    lines, end = [*rows[: top - 1], Row(rows[top - 1].number, headings)], _FIRST_ROUND + len(rounds)
    for row in rows[top + 1 :]:
        above, text = lines[-1], _plain(row.cell(1))
        is_player = above.cell(0).isdigit()
        if row.cell(0).isdigit():
            lines.append(Row(row.number, [row.cell(at) for at in range(end)]))
        elif is_player and len(above.cells) == end and "/" in text:
            for at in range(_FIRST_ROUND, end):
                colour = row.cell(at).upper()
                if colour in ("W", "B") and above.cells[at][-1:].isdigit():
                    above.cells[at] += " " + colour
            member_id, _, ratings = map(str.strip, text.partition("/"))
            before = _RATING_BEFORE.match(ratings)
            above.cells.extend(
                [before[1].strip() if before else "", row.cell(0), member_id, ratings]
            )
        elif is_player and len(above.cells) == len(headings) and _FURTHER_RATING.match(text):
            above.cells[-1] = _plain(f"{above.cells[-1]} {text}")
        elif row.cells == rows[top].cells:
            lines.append(Row(row.number, headings))
        elif row.cells != rows[top - 1].cells:
            lines.append(row)
    return lines
