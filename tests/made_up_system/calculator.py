from ratingpages.systems.ladder.rules import FIRST_BELT, outcome

from ratingpages.render.report import Report
from ratingpages.rules.period import Entrant
from ratingpages.tools import values, working
from ratingpages.tools.tool import GAMES, Field, Tool


def run(request, t):
    old, scores = request["rating"], [game.result for game in request["games"] if not game.skip]
    gain = outcome(Entrant(old, own={"belt": FIRST_BELT}), scores).change or 0
    figures = [
        working.new_rating_figure(old + round(gain), old, t, "new_rating"),
        working.number_figure("change", gain, 0, t),
    ]
    return Report(figures, [], {}, t("ladder.rule"))


RATING = Field("rating", values.rating, "rating", required=True)
TOOL = Tool("ladder", "ladder/", (RATING, GAMES), {"rating": "100", "games": "90:1"}, run)
