"""Swiss crosstables, by rank or by start number, and the Chinese 成绩表: a cell for each round."""

import re
from collections import Counter
from itertools import pairwise

from ratingpages.formats.account import some_of
from ratingpages.formats.cells.plain import tidy_name
from ratingpages.formats.cells.results import looks_like_date
from ratingpages.formats.cells.round_cells import (
    EMPTY,
    Mark,
    Notation,
    RoundCell,
    colours_of,
    find_notation,
    has_letters_for_results,
    read_round_cell,
    read_word,
    with_digits_for_letters,
)
from ratingpages.formats.layouts.crosstable import CrossHeader, CrossRow, numberings
from ratingpages.formats.layouts.cut_off import refuse_if_cut
from ratingpages.formats.layouts.sides import (
    GameHalf,
    GameHalves,
    index_by_number,
    pair_up,
    round_error,
)
from ratingpages.formats.model import Format, Game, Tournament
from ratingpages.formats.notes import Notes
from ratingpages.rules.games import Kind
from ratingpages.text.typed import clean, excerpt

_Entries = list[dict[int, RoundCell]]
"""For each line, its entries by round."""
_UNPAIRED = (EMPTY, RoundCell(None, "", 0.0))
_SIGN_FIRST = re.compile(r"[+=] ?[A-Za-z]?[0-9]+|[-+=] *[0-9]+ ?[A-Za-z]")
_ONLY_POINTS = re.compile(r"[-+=½]|[0-3](?:[.,][05])?")
_TWO_NUMBERS = re.compile(r"^([0-9]{1,4})[ /:(（]([0-9]{1,4})[)）]?$")


def read_swiss(lines: list[CrossRow], header: CrossHeader, notes: Notes) -> Tournament:
    """Read an opponent and a result from each round's cells. Both sides of a game must agree."""
    texts = _opponents_first(_texts(lines, header))
    if has_letters_for_results({text for row in texts for text in row.values()}):
        texts = [{r: with_digits_for_letters(text) for r, text in row.items()} for row in texts]
    written = {text for row in texts for text in row.values()} - {""}
    if written and all(_ONLY_POINTS.fullmatch(text) for text in written):
        notes.refuse("instead.places")
    signs_first = any(_SIGN_FIRST.fullmatch(clean(text)) for text in written)
    entries = _entries(lines, texts, signs_first, notes)
    numbering = _numbering(lines, entries, header, notes)
    entries = _per_round(entries, numbering)
    notation = find_notation(_pairs(entries, numbering), header.is_chinese, signs_first)
    notation.explain(notes)
    dummy = _dummy_number(entries, numbering, notation, header)
    _check_rows(lines, entries, numbering, dummy, notes)

    real = [index for index, line in enumerate(lines) if not line.is_dummy]
    renumbered = {index: position for position, index in enumerate(real)}
    opponents = {number: renumbered.get(index) for number, index in numbering.items()}
    if dummy:
        notes.warn("dummy", None, number=dummy)
        opponents[dummy] = None
    colours = colours_of({cell.colour for row in entries for cell in row.values()} - {""})
    players = [lines[index].player for index in real]
    sides: list[GameHalves] = [{} for _ in real]
    for index, player, halves in zip(real, players, sides, strict=True):
        for round_, entry in entries[index].items():
            text = texts[index][round_]
            scored = notation.score(entry.mark)
            if entry.opponent is not None and entry.opponent not in opponents:
                round_error("side.no_such_opponent", player, round_, notes, number=entry.opponent)
            elif entry.colour and entry.colour not in colours:
                round_error("side.unreadable", player, round_, notes, value=text)
            elif scored is None:
                round_error("side.not_a_score", player, round_, notes, value=text)
            else:
                opponent = None if entry.opponent is None else opponents[entry.opponent]
                score, kind = scored
                if opponent is None:
                    kind = Kind.BYE
                    is_win = score is None and header.is_chinese and not entry.is_word
                    score = 1.0 if is_win else score
                elif entry.forfeit and score is not None:
                    kind = Kind.FORFEIT
                points = entry.mark if isinstance(entry.mark, float) else None
                colour = colours.get(entry.colour, "")
                halves[round_] = GameHalf(opponent, colour, score, kind, round_, text, points)
    event = pair_up(Format.SWISS, players, sides, notes, notation.scale)
    _check_rounds(event.games, len(players), notes)
    return event


def _check_rounds(games: list[Game], players: int, notes: Notes) -> None:
    """A round without pairings before a later one, or with points for many, has lost a column."""
    paired = {game.round or 0 for game in games if game.black is not None}
    byes = Counter(game.round or 0 for game in games if game.black is None)
    for round_ in range(1, max(paired | byes.keys(), default=0) + 1):
        is_gap = round_ < max(paired, default=0)
        if round_ not in paired and (is_gap or byes[round_] * 2 >= players):
            notes.warn("lost_round", None, round=round_)


def _texts(lines: list[CrossRow], header: CrossHeader) -> list[dict[int, str]]:
    """Each round as one text, however many cells it has, with a name as its player's number."""
    numbers = {
        lines[index].player.name: str(number)
        for number, index in numberings(lines, header)[0].items()
    }
    if len(numbers) < len(lines):
        numbers = {}

    def joined(round_: int, cells: list[str]) -> str:
        if len(cells) == 1:
            return cells[0]
        cells = [numbers.get(tidy_name(cell), cell) for cell in cells]
        parts = {
            header.parts[column]: cell
            for column, cell in zip(header.spans[round_], cells, strict=False)
            if column in header.parts
        }
        if "opponent" not in parts:
            text = " ".join(filter(None, cells))
            return f"-{text}" if len(cells) == 2 and not cells[0] and text.isdigit() else text
        mark = parts.get("mark", parts.get("total", ""))
        colour = parts.get("colour", "").strip("-")
        if parts["opponent"].strip("-0 "):
            return " ".join(filter(None, (parts["opponent"], colour, mark)))
        return f"-{mark}" if mark else ""

    return [{r: joined(r, cells) for r, cells in line.cells.items()} for line in lines]


def _opponents_first(texts: list[dict[int, str]]) -> list[dict[int, str]]:
    """Turn 2/12 into 12/2 where all the first numbers are too small to be the opponents."""
    pairs = [match for row in texts for t in row.values() if (match := _TWO_NUMBERS.fullmatch(t))]
    if any(int(pair[1]) > 3 for pair in pairs) or not any(int(pair[2]) > 3 for pair in pairs):
        return texts
    return [{r: _TWO_NUMBERS.sub(r"\2/\1", text) for r, text in row.items()} for row in texts]


def _entries(
    lines: list[CrossRow], texts: list[dict[int, str]], signs_first: bool, notes: Notes
) -> _Entries:
    """A word is no game. If an opponent points back at it, the sides will be found to disagree."""
    entries: _Entries = []
    taken: dict[str, None] = {}
    for line, row in zip(lines, texts, strict=True):
        entries.append({})
        for round_, text in row.items():
            entry = read_round_cell(text, signs_first) if text and not line.is_dummy else EMPTY
            if entry is None and (entry := read_word(text)):
                taken[excerpt(text)] = None
            if entry is None:
                key = "side.as_date" if looks_like_date(text) else "side.unreadable"
                round_error(key, line.player, round_, notes, value=excerpt(text))
            elif entry not in _UNPAIRED:
                entries[-1][round_] = entry
    if taken:
        notes.guess("no_game", None, words=some_of(list(taken)))
    return entries


def _opponents_cell(
    entries: _Entries, numbering: dict[int, int], index: int, round_: int
) -> RoundCell | None:
    """The opponent's entry, if it leads back."""
    opponent = numbering.get(entries[index][round_].opponent or 0)
    theirs = None if opponent is None or opponent == index else entries[opponent].get(round_)
    return theirs if theirs and numbering.get(theirs.opponent or 0) == index else None


def _pairs(entries: _Entries, numbering: dict[int, int]) -> list[tuple[Mark, Mark]]:
    return [
        (entry.mark, theirs.mark)
        for index, row in enumerate(entries)
        for round_, entry in row.items()
        if (theirs := _opponents_cell(entries, numbering, index, round_))
    ]


def _numbering(
    lines: list[CrossRow], entries: _Entries, header: CrossHeader, notes: Notes
) -> dict[int, int]:
    """The way of numbering the lines under which most opponents lead back."""
    columns = header.columns
    if "number" in columns and columns["number"] <= columns.get("place", columns["number"]):
        index_by_number([line.player for line in lines], notes)
    return max(numberings(lines, header), key=lambda way: len(_pairs(entries, way)))


def _check_rows(
    lines: list[CrossRow],
    entries: _Entries,
    numbering: dict[int, int],
    dummy: int | None,
    notes: Notes,
) -> None:
    """A table that was sorted or cut off gets one message, not one for each game."""
    opponents = [
        {
            round_: None if entry.opponent == dummy else entry.opponent
            for round_, entry in row.items()
        }
        for row in entries
    ]
    named = [number for row in opponents for number in row.values() if number]
    returned = len(_pairs(entries, numbering))
    if returned * 2 >= sum(map(numbering.__contains__, named)) and not lines[-1].is_dummy:
        numbers = sorted(numbering, key=numbering.__getitem__)
        refuse_if_cut(lines[-1].player, numbers, opponents, notes)
    notes.stop_at_errors()
    if len(named) >= 12 and returned * 2 < len(named):
        notes.refuse("side.reordered")


def _per_round(entries: _Entries, numbering: dict[int, int]) -> _Entries:
    """The entries with each round's own points, where the table keeps a running total."""
    marks = [[e.mark for e in row.values() if isinstance(e.mark, float)] for row in entries]
    if any(later < earlier for row in marks for earlier, later in pairwise(row)):
        return entries
    steps: _Entries = []
    for row in entries:
        steps.append({})
        total = 0.0
        for round_, entry in sorted(row.items()):
            steps[-1][round_] = entry
            if isinstance(entry.mark, float):
                steps[-1][round_], total = entry._replace(mark=entry.mark - total), entry.mark

    def whole_games(candidate: _Entries) -> int:
        pairs = _pairs(candidate, numbering)
        notation = find_notation(pairs, is_chinese=True)
        scores = [[(notation.score(mark) or (0,))[0] or 0 for mark in pair] for pair in pairs]
        return sum(sum(pair) == 1 for pair in scores)

    return max(entries, steps, key=whole_games)


def _dummy_number(
    entries: _Entries, numbering: dict[int, int], notation: Notation, header: CrossHeader
) -> int | None:
    """The number one past the field, if it stands for a bye: it never scores or meets two."""
    dummy = max(numbering, default=0) + 1
    met = [(r, entry) for row in entries for r, entry in row.items() if entry.opponent == dummy]
    if not met or len(dict(met)) < len(met):
        return None
    if not header.is_chinese and any(entry.colour for _, entry in met):
        return None
    scores = [notation.score(entry.mark) for _, entry in met]
    return dummy if all(score and score[0] in (1, None) for score in scores) else None
