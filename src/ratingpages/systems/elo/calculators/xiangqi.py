"""`xiangqi`: both players' new ratings after a game, or one player's after an event."""

from math import fsum

from ratingpages.render.report import Block, Figure, Note, Report, Steps
from ratingpages.rules.elo import formula
from ratingpages.rules.games import Game, counted
from ratingpages.rules.rounding import round_whole
from ratingpages.text.language import Language
from ratingpages.text.typed import RATINGS
from ratingpages.tools import values, working
from ratingpages.tools.game_text import GameStyle
from ratingpages.tools.outlook import with_outlook
from ratingpages.tools.tool import TARGET, Field, Request, Tool, ask_for, games_field
from ratingpages.tools.working import RESULTS, WorkedGame

# A list keeps its ratings unrounded, so decimals are welcome here.
_rating = values.fractional(RATINGS)
_STYLE = GameStyle(_rating, decimals=True, two_points=True)
_k = values.k_within(formula.K_LIMITS)


def _line(rating: float, k: float, game: Game) -> WorkedGame:
    if game.opponent is None or game.forfeit:
        return WorkedGame(game, game.skip)
    expected = formula.expected(rating, game.opponent)
    line = WorkedGame(game, game.skip, round(rating - game.opponent, 2), expected)
    if game.result is None:
        return line._replace(ahead=[formula.change(k, result, expected) for result in RESULTS])
    return line._replace(change=formula.change(k, game.result, expected))


def _odds(expected: float, t: Language) -> Figure:
    low, high = formula.odds(expected)
    numerals = t("xiangqi.numerals").split()
    text = t("xiangqi.odds", low=numerals[low], high=numerals[high])
    side = "even" if low == high else "for_you" if expected > 0.5 else "for_opponent"
    return Figure("odds", [low, high], t("calc.figure.odds"), text, t(f"xiangqi.{side}"))


def _opponent_figure(request: Request, k: float, t: Language) -> Figure:
    """It belongs to the opponent of the first game, and says so if there are more."""
    rating = None
    if request["result"] is not None:
        expected = formula.expected(request["opponent"], request["rating"])
        change = formula.change(request["opponent_k"] or k, 1 - request["result"], expected)
        rating = round_whole(request["opponent"] + change)
    figure = working.whole_figure("opponent_new_rating", rating, t)
    if rating is not None and request["games"]:
        return figure._replace(label=t("xiangqi.first_opponent", rating=request["opponent"]))
    return figure


def run(request: Request, t: Language) -> Report:
    rating, opponent, k = request["rating"], request["opponent"], request["k"] or formula.DEFAULT_K
    games: list[Game] = request["games"]
    if opponent is not None:
        games = [Game(opponent, request["result"]), *games]
    elif request["result"] is not None or not games:
        raise ask_for("opponent")
    lines = [_line(rating, k, game) for game in games]
    played, score = counted(games)
    in_all = fsum(line.expected or 0 for line in lines)
    expected = fsum(line.expected or 0 for line in lines if not line.skip) if played else in_all
    change = formula.change(k, score, expected) if played else None
    new_rating = None if change is None else round_whole(rating + change)

    single = len(games) == 1 and lines[0].expected is not None
    expected_figure = working.number_figure("expected", expected, 3, t)
    figures = [
        working.new_rating_figure(new_rating, round_whole(rating), t, "new_rating"),
        working.number_figure("change", change, 2, t),
        _opponent_figure(request, k, t),
        expected_figure._replace(aside=t.percent(expected, 1) if single else ""),
        *([_odds(expected, t)] if single else []),
    ]
    if not played:
        figures[0], figures[3] = figures[3]._replace(main=True), figures[0]._replace(main=False)
    blocks: list[Block] = [] if request["k"] else [Note(t("xiangqi.default_k", k=k))]
    if len(games) > 1:
        blocks.append(Note(t("xiangqi.one_update")))
    blocks.append(working.games_table(t("calc.games"), lines, t, (3, 2)))
    steps = []
    if single:
        gap = -(lines[0].gap or 0)
        steps.append(t("xiangqi.step", gap=gap, expected=t.number(expected, 3)))
    if change is not None:
        steps.append(working.change_step(k, score, expected, change, t, (3, 2)))
    report = Report(
        figures,
        [*blocks, Steps(steps)] if steps else blocks,
        {"k": float(k), "games": working.games_json(lines)},
        t("xiangqi.edition"),
        None if played else ("no_result", t("xiangqi.no_result")),
    )

    def rating_for(total: float) -> int:
        return round_whole(rating + formula.change(k, total, in_all))

    return with_outlook(report, lines, rating_for, request["target"], t)


TOOL = Tool(
    "xiangqi",
    "xiangqi/calculator/",
    (
        Field("rating", _rating, "rating", "decimal", required=True),
        Field("opponent", _rating, "opponent", "decimal"),
        Field("result", values.result, "result", "choice", choices=("1", "0.5", "0", "")),
        Field("k", _k, "k", "decimal"),
        Field("opponent_k", _k, "opponent_k", "decimal"),
        games_field("games", "more_games", _STYLE, "more_games"),
        TARGET,
    ),
    {"rating": "1580", "opponent": "1500", "result": "1", "k": "20"},
    run,
)
