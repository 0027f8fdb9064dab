"""A rating list under the rules of the DWZ."""

from collections.abc import Sequence
from datetime import date

from ratingpages.lists.system import ListSystem, lacking
from ratingpages.people.facts import PlayerFacts
from ratingpages.rules.dwz.editions import ADULT_FROM, EDITIONS, JUNIOR_UNTIL, YOUTH_UNTIL
from ratingpages.rules.dwz.period import DwzRules, assumed_index, tournament_edition, valid_stored
from ratingpages.rules.games import Game, counted
from ratingpages.rules.period import Entrant
from ratingpages.systems.dwz import start
from ratingpages.text.messages import Message, msg


class DwzList(ListSystem):
    name = "dwz"
    needs_ages = True
    age_limits = (YOUTH_UNTIL, JUNIOR_UNTIL)
    columns = ("index",)
    rules = DwzRules()
    ratings = start.RATINGS

    def entrant(self, facts: PlayerFacts, day: date) -> Entrant:
        """A list shows the index before the first game, too."""
        state, _ = start.entrant(facts, day)
        if state.rating and not (state.own or state.borrowed):
            return state._replace(own={"index": assumed_index(EDITIONS[0])})
        return state

    def lacks(self, state: Entrant, day: date) -> Message:
        if state.borrowed:
            return msg("dwz.list.borrowed")
        opponents, score = counted(_stored(state, day))
        least = tournament_edition(day).least_games
        return lacking(len(opponents), least, score) or msg("dwz.list.next_event")

    def method(self, starts: Sequence[Entrant]) -> list[Message]:
        now = EDITIONS[-1]
        return [
            msg("dwz.list.own", oldest=EDITIONS[0].start),
            msg("dwz.list.event"),
            msg("dwz.list.k", adult=ADULT_FROM),
            msg("dwz.list.start", index=assumed_index(now), fide_index=now.fide_start_index),
            msg("dwz.list.first", games=now.least_games, years=now.stored_years, floor=now.floor),
        ]


def _stored(state: Entrant, day: date) -> list[Game]:
    return [Game(*game) for stored in valid_stored(state.stored, day) for game in stored.games]


LIST_SYSTEM = DwzList
