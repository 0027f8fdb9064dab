"""The columns of a crosstable that are about its players: name, number, points and rating."""

from collections import Counter
from collections.abc import Sequence
from itertools import pairwise

from ratingpages.formats.by_cells.table import Column, Fields, Proposal, Table
from ratingpages.formats.cells.round_cells import Mark
from ratingpages.formats.layouts.sides import SCALES
from ratingpages.text.typed import decimal

NEARLY_AS_MANY = 0.75
"""A column with this share of the names' different texts could be the names just as well."""
_LENGTHS_OF_CODES = ({3}, {4})
"""Behind the names, a column whose texts are all so long holds age groups or regions."""

Marks = Sequence[Sequence[Mark]]
"""Each row's results."""


def with_players(
    table: Table, columns: list[Column], results: Fields, marks: Marks, numbers: Column | None
) -> Proposal | None:
    """`results` are the rounds or the opponents. `numbers` leads to the rows, or their order."""
    others = [column for column in columns if column.at not in results]
    names, doubt = _names(others)
    if not names:
        return None
    fields = results | names
    numbers = numbers or next(filter(_counts_the_rows, others), None)
    points = find_points([column for column in others if column is not numbers], marks)
    if points:
        fields[points.at] = "points"
    if numbers and numbers.known not in ("number", "place"):
        totals = [decimal(cell) or 0 for cell in points.cells] if points else []
        is_ranked = totals and all(above >= below for above, below in pairwise(totals))
        has_ties = len(set(numbers.filled)) < len(numbers.cells)
        is_place = _counts_the_rows(numbers) and (is_ranked or has_ties)
        fields[numbers.at] = "place" if is_place else "number"

    ratings = [column for column in others if column.at not in fields and column.ratings]
    if table.names_ratings:
        return Proposal(fields, doubt)
    # A performance or a new rating stands behind the results, where a rating rarely does.
    before = [own for own in ratings if own.at < min(results) and not own.may_be_years]
    if len(before) == 1 and before[0].at > min(names):
        return Proposal(fields | {before[0].at: "rating"}, doubt)
    return Proposal(fields, doubt, tuple(column.at for column in ratings))


def _names(columns: list[Column]) -> tuple[Fields, str | None]:
    """The column with the most different texts, and a doubt if another could be meant."""
    for column in columns:
        if column.known in ("name", "surname") and not column.side:
            return {column.at: column.known}, None
    texts = {own: len(set(own.filled)) for own in columns if own.may_be() and own.is_text}
    most = max(texts.values(), default=0)
    if not most or most < 0.7 * len(columns[0].cells):
        return {}, None
    first, *rivals = (own for own, count in texts.items() if count >= NEARLY_AS_MANY * most)
    rivals = [own for own in rivals if set(map(len, own.filled)) not in _LENGTHS_OF_CODES]
    for own, count in texts.items():
        is_half = abs(own.at - first.at) == 1 and count > most / 2
        if is_half and all(half.share(_is_one_word) > 0.7 for half in (first, own)):
            return {min(first.at, own.at): "surname", max(first.at, own.at): "given_name"}, "name"
    return {first.at: "name"}, "name" if rivals else None


def _is_one_word(text: str) -> bool:
    return " " not in text and "," not in text


def _counts_the_rows(column: Column) -> bool:
    """It runs from 1, though tied places may be empty or equal."""
    numbers = column.numbers
    if numbers[:1] != [1] or not column.may_be("number", "place", "id"):
        return False
    shown, counted = 1, 0
    for position, number in enumerate(numbers, 1):
        if number not in (None, shown, position):
            return False
        shown, counted = number or shown, counted + (number == position)
    return counted > 1 and (column.at == 0 or counted == len(numbers))


def find_points(columns: list[Column], marks: Marks) -> Column | None:
    """The column that most rows' results add up to. The reader checks the other rows."""
    if named := [column for column in columns if column.known == "points"]:
        return named[0]
    # The cells may say 1, ½ and 0 where the totals count more for a win, or else say it too.
    worths: list[dict[Mark, float]] = [
        {**dict.fromkeys(wins, scale.win), **dict.fromkeys((0.5, "=", "和"), scale.draw)}
        for scale in SCALES
        for wins in ((1.0, "+", "胜"), ("+", "胜"))
    ]
    counts = [Counter(row) for row in marks]
    totals = [[_total(row, worth) for row in counts] for worth in worths]

    def agreeing(column: Column) -> int:
        points = list(map(decimal, column.cells)) if column.may_be() else []
        pairs = (zip(points, own, strict=False) for own in totals)
        return (
            max(sum(given == total for given, total in own) for own in pairs) if any(points) else 0
        )

    best = max(columns, key=agreeing, default=None)
    return best if best and agreeing(best) * 2 > len(marks) else None


def _total(marks: Counter[Mark], worth: dict[Mark, float]) -> float:
    return sum(
        count * worth.get(mark, mark if isinstance(mark, float) else 0)
        for mark, count in marks.items()
    )
