"""What a player enters with under the rules of US Chess."""

from datetime import date
from typing import Any, NamedTuple

from ratingpages.people.facts import Facts, Origin, PlayerFacts
from ratingpages.rules.period import Entrant
from ratingpages.rules.uschess import starting
from ratingpages.rules.uschess.editions import RatingType
from ratingpages.rules.uschess.floors import Floors
from ratingpages.rules.uschess.formulas import History, Player
from ratingpages.rules.uschess.period import UsChessRules, rated_entrant, unrated_entrant
from ratingpages.systems.uschess.notation import Written, read_written

RATINGS = ("start", "uschess", "national_rating", "rating")
OTHER_RATINGS = ("fide_rating", "cfc_rating")
FILE_RATINGS = ("uschess", "fide")
"""What a user can say that the result files' ratings are."""
NEWCOMERS = ("adult", "child")


def rules_for(rating_type: str | None, newcomers: str | None) -> UsChessRules:
    """From what a tournament's options or a list's settings say."""
    return UsChessRules(RatingType(rating_type or RatingType.REGULAR), newcomers != "child")


def all_written(facts: Facts) -> tuple[Written, ...]:
    """What the column of US Chess ratings gives."""
    return read_written(facts["uschess"]) if "uschess" in facts else ()


def written_as(facts: Facts, rating_type: RatingType) -> Written | None:
    wanted = RatingType.REGULAR if rating_type is RatingType.DUAL else rating_type
    return next((own for own in all_written(facts) if own.rating_type in (wanted, None)), None)


def _in_file(facts: Facts, has_own_column: bool, file_ratings: str | None) -> dict[str, Any]:
    """Beside a column of US Chess ratings, one that names no system is not taken for them."""
    plain = dict(facts)
    unnamed = plain.pop("national_rating", None), plain.pop("rating", None)
    rating = None if has_own_column else next(filter(None, unnamed), None)
    if file_ratings == "uschess" and not has_own_column:
        rating = rating or plain.pop("fide_rating", None)
    if rating:
        plain.setdefault("fide_rating" if file_ratings == "fide" else "rating", rating)
    return plain


def _for_type(facts: Facts, rating_type: RatingType) -> Facts:
    """With a number in place of the text of `uschess`, and what else that text says."""
    if "uschess" not in facts:
        return facts
    plain, own = dict(facts), written_as(facts, rating_type)
    del plain["uschess"]
    if own:
        plain["uschess"] = own.rating or 0
        if own.rating and (own.games is not None or own.rating_type):
            plain["written_games"] = own.games
    if others := [other for other in all_written(facts) if other != own]:
        plain["other_types"] = others
    return plain


def _other_ratings(facts: PlayerFacts) -> list[starting.OtherRating]:
    """No file dates them, so they count as fresh."""
    others = [
        starting.from_us_chess(rating, games, is_regular=rating_type is RatingType.REGULAR)
        for rating, games, _, rating_type in facts.first("other_types").value or ()
        if rating
    ]
    if fide := facts.first("fide_rating", "listed_elo").value:
        others.append(starting.from_fide(fide))
    if canadian := facts.first("cfc_rating").value:
        others.append(starting.from_canada(canadian))
    return others


class Start(NamedTuple):
    entrant: Entrant
    is_unnamed: bool = False
    """The rating is from a result file that does not say whose it is."""
    knows_games: bool = True
    """Their number, or at least that the rating is established."""


def start(
    given: PlayerFacts, day: date | None, rating_type: RatingType, file_ratings: str | None = None
) -> Start:
    """`day` is the section's last, and `file_ratings` one of FILE_RATINGS."""
    layers = []
    for origin, layer in given.layers:
        if origin is Origin.FILE:
            layer = _in_file(layer, "uschess" in given.in_files, file_ratings)
        layers.append((origin, _for_type(layer, rating_type)))
    facts = given._replace(layers=layers)
    floors, born = Floors.given(facts.first("floor").value), facts.birth_year(day)
    rating = facts.first(*RATINGS)
    if not rating.value:
        others = _other_ratings(facts)
        first = starting.newcomer(others, None) if any(own.games for own in others) else None
        return Start(unrated_entrant(first, floors, born))
    games = facts.first("earlier_games", "games")
    if games.name is None and rating.origin is Origin.OTHER_LIST:
        # Section 2 gives any other rating this weight, so it starts a provisional one.
        games = rating._replace(value=starting.HALF_WEIGHT)
    elif games.name is None:
        games = facts.first("written_games")
    history = facts.first("history").value if games.value != 0 else None
    player = Player(rating.value, games.value, History(history or History.MIXED))
    is_unnamed = rating.origin is Origin.FILE and rating.name == "rating" and not file_ratings
    state = rated_entrant(player, floors.with_peak(player), born)
    return Start(state, is_unnamed, games.name is not None)
