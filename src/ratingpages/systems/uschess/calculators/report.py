"""The `uschess` calculator's figures and working."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from ratingpages.render.report import Block, Note, Report, Steps
from ratingpages.rules.elo.formula import change, expected
from ratingpages.rules.games import Game, Skip, counted
from ratingpages.rules.rounding import round_whole
from ratingpages.rules.uschess import formulas
from ratingpages.rules.uschess.editions import KNOWN_UNTIL, TEXT_READ, TEXT_UNSEEN
from ratingpages.rules.uschess.floors import HIGHEST_ABSOLUTE, Floors, may_have_a_floor
from ratingpages.rules.uschess.formulas import Player, Result, Section
from ratingpages.text.language import Language, score_text
from ratingpages.tools import working
from ratingpages.tools.outlook import as_if_played, with_outlook
from ratingpages.tools.working import RESULTS, WorkedGame

USUAL_ERROR = {"half": 4, "most": 18, "half_with_new": 1, "most_with_new": 6}
"""Half, and nine in ten, of the published results lie within so many points of the estimate.

That is from the opponents' earlier ratings, and from their new ones. A test measures it.
"""


class Case(NamedTuple):
    player: Player
    is_rated: bool
    floors: Floors
    knows_floor: bool
    most_met: int
    section: Section

    def result(self, opponents: Sequence[float], score: float) -> Result:
        if not opponents:
            return Result(self.player.rating)
        most_met = min(self.most_met, len(opponents))
        return formulas.rate(self.player, opponents, score, most_met, self.section)

    def floor(self, games: int, score: float) -> int:
        return self.floors.for_section(self.player, games, score, self.section.rating_type).highest

    def rating(self, opponents: Sequence[float], score: float) -> float:
        floor = self.floor(len(opponents), score) if opponents else 0
        return max(self.result(opponents, score).rating, floor)


def _lines(
    case: Case, games: Sequence[Game], k: float | None, so_far: float
) -> Iterator[WorkedGame]:
    """`so_far` is the rating after the games that have been played."""
    opponents, score = counted(games)
    for game in games:
        if game.opponent is None or game.forfeit:
            yield WorkedGame(game, game.skip)
            continue
        gap, points = round(case.player.rating - game.opponent, 2), None
        if not case.player.takes_special_formula:
            points = expected(case.player.rating, game.opponent)
        if game.result is None:
            # K and the bonus go by the number of games, so one more moves the others' shares too.
            ends = (case.rating([*opponents, game.opponent], score + own) for own in RESULTS)
            yield WorkedGame(game, Skip.OPEN, gap, points, ahead=[end - so_far for end in ends])
        else:
            share = None if k is None or points is None else change(k, game.result, points)
            yield WorkedGame(game, None, gap, points, share)


def _standard_steps(
    case: Case, games: int, score: float, result: Result, t: Language
) -> Iterator[str]:
    player, (threshold, rating_type) = case.player, case.section
    k, points = result.k or 0, result.expected or 0
    gain, share = change(k, score, points), formulas.dual_share(player.rating, rating_type)
    yield t(
        "uschess.step.k" if share == 1 else "uschess.step.dual_k",
        top=formulas.K_NUMERATOR,
        effective=t.number(player.effective_games, 2),
        games=games,
        share=share,
        k=t.number(k, 2),
    )
    yield working.change_step(t.number(k, 2), score, points, gain, t, (3, 2))
    if not formulas.may_earn_bonus(games, min(case.most_met, games)):
        yield t("uschess.step.no_bonus", games=formulas.BONUS_LEAST_GAMES)
        return
    yield t(
        "uschess.step.bonus" if result.bonus else "uschess.step.below_bonus",
        threshold=threshold,
        games=max(games, formulas.BONUS_AS_IF_GAMES),
        least=t.number(formulas.bonus_from(games, threshold), 2),
        bonus=t.number(result.bonus, 2),
    )


def _steps(case: Case, games: int, score: float, result: Result, t: Language) -> Iterator[str]:
    player, floor = case.player, case.floor(games, score)
    effective, rating = t.number(player.effective_games, 2), t.number(result.rating, 2)
    is_all = player.effective_games == player.games
    yield t(f"uschess.step.{'all_games' if is_all else 'effective'}", effective=effective)
    if player.takes_special_formula:
        anchor, share = formulas.special_anchor(player)
        earlier = {"anchor": anchor, "points": round(share * player.effective_games, 2)}
        key = "uschess.step.special" if player.games != 0 else "uschess.step.first"
        yield t(key, rating=rating, score=score_text(score), **earlier)
    else:
        yield from _standard_steps(case, games, score, result, t)
        moved = t.number(result.rating - player.rating, 2, signed=True)
        yield t("uschess.step.new", old=round(player.rating, 2), change=moved, rating=rating)
    if result.rating < floor:
        yield t("uschess.step.held", floor=floor)
    else:
        is_personal = floor > HIGHEST_ABSOLUTE
        yield t("uschess.step.above_floor" if is_personal else "uschess.step.no_floor", floor=floor)


def report(
    case: Case, games: Sequence[Game], target: int | None, notes: list[Note], t: Language
) -> Report:
    player, (opponents, score) = case.player, counted(games)
    result, rating = case.result(opponents, score), case.rating(opponents, score)
    lines, (everyone, _) = list(_lines(case, games, result.k, rating)), counted(as_if_played(games))
    blocks: list[Block] = [Note(t("uschess.estimate", **USUAL_ERROR)), *notes]
    if not case.knows_floor and may_have_a_floor(player, rating):
        blocks.append(Note(t("uschess.floor_unknown"), warning=True))
    if not everyone:
        blocks.append(Note(t("calc.no_games")))
    if lines and player.takes_special_formula:
        blocks.append(working.games_list(t("calc.games"), lines, t))
    elif lines:
        blocks.append(working.games_table(t("calc.games"), lines, t, (3, 2)))
    if opponents:
        blocks.append(Steps(list(_steps(case, len(opponents), score, result, t))))

    has_rating = case.is_rated or bool(opponents)
    old, new = round_whole(player.rating), round_whole(rating)
    moved = rating - player.rating if case.is_rated else None
    made = Report(
        [
            working.new_rating_figure(
                new if has_rating else None, old if case.is_rated else None, t, "uschess"
            ),
            working.number_figure("change", moved, 2, t),
            working.score_figure(score, len(opponents), t),
            working.number_figure("expected", result.expected, 3, t),
            working.number_figure("effective_games", player.effective_games, 2, t),
            working.number_figure("k", result.k, 2, t),
            working.number_figure("bonus", None if result.k is None else result.bonus, 2, t),
        ],
        blocks,
        {
            "unrounded": working.plain(rating if has_rating else None),
            "formula": "special" if player.takes_special_formula else "standard",
            "floor": case.floor(len(opponents), score),
            "bonus_threshold": case.section.bonus_threshold,
            "games": working.games_json(lines),
        },
        t("uschess.edition", read=TEXT_READ, unseen=TEXT_UNSEEN, known=KNOWN_UNTIL),
        None if has_rating else ("too_few_games", t("calc.no_games")),
    )
    return with_outlook(made, lines, lambda own: round_whole(case.rating(everyone, own)), target, t)
