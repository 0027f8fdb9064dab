from ratingpages.systems.ladder.rules import LadderRules
from ratingpages.systems.ladder.start import entrant

from ratingpages.evaluation.evaluator import Evaluator
from ratingpages.evaluation.model import CHANGE, RATING, Column
from ratingpages.rules.period import PeriodEvent
from ratingpages.text.messages import msg


class LadderEvaluator(Evaluator):
    columns = (RATING, Column("belt"), CHANGE, Column("new_rating", 2), Column("new_belt"))
    fields = ("rating", "belt")
    rules = LadderRules()
    caption = msg("ladder.rule")

    def prepare(self):
        self.event = PeriodEvent(self.tournament.games)

    def entrant(self, at):
        return entrant(self.facts[at])


EVALUATOR = LadderEvaluator
