from ratingpages.systems.ladder.rules import START, LadderRules

from ratingpages.lists.system import ListSystem
from ratingpages.rules.period import Entrant
from ratingpages.text.messages import msg


class LadderList(ListSystem):
    name = "ladder"
    rules = LadderRules()

    def entrant(self, arrival):
        return Entrant(arrival.row.start or START)

    def method(self, starts):
        return [msg("ladder.rule")]


LIST_SYSTEM = LadderList
