from ratingpages.systems.ladder.rules import START, LadderRules

from ratingpages.evaluation.evaluator import Evaluator
from ratingpages.evaluation.model import CHANGE, NEW_RATING, RATING
from ratingpages.rules.period import Entrant, PeriodEvent
from ratingpages.text.messages import msg


class LadderEvaluator(Evaluator):
    columns = (RATING, CHANGE, NEW_RATING)
    fields = ("rating",)
    rules = LadderRules()
    caption = msg("ladder.rule")

    def prepare(self):
        self.event = PeriodEvent(self.tournament.games)

    def entrant(self, at):
        return Entrant(self.facts[at].first("rating").value or START)


EVALUATOR = LadderEvaluator
