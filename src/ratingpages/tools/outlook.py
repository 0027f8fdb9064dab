"""Looking ahead: the new rating for every possible score, and the score that a target needs."""

from collections.abc import Callable, Sequence

from ratingpages.render.chart import Chart, Series, axis
from ratingpages.render.report import Figure, Note, Report, Row, Table
from ratingpages.rules.games import Game, Skip
from ratingpages.text.language import Language, score_text
from ratingpages.tools.working import NONE, WorkedGame, out_of


def as_if_played(games: Sequence[Game], result: float = 0) -> list[Game]:
    return [game._replace(result=result) if game.result is None else game for game in games]


def _chart(ratings: dict[float, int], needed: float | None, t: Language) -> Chart:
    scores = axis(t("calc.figure.score"), min(ratings), max(ratings), score_text)
    levels = axis(
        t("calc.figure.new_rating"), min(ratings.values()), max(ratings.values()), t.number
    )
    marks = [] if needed is None else [(needed, ratings[needed])]
    return Chart(t("calc.outlook.chart"), scores, levels, [Series(list(ratings.items()))], marks)


def without_outlook(report: Report, why: str, target: int | None, t: Language) -> Report:
    """For games whose total score does not decide the rating."""
    figures = list(report.figures)
    if target:
        figures.append(Figure("needed", None, t("calc.figure.needed", target=target), NONE))
    return report._replace(figures=figures, blocks=[Note(why), *report.blocks])


def with_outlook(
    report: Report,
    lines: Sequence[WorkedGame],
    rating_for: Callable[[float], int | None],
    target: int | None,
    t: Language,
) -> Report:
    """Adds the outlook over the games still to play; with none left, over all, given a target.

    `rating_for` takes the total score of all games, those still to play included.
    """
    played = [line.game.result or 0 for line in lines if not line.skip]
    to_play = sum(line.skip is Skip.OPEN for line in lines)
    if not to_play and not (target and played):
        return report
    games, banked = len(played) + to_play, sum(played) if to_play else 0
    scores = (banked + half / 2 for half in range(2 * (to_play or games) + 1))
    ratings = {score: rating_for(score) for score in scores}
    rated = {score: rating for score, rating in ratings.items() if rating is not None}
    needed = next((score for score in rated if target and rated[score] >= target), None)

    figures, blocks = list(report.figures), list(report.blocks)
    if target:
        text = NONE if needed is None else out_of(needed, games)
        rest = ""
        if needed is not None and played and to_play:
            rest = t("calc.outlook.rest", score=score_text(needed - banked), games=to_play)
        figures.append(Figure("needed", needed, t("calc.figure.needed", target=target), text, rest))
        if needed is None:
            blocks.insert(0, Note(t("calc.outlook.out_of_reach", target=target), warning=True))
    if to_play and played:
        blocks.insert(0, Note(t("calc.outlook.so_far", count=to_play)))
    if len(rated) > 1:
        blocks.append(_chart(rated, needed, t))
    rows = [
        Row(
            [out_of(score, games), NONE if rating is None else t.say(rating)],
            style="marked" if score == needed else None,
        )
        for score, rating in ratings.items()
    ]
    columns = [t("calc.figure.score"), t("calc.figure.new_rating")]
    blocks.append(Table(t("calc.outlook.table"), columns, rows, compact=True))
    outlook = [{"score": score, "new_rating": rating} for score, rating in ratings.items()]
    return report._replace(
        figures=figures, blocks=blocks, details={**report.details, "outlook": outlook}
    )
