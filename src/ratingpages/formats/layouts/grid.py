"""Round-robin grids: a column for each opponent, and one or more results in each cell."""

import re

from ratingpages.formats.cells.results import looks_like_date
from ratingpages.formats.cells.round_cells import find_notation, read_marks, read_round_cell
from ratingpages.formats.layouts.crosstable import CrossHeader, CrossRow, numberings
from ratingpages.formats.layouts.sides import GameHalf, GameHalves, pair_up
from ratingpages.formats.model import Format, Tournament
from ratingpages.formats.notes import Notes
from ratingpages.text.messages import msg
from ratingpages.text.typed import excerpt

_SCORE = re.compile(r"[0-9½+胜和负]")


def is_grid(lines: list[CrossRow], header: CrossHeader) -> bool:
    """Under bare numbers, a grid has only results, where a Swiss table has opponents too."""
    if header.named_rounds or header.parts:
        return False
    if len(lines) == len(header.spans) and any(
        all(is_diagonal(lines[index].cells.get(number)) for number, index in way.items())
        for way in numberings(lines, header)
    ):
        return True
    texts = [" ".join(cells).strip() for line in lines for cells in line.cells.values()]
    entries = [
        read_round_cell(text) for text in texts if _SCORE.search(text) and not read_marks(text)
    ]
    return sum(bool(entry and entry.opponent) for entry in entries) * 10 < len(texts)


def is_diagonal(cells: list[str] | None) -> bool:
    return cells is not None and not _SCORE.search("".join(cells))


def read_grid(lines: list[CrossRow], header: CrossHeader, notes: Notes) -> Tournament:
    """Read a square grid with an empty diagonal. Its games have neither rounds nor colours."""
    if len(lines) != len(header.spans):
        surplus = [number for number in header.spans if number > len(lines)]
        are_unused = all(is_diagonal(line.cells[number]) for number in surplus for line in lines)
        if len(surplus) > 1 and not are_unused:
            notes.cut_off("table", lines[-1].player.row, name=lines[-1].player.name)
        if len(lines) > len(header.spans) or not are_unused:
            notes.refuse("grid.size", columns=len(header.spans), players=len(lines))
    numbering = max(
        numberings(lines, header),
        key=lambda way: sum(is_diagonal(lines[i].cells.get(n)) for n, i in way.items()),
    )
    if not numbering.keys() <= header.spans.keys() or len(numbering) < len(lines):
        notes.refuse("grid.size", columns=len(header.spans), players=len(lines))
    real = [index for index, line in enumerate(lines) if not line.is_dummy]
    players = [lines[index].player for index in real]
    columns = {index: number for number, index in numbering.items()}

    texts: dict[tuple[int, int], str] = {}
    marks: dict[tuple[int, int, int], float | str] = {}
    for index, player in enumerate(players):
        for other, opponent in enumerate(players):
            cells = lines[real[index]].cells[columns[real[other]]]
            text = texts[index, other] = " ".join(filter(None, cells))
            if index == other:
                if not is_diagonal(cells):
                    notes.error("grid.diagonal", player.row, name=player.name)
            elif (found := read_marks(text)) is None:
                key = "side.as_date" if looks_like_date(text) else "side.not_a_score"
                pair = msg("formats.side.against", name=player.name, other=opponent.name)
                notes.error(key, player.row, who=pair, value=excerpt(text))
            else:
                marks |= {(index, other, leg): mark for leg, mark in enumerate(found)}
    notes.stop_at_errors()

    pairs = [(mark, marks.get((other, index, leg))) for (index, other, leg), mark in marks.items()]
    notation = find_notation(pairs, header.is_chinese)
    if notation.scale.win > 1 and not header.is_chinese:
        notes.warn("scale", None, win=notation.scale.win)
    notation.explain(notes)
    sides: list[GameHalves] = [{} for _ in players]
    for (index, other, leg), mark in marks.items():
        if scored := notation.score(mark):
            points = mark if isinstance(mark, float) else None
            side = GameHalf(other, "", *scored, None, texts[index, other], points)
            sides[index][min(index, other), max(index, other), leg] = side
        else:
            pair = msg("formats.side.against", name=players[index].name, other=players[other].name)
            notes.error("side.not_a_score", players[index].row, who=pair, value=texts[index, other])
    return pair_up(Format.ROUND_ROBIN, players, sides, notes, notation.scale)
