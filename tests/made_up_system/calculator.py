from ratingpages.systems.ladder.rules import change

from ratingpages.render.report import Report
from ratingpages.rules.games import counted
from ratingpages.tools import values, working
from ratingpages.tools.tool import GAMES, Field, Tool


def run(request, t):
    opponents, score = counted(request["games"])
    gain = len(opponents) * change(score / len(opponents)) if opponents else 0
    old = request["rating"]
    figures = [
        working.new_rating_figure(old + round(gain), old, t, "new_rating"),
        working.number_figure("change", gain, 0, t),
    ]
    return Report(figures, [], {}, t("ladder.rule"))


RATING = Field("rating", values.rating, "rating", required=True)
TOOL = Tool("ladder", "ladder/", (RATING, GAMES), {"rating": "100", "games": "90:1"}, run)
