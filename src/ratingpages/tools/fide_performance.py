"""`fide-performance`: the performance, and how far it meets each title norm."""

from ratingpages.render.report import Block, Figure, Note, Report, Row, Steps, Table
from ratingpages.rules.fide import performance as rules
from ratingpages.rules.fide import tables
from ratingpages.rules.fide.editions import KNOWN_UNTIL
from ratingpages.rules.fide.performance import Norm, Performance
from ratingpages.rules.games import Game, Skip
from ratingpages.text.language import Language, score_text
from ratingpages.text.messages import msg
from ratingpages.tools import working
from ratingpages.tools.outlook import as_if_played
from ratingpages.tools.tool import GAMES, Request, Tool
from ratingpages.tools.working import NONE, Line


def _line(game: Game) -> Line:
    if game.opponent is not None or game.forfeit:
        return Line(game, game.skip)
    remark = msg("fide.norm.unrated", rating=rules.UNRATED_OPPONENT)
    return Line(game, Skip.OPEN if game.result is None else None, rule="unrated", remark=remark)


def _status(norm: Norm, to_play: int) -> str:
    """`norm` counts the games still to play as lost."""
    if norm.needed is None:
        return "average_too_low"
    if norm.score + to_play < norm.needed:
        return "score_too_low"
    if not norm.score_reached:
        return "possible"
    if not norm.reached:
        return "too_few_games"
    return "secured" if to_play else "reached"


def _norm_row(name: str, norm: Norm, status: str, t: Language) -> Row:
    remark = t(
        f"fide.norm.{status}",
        least=norm.title.least_average,
        short=score_text(max(0, (norm.needed or 0) - norm.score)),
        games=rules.LEAST_GAMES,
        special=rules.LEAST_GAMES_SPECIAL,
    )
    if norm.lifted:
        remark += " " + t("fide.norm.lifted", rating=norm.title.lifted_to)
    needed = NONE if norm.needed is None else working.out_of(norm.needed, norm.games)
    cells = [name, str(norm.title.performance), str(norm.performance.average), needed]
    return Row(cells, remark, "marked" if norm.reached else None)


def _norms(games: list[Game], played: list[int], t: Language) -> tuple[Figure, list[Block]]:
    opponents, score = rules.norm_games(as_if_played(games))
    label = t("calc.figure.norms")
    if not opponents:
        empty = dict.fromkeys(("performance", "average", "needed"))
        value = {name: {"reached": False, "status": "no_games", **empty} for name in rules.TITLES}
        return Figure("norms", value, label, NONE), []
    rows, results = [], {}
    for name, title in rules.TITLES.items():
        norm = rules.norm(title, opponents, score)
        status = _status(norm, len(opponents) - len(played))
        rows.append(_norm_row(name, norm, status, t))
        results[name] = {
            "reached": status == "reached",
            "status": status,
            "performance": rules.norm(title, played, score).performance.rating if played else None,
            "average": norm.performance.average,
            "needed": norm.needed,
        }
    reached = [name for name, result in results.items() if result["reached"]]
    columns = [t(f"fide.norm.column.{name}") for name in ("title", "asks", "average", "needed")]
    return Figure("norms", results, label, t.say(reached) or t("fide.norm.none")), [
        Table(t("fide.norm.table", percent=t.percent(rules.LEAST_PERCENT / 100)), columns, rows),
        Note(t("fide.norm.conditions"), warning=True),
    ]


def _steps(result: Performance, score: float, games: int, t: Language) -> Steps:
    p, dp = t.number(result.p / 100, 2), t.number(tables.dp(result.p), signed=True)
    return Steps(
        [
            t("fide.step.average", games=games, average=result.average),
            t("fide.step.dp", score=score_text(score), games=games, p=p, dp=dp),
            t(
                "fide.step.sum" if result.rating else "fide.step.never_negative",
                rating=result.rating,
            ),
        ]
    )


def run(request: Request, t: Language) -> Report:
    games = request["games"]
    opponents, score = rules.norm_games(games)
    result = rules.performance(opponents, score)
    lines = [_line(game) for game in games]
    norms, blocks = _norms(games, opponents, t)
    if lines:
        blocks.append(working.games_list(t("calc.games"), lines, t))
    if result:
        blocks.append(_steps(result, score, len(opponents), t))
    performance = working.whole_figure("performance", result.rating if result else None, t)
    return Report(
        [
            performance._replace(main=True),
            working.score_figure(score, len(opponents), t),
            working.whole_figure("average", result.average if result else None, t),
            norms,
        ],
        blocks,
        {"games": working.games_json(lines)},
        t("fide.norm.edition", known=KNOWN_UNTIL),
        None if result else ("no_games", t("calc.no_games")),
    )


TOOL = Tool(
    "fide-performance",
    "fide/performance/",
    (GAMES,),
    {"games": "2140:1,2455:0.5,2310:1,2520:0,2285:1,2390:0.5,2350:1,2480:0.5,2405:0.5"},
    run,
)
