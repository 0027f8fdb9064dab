"""Sections as US Chess published them, run through the core.

In published.json a player is a number, the rating and the games before, and the new rating to the
hundredth and as shown. A game is two players and the first one's score. What stands under
`inferred` was not published, but read off the very results that it explains.
"""

from collections import defaultdict
from collections.abc import Mapping
from datetime import date
from functools import cache
from typing import Any, NamedTuple

from ratingpages.formats.model import Game
from ratingpages.rules.period import Entrant, PeriodEvent
from ratingpages.rules.rounding import round_whole
from ratingpages.rules.uschess.editions import BONUS_THRESHOLDS, RatingType
from ratingpages.rules.uschess.floors import Floors
from ratingpages.rules.uschess.formulas import History, Player
from ratingpages.rules.uschess.period import UsChessRules, rated_entrant, unrated_entrant
from ratingpages.site.published import Published, PublishedFigure, credited, load
from ratingpages.text.language import Language

TOLERANCE = 0.02
"""The earlier ratings are published to the hundredth, and kept more exactly."""
_UNMOVED = 0.005
_GROUPS = (
    "hundredths",
    "shown",
    "inferred_hundredths",
    "inferred_shown",
    "whole",
    "inferred_whole",
)


class Case(NamedTuple):
    name: str
    hundredths: float | None
    shown: int
    ours: float
    without_inferred: float
    is_inferred: bool


def _entrant(rating: float | None, games: int | None, inferred: Mapping[str, Any]) -> Entrant:
    floors = Floors.given(inferred.get("floor"))
    if rating:
        history = History(inferred.get("history", History.MIXED))
        return rated_entrant(Player(rating, games, history), floors)
    start = Player(inferred["start"], inferred["start_games"]) if "start" in inferred else None
    return unrated_entrant(start, floors, None)


def _rules_day(section: Any) -> date:
    """A page that was saved before a rerate goes by the threshold of that time."""
    if "first_day" in section:
        return date.fromisoformat(section["first_day"])
    return max(day for day, threshold in BONUS_THRESHOLDS if threshold == section["threshold"])


def _new_ratings(section: Any, inferred: Mapping[str, Any]) -> dict[int, float]:
    entrants = {
        number: _entrant(rating, games, inferred.get(str(number), {}))
        for number, rating, games, _, _ in section["players"]
    }
    games = [Game(first, second, score, 1 - score) for first, second, score in section["games"]]
    rules = UsChessRules(RatingType(section["rating_type"]))
    rated = rules.rate_period(entrants, [PeriodEvent(games, _rules_day(section))])
    return {number: state.rating or 0 for number, state in rated.after.items()}


@cache
def all_cases() -> list[Case]:
    """A result rests on an inferred input if it has one, or if leaving them out would move it."""
    found = []
    for section in load(__file__):
        ours, plain = _new_ratings(section, section["inferred"]), _new_ratings(section, {})
        for number, _, _, hundredths, shown in section["players"]:
            is_moved = abs(ours[number] - plain[number]) > _UNMOVED
            has_own = str(number) in section["inferred"] or "threshold_inferred" in section
            is_inferred = has_own or is_moved
            name = f"{section['name']} #{number}".removeprefix("? ")
            found.append(Case(name, hundredths, shown, ours[number], plain[number], is_inferred))
    return found


def cases() -> dict[str, list[PublishedFigure]]:
    groups = defaultdict(list)
    for name, hundredths, shown, with_inferred, plain, is_inferred in all_cases():
        kind, ours = ("inferred_", with_inferred) if is_inferred else ("", plain)
        as_shown = PublishedFigure(name, shown, round_whole(ours))
        groups[kind + ("shown" if hundredths else "whole")].append(as_shown)
        if hundredths:
            exact = PublishedFigure(name, hundredths, ours, tolerance=TOLERANCE)
            groups[kind + "hundredths"].append(exact)
    return {name: groups[name] for name in _GROUPS}


def quoted(t: Language) -> dict[str, object]:
    """Of the results that were published to the hundredth, with no inferred input at all."""
    exact = [case for case in all_cases() if case.hundredths]
    gaps = [abs(case.without_inferred - (case.hundredths or 0)) for case in exact]
    rows = (row for section in load(__file__) for row in section["players"])
    return {
        "tolerance": t.say(TOLERANCE),
        "cases": len(exact),
        "near": sum(gap <= TOLERANCE for gap in gaps),
        "shown": sum(round_whole(case.without_inferred) == case.shown for case in exact),
        "highest": round_whole(max(max(row[1] or 0, row[4]) for row in rows)),
    }


def published() -> Published:
    return Published(cases(), credited(load(__file__)))
