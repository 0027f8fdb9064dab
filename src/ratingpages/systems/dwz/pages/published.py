"""The DSB's published evaluations and the WO's worked example, run through the core."""

from collections import defaultdict
from collections.abc import Iterator
from typing import Any

from ratingpages.rules.dwz import curve, old_formula
from ratingpages.rules.dwz.change import Player, rate
from ratingpages.rules.dwz.editions import ADULT_FROM, EDITIONS
from ratingpages.rules.dwz.tournament import (
    Established,
    Newcomer,
    PlayedGame,
    Unrated,
    rate_tournament,
)
from ratingpages.rules.dwz.uplift import uplift
from ratingpages.rules.rounding import round_scaled
from ratingpages.site.published import Published, PublishedFigure, credited, load

_EDITION = EDITIONS[0]

Found = Iterator[tuple[str, PublishedFigure]]


def _three_digits(value: float) -> float:
    return round_scaled(value, 3) / 1000


def _portal(row: Any) -> Found:
    opponents = [game["opponent"] for game in row["games"]]
    score = sum(game["result"] for game in row["games"])
    we = curve.expected(row["rating"], opponents)
    player = Player(row["rating"], row["index"], ADULT_FROM)
    change = rate(player, len(opponents), score, we, _EDITION)
    for field, ours in (
        ("expected", _three_digits(we)),
        ("k", change.factor.k),
        ("performance", curve.performance(opponents, score, _EDITION)),
        ("new_rating", change.new_rating),
        ("new_index", change.new_index),
    ):
        yield "portal", PublishedFigure(field, row[field], ours)


def _worked_example(example: Any) -> Found:
    rows = example["rated"] + example["unrated"]
    at = {row["player"]: position for position, row in enumerate(rows)}
    entrants: list[Player | Unrated] = [
        *(Player(row["dwz_old"], row["index_old"], row["age"]) for row in example["rated"]),
        *(Unrated([(r, s) for r, s in row["stored_games"]]) for row in example["unrated"]),
    ]
    pairings = [PlayedGame(at[a], at[b], result, 1 - result) for a, b, result in example["games"]]
    for row, ours in zip(rows, rate_tournament(entrants, pairings, _EDITION), strict=True):
        name = row["player"]
        if isinstance(ours, Established):
            yield "new_rating", PublishedFigure(name, row["dwz_new"], ours.change.new_rating)
            yield "k", PublishedFigure(name, row["k"], float(ours.change.factor.k))
            yield "we", PublishedFigure(name, row["we"], _three_digits(ours.expected))
            if row["performance"] or ours.performance:
                yield "performance", PublishedFigure(name, row["performance"], ours.performance)
            if name in example["special"] or ours.special:
                yield "special", PublishedFigure(name, example["special"].get(name), ours.special)
        else:
            assert isinstance(ours, Newcomer)
            yield "start", PublishedFigure(name, row["start_rp"], ours.start)
            yield "iterated", PublishedFigure(name, row["iterated_ri"], ours.performance)
            yield "first", PublishedFigure(name, row["first_dwz"], ours.first_rating)
    for gap, printed in example["probabilities"]:
        probability = _three_digits(curve.probability(gap))
        yield "probability", PublishedFigure(str(gap), printed, probability)


def _before_the_reform(data: Any) -> Found:
    for row in data["uplift"]:
        yield "uplift", PublishedFigure(str(row["dwz_old"]), row["dwz_new"], uplift(row["dwz_old"]))
    for row in data["old_rules"]["rows"]:
        player = Player(row["dwz_old"], row["index_old"], ADULT_FROM)
        ours = old_formula.rate(player, row["games"], row["score"], row["we"])
        yield "old", PublishedFigure(str(row["dwz_old"]), row["dwz_new"], ours.new_rating)


def cases() -> dict[str, list[PublishedFigure]]:
    data = load(__file__)
    groups = defaultdict(list)
    for name, case in (
        *_portal(data["portal"]),
        *_worked_example(data["worked_example"]),
        *_before_the_reform(data),
    ):
        groups[name].append(case)
    return groups


def published() -> Published:
    return Published(cases(), credited(load(__file__)))
