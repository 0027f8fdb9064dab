"""The `dwz` calculator's report for a player who has no rating yet."""

from ratingpages.render.report import Block, Note, Report, Steps
from ratingpages.rules.dwz import curve
from ratingpages.rules.dwz.editions import Edition
from ratingpages.rules.dwz.first_rating import first_dwz
from ratingpages.rules.games import counted
from ratingpages.systems.dwz.calculators import common
from ratingpages.text.language import Language
from ratingpages.tools import working
from ratingpages.tools.outlook import as_if_played, with_outlook
from ratingpages.tools.tool import Request
from ratingpages.tools.working import WorkedGame


def _steps(performance: int, rating: int, perfect: bool, edition: Edition, t: Language) -> Steps:
    lines = [t("dwz.first.added_draw")] if perfect else []
    lines.append(t("dwz.first.performance", performance=performance))
    case = "as_is" if performance >= edition.first_lift_below else "lifted"
    key = "dwz.first." + ("low" if performance < edition.floor else case)
    rule = {"lift": edition.first_lift, "below": edition.first_lift_below, "floor": edition.floor}
    lines.append(t(key, performance=performance, rating=rating, **rule))
    return Steps(lines)


def report(request: Request, edition: Edition, t: Language) -> Report:
    games = [*request["games"], *request["stored"]]
    opponents, score = counted(games)
    everyone, _ = counted(as_if_played(games))
    performance = curve.performance(opponents, score, edition)
    rating = None if performance is None else first_dwz(performance, edition)
    missing = max(0, edition.least_games - len(opponents))
    needs_points = None if score else t("dwz.first.needs_points")

    blocks: list[Block] = [Note(t("dwz.first.case")), *common.rating_doubts(everyone, edition, t)]
    lines: list[WorkedGame] = []
    for name, caption in (("games", "calc.games"), ("stored", "form.label.stored")):
        listed = [WorkedGame(game, game.skip) for game in request[name]]
        lines += listed
        if listed:
            blocks.append(working.games_list(t(caption), listed, t))
    if performance is not None and rating is not None:
        blocks.append(_steps(performance, rating, score == len(opponents), edition, t))
    details = dict.fromkeys(("change", "expected", "k")) | {
        "missing_games": missing,
        "games": working.games_json(lines),
        "edition": edition.start.isoformat(),
    }
    made = Report(
        [
            working.new_rating_figure(rating, None, t, "first_dwz"),
            working.whole_figure("new_index", edition.first_index if rating else None, t),
            working.score_figure(score, len(opponents), t),
            common.performance_figure(performance, len(opponents), edition, t),
        ],
        blocks,
        details,
        common.edition_text(edition, t),
        None if rating else working.not_yet_rated(missing, needs_points, t),
    )

    def rating_for(total: float) -> int | None:
        reached = curve.performance(everyone, total, edition)
        return None if reached is None else first_dwz(reached, edition)

    return with_outlook(made, lines, rating_for, request["target"], t)
