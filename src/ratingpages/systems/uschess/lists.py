"""A rating list under the rules of US Chess."""

from collections.abc import Mapping, Sequence
from datetime import date
from typing import Any, ClassVar

from ratingpages.lists.system import ListSystem
from ratingpages.people.facts import Origin, PlayerFacts
from ratingpages.people.row import PlayerRow
from ratingpages.rules.period import Entrant
from ratingpages.rules.uschess import floors, formulas, starting
from ratingpages.rules.uschess.editions import KNOWN_UNTIL, RatingType
from ratingpages.rules.uschess.period import UsChessRules
from ratingpages.systems.uschess import start
from ratingpages.text.messages import Message, msg
from ratingpages.text.typed import one_of


class UsChessList(ListSystem):
    name = "uschess"
    readers: ClassVar = {
        "rating_type": one_of(tuple(RatingType)),
        "newcomers": one_of(start.NEWCOMERS),
        "ratings": one_of(start.FILE_RATINGS),
    }
    ratings = (*start.RATINGS, *start.OTHER_RATINGS)
    starts_by_age = True
    needs_rated_players = False
    columns = ("floor",)
    provisional_games = floors.ESTABLISHED_FROM
    one_player_doubt = msg("forecast.uschess.estimate")
    rules: UsChessRules

    def __init__(self, settings: Mapping[str, Any]) -> None:
        super().__init__(settings)
        self.rules = start.rules_for(settings.get("rating_type"), settings.get("newcomers"))

    def table_rating(self, row: PlayerRow) -> float | None:
        """Another federation's rating only says where a newcomer starts."""
        return self.entrant(PlayerFacts([(Origin.PLAYERS, row.facts)]), date.max).rating

    def entrant(self, facts: PlayerFacts, day: date) -> Entrant:
        return start.start(facts, day, self.rules.rating_type, self.settings.get("ratings")).entrant

    def method(self, starts: Sequence[Entrant]) -> list[Message]:
        rating_type, are_adults = self.rules
        named = msg(f"form.choice.{rating_type}")
        return [
            msg("content.uschess.list.own", rating_type=named, known=KNOWN_UNTIL),
            msg("content.uschess.list.section"),
            msg("content.uschess.list.formulas", games=formulas.SPECIAL_UNTIL),
            msg("content.uschess.list.start", established=floors.ESTABLISHED_FROM),
            msg(
                "content.uschess.list.newcomer",
                per_year=starting.PER_YEAR,
                adult=starting.ADULT,
                unknown=starting.by_age(None, is_adult=are_adults),
            ),
            msg(
                "content.uschess.list.floor",
                lowest=formulas.LOWEST,
                below_peak=floors.BELOW_PEAK,
                least=floors.EARNED[0],
                most=floors.EARNED[-1],
            ),
        ]


LIST_SYSTEM = UsChessList
