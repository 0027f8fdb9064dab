"""Two columns of names and one of results are a list of games, with a header or without.

Such a list has each game only once, so its names must prove it: some play on both sides, or
nobody plays twice, as in one round's pairings.
"""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from itertools import combinations, pairwise
from typing import NamedTuple

from ratingpages.formats import words
from ratingpages.formats.by_cells.players import NEARLY_AS_MANY
from ratingpages.formats.by_cells.table import Column, Fields, Proposal, Table, is_name
from ratingpages.formats.cells.results import Result, read_result
from ratingpages.formats.cells.round_cells import is_pair_of_colours
from ratingpages.formats.layouts.header_row import is_pair_of_scores
from ratingpages.formats.notes import MAX_PLAYERS
from ratingpages.text.dates import readings

_SAMPLED_ROWS = 2000
_MOST_TEXTS = 12
_WHOLE_GAMES = ((1, 0), (0.5, 0.5), (0, 1))
_NEARBY = 4
"""So far from a name may a column about that player stand."""


class _Results(NamedTuple):
    fields: Fields
    games: list[Result | None]
    is_certain: bool
    """Its cells can only be results. A lone 1 or 0 may be anything."""


@dataclass(frozen=True)
class _Sides:
    left: Column
    right: Column

    def __iter__(self) -> Iterator[Column]:
        return iter((self.left, self.right))

    @cached_property
    def pairs(self) -> list[tuple[str, str]]:
        """Those without a bye."""
        pairs = zip(map(words.key, self.left.cells), map(words.key, self.right.cells), strict=True)
        return [pair for pair in pairs if all(pair) and not any(map(words.stand_in, pair))]

    @cached_property
    def names(self) -> int:
        return len({name for pair in self.pairs for name in pair})

    @cached_property
    def change_sides(self) -> bool:
        pairs = [pair for pair in self.pairs if pair[0] != pair[1]]
        is_mutual = not {left for left, _ in pairs}.isdisjoint(right for _, right in pairs)
        return is_mutual and len(pairs) >= 0.9 * len(self.pairs)

    @property
    def are_one_round(self) -> bool:
        """A few may be namesakes."""
        return self.names >= 0.95 * 2 * len(self.pairs)

    @property
    def fit(self) -> bool:
        return self.change_sides or self.are_one_round

    def surround(self, column: int) -> bool:
        return self.left.at < column < self.right.at


def propose_games(table: Table) -> Proposal | None:
    rows = [r for r in table.rows[:_SAMPLED_ROWS] if sum(map(is_name, r.cells[: table.width])) > 1]
    columns = table.columns(rows)
    found = _results(columns)
    if not found:
        return None
    results = found[0]
    texts = [own for own in columns if own.at not in results.fields and own.is_text]
    named = [own for own in columns if own.known in ("name", "surname")]
    texts = named if len(named) == 2 else [own for own in texts if own.may_be("name")][:_MOST_TEXTS]
    pairs = [_Sides(*pair) for pair in combinations(texts, 2) if set(named[:2]) <= set(pair)]
    fitting = [own for own in pairs if own.fit]
    if not pairs:
        return None
    # With a club behind each name, the players are the two that stand around the result.
    around = min(results.fields) if len(texts) > 3 else -1
    sides = max(fitting or pairs, key=lambda own: (own.names, own.surround(around)))
    is_named = len(named) == 2
    is_sure = is_named or sides.change_sides or results.is_certain
    if not (is_sure or sides.surround(min(results.fields))):
        return None  # It is rather a table of players, clubs and points.

    fields, ratings = _details(table, columns, sides, results.fields)
    is_plain = len(pairs) == 1 and results.is_certain and not table.has_header
    doubt = None
    if found[1:] or not (is_sure and (results.is_certain or _has_draws(results.games))):
        doubt = "result"
    elif not is_plain and _is_by_player(sides, results, columns):
        doubt = "by_player"
    elif not (is_named or is_plain or _are_players(sides, pairs, results)):
        doubt = "sides"
    elif max(results.fields) < sides.left.at and not (sides.left.side or sides.right.side):
        doubt = "order"
    return Proposal(fields, doubt, ratings)


def _results(columns: list[Column]) -> list[_Results]:
    """Whole results in one column, else each side's score in its own, else the first side's."""
    # Where each side has a column of points, they are those before the round.
    points = ["points"] if sum(own.known == "points" for own in columns) == 1 else []
    usable = [own for own in columns if own.may_be("result", *points) and own.has_figures]
    whole = [
        _Results({own.at: "result"}, list(map(read_result, own.cells)), True)
        for own in usable
        if own.share(read_result) > 0.5 and own.share(is_pair_of_scores) > 0.25
    ]
    halves = []
    for first, second in pairwise(usable):
        texts = [":".join(pair) for pair in zip(first.cells, second.cells, strict=True)]
        games = [read_result(text) if all(text.split(":")) else None for text in texts]
        sound = [
            own for own in games if own and own.win in (None, 1) and own.scores in _WHOLE_GAMES
        ]
        are_close = second.at - first.at <= 2 and not (first.is_text or second.is_text)
        if (
            are_close
            and len(sound) >= 0.8 * len(first.filled)
            and any(own.white != 0.5 for own in sound)
        ):
            fields = {first.at: "white_result", second.at: "black_result"}
            halves.append(
                _Results(fields, games, _has_draws(games) or "+" in first.cells + second.cells)
            )
    single = [
        _Results({own.at: "result"}, list(map(read_result, own.cells)), own.known == "result")
        for own in usable
        if own.share(_is_one_score) > 0.7
    ]
    # Scores beside each other that do not add up leave a doubt. Other columns of 0 and 1 do not.
    drawn = [min(own.fields) for own in single if _has_draws(own.games)]
    near = [own for own in single if any(abs(min(own.fields) - at) <= 2 for at in drawn)]
    return whole or halves or sorted(near, key=lambda own: min(own.fields) not in drawn) or single


def _is_one_score(text: str) -> bool:
    result = read_result(text)
    return bool(result and result.one_sided)


def _has_draws(games: list[Result | None]) -> bool:
    return any(game and game.white == 0.5 for game in games)


def _are_players(sides: _Sides, pairs: list[_Sides], results: _Results) -> bool:
    """No other two columns could be the players. Their clubs are fewer, and stand as they do."""
    result = min(results.fields)
    if not sides.fit:
        return False
    for other in (own for own in pairs if own != sides and own.fit):
        stand_alike = sides.surround(result) and other.surround(result)
        if other.names >= NEARLY_AS_MANY * sides.names or not (sides.change_sides or stand_alike):
            return False
    # Where nobody changes sides, any column of different texts looks like one of names.
    thirds = {column for other in pairs for column in other} - set(sides)
    most = max((len(set(column.filled)) for column in thirds), default=0)
    if not sides.change_sides and most >= len(sides.pairs) / 2:
        return False
    # Behind a name and a club, 2-0 and 1-1 may be a player's wins and losses.
    counts_two = any(game and game.win not in (None, 1) for game in results.games)
    return sides.change_sides or sides.surround(result) or not counts_two


def _is_by_player(sides: _Sides, results: _Results, columns: list[Column]) -> bool:
    """Whether a row is a player and an opponent, as a heading, colours or games twice show."""
    if any(words.ROUND_PARTS.get(words.key(side.heading)) == "opponent" for side in sides):
        return True
    for column in (own for own in columns if own not in sides and own.may_be()):
        values = set(map(words.key, column.filled))
        if len(values) == 2 and is_pair_of_colours({value[:1] for value in values}):
            return True
    rows = zip(sides.left.cells, sides.right.cells, results.games, strict=True)
    games = Counter((left, right, game.scores) for left, right, game in rows if game)
    mirrored = Counter({(right, left, own[::-1]): n for (left, right, own), n in games.items()})
    return (games & mirrored).total() >= max(4, 0.9 * games.total())


def _details(
    table: Table, columns: list[Column], sides: _Sides, results: Fields
) -> tuple[Fields, tuple[int, ...]]:
    """All the fields, and the columns that may be ratings if none was taken."""
    is_turned = sides.left.side in ("black", "second") or sides.right.side in ("white", "first")
    colours = ("black", "white") if is_turned else ("white", "black")
    fields = dict(results)
    if is_turned and len(results) == 2:
        fields = {at: f"{colour}_result" for at, colour in zip(results, colours, strict=True)}
    if not all(side.known for side in sides):
        fields |= {side.at: colour for side, colour in zip(sides, colours, strict=True)}
    free = {own.at: own for own in columns if own.may_be() and own.at not in fields}
    days = [own.at for own in free.values() if own.share(readings) > 0.7 and not own.numbers]
    if len(days) == 1 and not any(own.known == "date" for own in columns):
        fields[days[0]] = "date"

    # What is said of both players stands alike beside their names, or as in a mirror.
    steps = [step for step in range(-_NEARBY, _NEARBY + 1) if step]
    places = {
        (sides.left.at + step, sides.right.at + way * step) for step in steps for way in (1, -1)
    }
    twins = [(free[a], free[b]) for a, b in sorted(places) if a < b and a in free and b in free]
    rated = [own for own in free.values() if own.ratings and not table.names_ratings]
    likely = {own for own in rated if not own.may_be_years}
    details = {
        "rating": [pair for pair in twins if likely and set(pair) in (likely, set(rated))],
        "number": [pair for pair in twins if _are_start_numbers(pair, sides)],
    }
    for detail, found in details.items():
        if len(found) == 1 and sum(own.known == detail for own in columns) < 2:
            fields |= {own.at: f"{c}_{detail}" for own, c in zip(found[0], colours, strict=True)}
    return fields, () if "white_rating" in fields.values() else tuple(own.at for own in rated)


def _are_start_numbers(pair: tuple[Column, Column], sides: _Sides) -> bool:
    """Each number has one name, and each name one number but for a few namesakes."""
    seats = {
        (number, name)
        for numbers, names in zip(pair, sides, strict=True)
        for number, name in zip(numbers.numbers, names.cells, strict=False)
        if number
    }
    numbers, names = ({seat[at] for seat in seats} for at in (0, 1))
    is_whole = all(own.numbers and not own.ratings for own in pair) and len(names) >= sides.names
    return is_whole and len(seats) == len(numbers) <= min(1.05 * len(names), MAX_PLAYERS)
