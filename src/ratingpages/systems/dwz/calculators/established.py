"""The `dwz` calculator's report for a player who has a rating."""

from fractions import Fraction

from ratingpages.render.report import Block, Note, Report, Steps
from ratingpages.rules.dwz import change as formula
from ratingpages.rules.dwz import curve, old_formula
from ratingpages.rules.dwz.change import Change, Player
from ratingpages.rules.dwz.editions import AgeClass, Edition, age_class
from ratingpages.rules.dwz.old_formula import OldChange
from ratingpages.rules.games import Game, Skip, counted
from ratingpages.systems.dwz.calculators import common
from ratingpages.text.language import Language
from ratingpages.text.messages import msg
from ratingpages.tools import working
from ratingpages.tools.outlook import as_if_played, with_outlook
from ratingpages.tools.tool import Request
from ratingpages.tools.working import RESULTS, WorkedGame, plain


def _rate(
    player: Player, games: int, score: float, expected: float, edition: Edition | None
) -> Change | OldChange:
    if edition is None:
        return old_formula.rate(player, games, score, expected)
    return formula.rate(player, games, score, expected, edition)


def _k(result: Change | OldChange) -> Fraction:
    return result.factor.k if isinstance(result, Change) else result.k


def _k_steps(player: Player, result: Change | OldChange, games: int, t: Language) -> list[str]:
    if isinstance(result, OldChange):
        top = old_formula.NUMERATOR
        return [t("dwz.step.old_k", top=top, e=result.e, games=games, k=t.number(result.k, 2))]
    k0, a, b, k, capped = result.factor
    group = msg(f"dwz.age.{age_class(player.age)}")
    return [
        t("dwz.step.k0", k0=k0, group=group, **player._asdict()),
        t("dwz.step.k_capped" if capped else "dwz.step.k", k0=k0, a=a, b=b, k=t.number(k, 1)),
    ]


def _doubts(player: Player, result: Change | OldChange, t: Language) -> list[Note]:
    """Where this result rests on a rule that no official figure confirms."""
    group, keys = age_class(player.age), []
    if isinstance(result, OldChange):
        if group is not AgeClass.ADULT:
            keys.append("dwz.old_young")
    else:
        if result.floored:
            keys.append("dwz.floored")
        if result.factor.a and group is not AgeClass.YOUTH:
            keys.append("dwz.bonus_unconfirmed")
    return [Note(t(key, rating=result.new_rating, age=player.age)) for key in keys]


def report(
    player: Player, request: Request, edition: Edition | None, notes: list[Note], t: Language
) -> Report:
    games: list[Game] = request["games"]
    opponents, score = counted(games)
    count, expected = len(opponents), curve.expected(player.rating, opponents)
    result = _rate(player, count, score, expected, edition)
    k = _k(result)

    def line(game: Game) -> WorkedGame:
        if game.opponent is None or game.forfeit:
            return WorkedGame(game, game.skip)
        gap = player.rating - game.opponent
        p = curve.probability(gap)
        if game.result is not None:
            return WorkedGame(game, None, gap, p, formula.game_share(k, game.result, p))
        # K depends on the total, so one more game may move the other games' shares too.
        ahead = [
            _rate(player, count + 1, score + points, expected + p, edition).change - result.change
            for points in RESULTS
        ]
        return WorkedGame(game, Skip.OPEN, gap, p, ahead=ahead)

    lines = [line(game) for game in games]
    everyone, _ = counted(as_if_played(games))
    blocks: list[Block] = [*notes, *common.rating_doubts([player.rating, *everyone], edition, t)]
    if not everyone:
        blocks.append(Note(t("calc.no_games")))
    if lines:
        blocks.append(working.games_table(t("calc.games"), lines, t, (3, 2)))
    k_digits = 1 if edition else 2
    if count:
        change = t.number(result.change, 2, signed=True)
        rating, index = result.new_rating, result.new_index
        steps = [
            *_k_steps(player, result, count, t),
            working.change_step(t.number(k, k_digits), score, expected, result.change, t, (3, 2)),
            t("dwz.step.new", old=player.rating, change=change, new=rating, index=index),
        ]
        blocks += [Steps(steps), *_doubts(player, result, t)]

    details: dict[str, object] = {"games": working.games_json(lines)}
    if isinstance(result, Change):
        factor = result.factor
        details |= {"k0": factor.k0, "a": plain(factor.a), "b": plain(factor.b)}
    else:
        details["e"] = result.e
    details["edition"] = edition.start.isoformat() if edition else None
    has_dwz = formula.has_dwz(from_fide=not request["rating"], games=count)
    performance = curve.performance(opponents, score, edition) if edition else None
    new_rating, new_index = (result.new_rating, result.new_index) if has_dwz else (None, None)
    made = Report(
        [
            working.new_rating_figure(new_rating, player.rating, t, "new_dwz"),
            working.whole_figure("new_index", new_index, t),
            working.number_figure("change", result.change, 2, t),
            working.score_figure(score, count, t),
            working.number_figure("expected", expected, 3, t),
            working.number_figure("k", k, k_digits, t),
            common.performance_figure(performance, count, edition, t),
        ],
        blocks,
        details,
        common.edition_text(edition, t),
        None if has_dwz else working.not_yet_rated(1, None, t),
    )
    in_all = curve.expected(player.rating, everyone)

    def rating_for(total: float) -> int:
        return _rate(player, len(everyone), total, in_all, edition).new_rating

    return with_outlook(made, lines, rating_for, request["target"], t)
