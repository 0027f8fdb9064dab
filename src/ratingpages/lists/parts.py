"""Files that repeat a part of a fuller one, as round files repeat the final crosstable.

The two may differ in what they know: a grid has no rounds, and dates all games on one day. So one
equal game proves nothing, since a weekly series has the same players under the same name. Only
when nearly all games of the smaller files are found, with the same results, are they copies.
"""

from collections import Counter
from collections.abc import Callable
from datetime import date
from itertools import islice

from ratingpages.formats.joining import NEARLY_ALL
from ratingpages.lists.model import Game, Sheet
from ratingpages.lists.twins import LEAST_OVERLAP, Twins, colours_agree, outcome, pair, shared
from ratingpages.rules.games import Kind

_LOOK_AHEAD = 200
"""Copies keep their order, so a twin is among the next few games of the same two players."""


def repeated_on_one_day(games: list[Game]) -> Twins:
    return _repeated(games, lambda game: (game.day, pair(game)), lambda part, whole: True)


def repeated_on_other_days(games: list[Game]) -> Twins:
    """Two files of the same kind with other dates may well be two evenings, and both count."""
    rounds: dict[Sheet, set[int | None]] = {}
    for game in games:
        rounds.setdefault(game.sheet, set()).add(game.round)

    def is_one_round(sheet: Sheet) -> bool:
        return len(rounds[sheet]) == 1 and None not in rounds[sheet]

    def is_part(part: Sheet, whole: Sheet) -> bool:
        if whole.tournament.format.goes_by_player:
            return not part.tournament.format.goes_by_player
        return is_one_round(part) and not is_one_round(whole)

    return _repeated(games, pair, is_part)


def _fullness(sheet: Sheet) -> tuple[int, bool]:
    return sheet.results, sheet.tournament.format.goes_by_player


def _may_be_one(game: Game, other: Game) -> bool:
    same_round = game.round == other.round or not (game.round and other.round)
    return same_round and colours_agree(game, other)


def _repeated(
    games: list[Game], key: Callable[[Game], object], is_part: Callable[[Sheet, Sheet], bool]
) -> Twins:
    twins: Twins = []
    for group in shared(games, key):
        whole = max((game.sheet for game in group), key=_fullness)
        free = dict.fromkeys(g for g in group if g.sheet is whole and g.kind is not Kind.OPEN)
        copies = [g for g in group if g.sheet is not whole and is_part(g.sheet, whole)]
        found: dict[Game, Game] = {}
        for must_agree in (True, False):
            for game in copies:
                for other in islice(free, 0 if game in found else _LOOK_AHEAD):
                    agrees = outcome(game) == outcome(other)
                    if _may_be_one(game, other) and (agrees or not must_agree):
                        found[game] = other
                        del free[other]
                        break
        twins += found.items()
    return _convincing(twins, games)


def _convincing(twins: Twins, games: list[Game]) -> Twins:
    """All twins if their files are nearly all found. Else those of the days on which they are."""
    sheets = {copy.sheet for copy, _ in twins}
    played = Counter(g.day for g in games if g.sheet in sheets and g.kind is Kind.PLAYED)
    equal = Counter[date](
        copy.day
        for copy, kept in twins
        if copy.kind is Kind.PLAYED and outcome(copy) == outcome(kept)
    )

    def is_enough(found: int, of: int) -> bool:
        return found >= max(LEAST_OVERLAP, NEARLY_ALL * of)

    if is_enough(equal.total(), played.total()):
        return twins
    return [twin for twin in twins if is_enough(equal[twin[0].day], played[twin[0].day])]


def complete(kept: Game, copy: Game) -> None:
    """The game that stays takes what only its copy knows."""
    kept.round = kept.round or copy.round
    if not kept.sheet.dates_games:
        kept.day = copy.day
    if copy.colours_known and not kept.colours_known and kept.black:
        kept.colours_known = True
        if kept.white is not copy.white:
            kept.white, kept.black = kept.black, kept.white
            kept.white_score, kept.black_score = kept.black_score, kept.white_score
            kept.white_team, kept.black_team = kept.black_team, kept.white_team
            kept.white_rating, kept.black_rating = kept.black_rating, kept.white_rating
