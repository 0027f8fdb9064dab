from ratingpages.systems.ladder.rules import LadderRules
from ratingpages.systems.ladder.start import entrant

from ratingpages.lists.system import ListSystem
from ratingpages.text.messages import msg


class LadderList(ListSystem):
    name = "ladder"
    columns = ("belt",)
    rules = LadderRules()

    def entrant(self, facts, day):
        return entrant(facts)

    def method(self, starts):
        return [msg("ladder.rule")]


LIST_SYSTEM = LadderList
