"""US Chess's crosstable, which has two lines for its header and for each player."""

import re

from ratingpages.formats.containers.table import HEADER_DEPTH, Row, Sheet

_SECOND_HEADING = re.compile(r"US ?C(?:F|hess) ID\b.*\bRtg", re.IGNORECASE)
_RATING_BEFORE = re.compile(r"R: *([0-9]{1,4})")
_FIRST_ROUND = 3


def on_single_lines(sheet: Sheet) -> Sheet:
    """The same table with one row a player. Any other sheet stays as it is.

    A player's second line has the state, `ID / R: before ->after`, and each round's colour.
    """
    rows = sheet.rows
    headings = (row.cell(1)[:80] for row in rows[:HEADER_DEPTH])
    top = next((at for at, text in enumerate(headings) if _SECOND_HEADING.match(text)), 0)
    if not top:
        return sheet
    rounds = [f"Round {cell}" for cell in rows[top].cells[_FIRST_ROUND:] if cell]
    header = Row(rows[top - 1].number, ["No", "Name", "Pts", *rounds, "Rtg", "State", "ID"])
    lines, end = [*rows[: top - 1], header], _FIRST_ROUND + len(rounds)
    for row in rows[top + 1 :]:
        above = lines[-1]
        if row.cell(0).isdigit():
            lines.append(Row(row.number, [row.cell(at) for at in range(end)]))
        elif above.cell(0).isdigit() and len(above.cells) == end and "/" in row.cell(1):
            for at in range(_FIRST_ROUND, end):
                if row.cell(at) in ("W", "B") and above.cells[at][-1:].isdigit():
                    above.cells[at] += " " + row.cell(at)
            rating = _RATING_BEFORE.search(row.cell(1))
            member_id = row.cell(1).partition("/")[0].strip()
            above.cells.extend([rating[1] if rating else "", row.cell(0), member_id])
        elif row.cells == rows[top].cells:
            lines.append(Row(row.number, header.cells))
        elif row.cells != rows[top - 1].cells:
            lines.append(row)
    return sheet._replace(rows=lines)
