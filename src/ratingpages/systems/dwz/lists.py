"""A rating list under the rules of the DWZ."""

from collections.abc import Sequence
from datetime import date

from ratingpages.evaluation.player_facts import Origin, PlayerFacts
from ratingpages.lists.system import Arrival, ListSystem, lacking
from ratingpages.people.facts import file_facts
from ratingpages.people.row import PlayerRow
from ratingpages.rules.dwz.editions import ADULT_FROM, EDITIONS, JUNIOR_UNTIL, YOUTH_UNTIL
from ratingpages.rules.dwz.period import DwzRules, assumed_index, tournament_edition, valid_stored
from ratingpages.rules.games import Game, counted
from ratingpages.rules.period import Entrant
from ratingpages.rules.rounding import round_whole
from ratingpages.systems.dwz.start import starting_rating
from ratingpages.text.messages import Message, msg
from ratingpages.tools.link import address


class DwzList(ListSystem):
    name = "dwz"
    needs_ages = True
    age_limits = (YOUTH_UNTIL, JUNIOR_UNTIL)
    columns = ("index",)
    rules = DwzRules()

    def table_rating(self, row: PlayerRow) -> float | None:
        return row.rating_as("dwz")

    def entrant(self, arrival: Arrival) -> Entrant:
        row, in_file = arrival.row, arrival.in_file
        listed = dict(row.facts)
        if rating := self.table_rating(row):
            listed["dwz"] = round_whole(rating)
        layers = [(Origin.PLAYERS, listed), (Origin.FILE, file_facts(in_file) if in_file else {})]
        facts = PlayerFacts(layers)
        rating, mark = starting_rating(facts, any(player.dwz for player in arrival.file_players))
        borrowed, index = mark == "fide_stand_in", facts.first("index").value
        if rating and not index and not borrowed:
            index = assumed_index(EDITIONS[0])
        return Entrant(
            rating,
            birth_year=arrival.birth_year,
            own={"index": index} if rating and index else {},
            stored=row.facts.get("stored", ()),
            borrowed=borrowed,
        )

    def lacks(self, state: Entrant, day: date) -> Message:
        if state.borrowed:
            return msg("dwz.list.borrowed")
        opponents, score = counted(_stored(state, day))
        least = tournament_edition(day).least_games
        return lacking(len(opponents), least, score) or msg("dwz.list.next_event")

    def calculator_link(self, state: Entrant, day: date) -> str | None:
        if state.rating is None:
            return address("dwz", stored=_stored(state, day))
        if state.borrowed:
            return address("dwz", fide_rating=state.rating)
        return address("dwz", rating=state.rating, index=state.own.get("index"))

    def method(self, starts: Sequence[Entrant]) -> list[Message]:
        edition = EDITIONS[-1]
        return [
            msg("dwz.list.own", oldest=EDITIONS[0].start),
            msg("dwz.list.event"),
            msg("dwz.list.k", adult=ADULT_FROM),
            msg(
                "dwz.list.start", index=assumed_index(edition), fide_index=edition.fide_start_index
            ),
            msg(
                "dwz.list.first",
                games=edition.least_games,
                years=edition.stored_years,
                floor=edition.floor,
            ),
        ]


def _stored(state: Entrant, day: date) -> list[Game]:
    return [Game(*game) for stored in valid_stored(state.stored, day) for game in stored.games]


LIST_SYSTEM = DwzList
