"""`fide-performance`: the performance, and how far it meets each title norm."""

from ratingpages.render.report import Block, Figure, Note, Report, Row, Steps, Table
from ratingpages.rules.fide import performance as rules
from ratingpages.rules.fide.editions import KNOWN_UNTIL
from ratingpages.rules.fide.performance import Performance
from ratingpages.rules.fide.reliefs import MOST_ROUNDS, Attempt, best_attempt
from ratingpages.rules.games import Game, Skip
from ratingpages.systems.fide.calculators import common as fide
from ratingpages.text.language import Language, score_text
from ratingpages.text.messages import msg
from ratingpages.tools import values, working
from ratingpages.tools.tool import Field, Request, Tool
from ratingpages.tools.working import NONE, WorkedGame


def _line(game: Game) -> WorkedGame:
    if game.opponent is not None or game.forfeit:
        return WorkedGame(game, game.skip)
    remark = msg("fide.norm.unrated", rating=rules.UNRATED_OPPONENT)
    skip = Skip.OPEN if game.result is None else None
    return WorkedGame(game, skip, rule="unrated", remark=remark)


def _status(attempt: Attempt) -> str:
    if attempt.short is None:
        return "average_too_low"
    if attempt.short > attempt.to_play:
        return "score_too_low"
    if attempt.short:
        return "possible"
    if not attempt.enough_games:
        return "too_few_games"
    return "secured" if attempt.to_play else "reached"


def _numbers(positions: list[int]) -> list[int]:
    return [at + 1 for at in positions]


def _own_performance(attempt: Attempt, games: list[Game]) -> int | None:
    """Over the selected games that have been played, with this title's lift."""
    opponents, score = rules.norm_games(games[at] for at in attempt.selection.kept)
    if not opponents:
        return None
    return rules.norm(attempt.norm.title, opponents, score).performance.rating


def _norm_row(name: str, attempt: Attempt, performance: int | None, t: Language) -> Row:
    norm, selection, status = attempt.norm, attempt.selection, _status(attempt)
    short = score_text(attempt.short or 0)
    lengths = {"games": rules.LEAST_GAMES, "special": rules.LEAST_GAMES_SPECIAL}
    remarks = [t(f"fide.norm.{status}", least=norm.title.least_average, short=short, **lengths)]
    if selection.later:
        remarks.append(t("fide.norm.later_left_out", games=_numbers(selection.later)))
    if selection.wins:
        remarks.append(t("fide.norm.wins_left_out", games=_numbers(selection.wins)))
    if norm.lifted:
        remarks.append(t("fide.norm.lifted", rating=norm.title.lifted_to))
    needed = NONE if norm.needed is None else working.out_of(norm.needed, norm.games)
    figures = [NONE if performance is None else performance, norm.performance.average]
    cells = [f"{name} {norm.title.performance}", *map(str, figures), needed]
    return Row(cells, " ".join(remarks), "marked" if status in ("reached", "secured") else None)


def _relief_notes(attempts: list[Attempt], games: list[Game], t: Language) -> list[Note]:
    notes = []
    if attempts[0].with_bye:
        notes.append(Note(t("fide.norm.with_bye", games=rules.LEAST_GAMES), warning=True))
    if any(attempt.selection.later for attempt in attempts):
        notes.append(Note(t("fide.norm.not_round_robin"), warning=True))
    if attempts[0].with_bye or any(one.selection.later or one.selection.wins for one in attempts):
        notes.append(Note(t("fide.norm.reliefs")))
    if len(games) > MOST_ROUNDS:
        notes.append(Note(t("fide.norm.no_reliefs", most=MOST_ROUNDS)))
    return notes


def _norms(games: list[Game], round_robin: bool, t: Language) -> tuple[Figure, list[Block]]:
    attempts, rows, reached = [], [], []
    results: dict[str, dict[str, object]] = {}
    for name, title in rules.TITLES.items():
        attempt = best_attempt(title, games, round_robin=round_robin)
        if attempt is None:
            empty = dict.fromkeys(("performance", "average", "needed"))
            results[name] = {"reached": False, "status": "no_games", **empty, "left_out": []}
            continue
        status, performance = _status(attempt), _own_performance(attempt, games)
        attempts.append(attempt)
        rows.append(_norm_row(name, attempt, performance, t))
        if status == "reached":
            reached.append(f"{name} ({performance})")
        results[name] = {
            "reached": status == "reached",
            "status": status,
            "performance": performance,
            "average": attempt.norm.performance.average,
            "needed": attempt.norm.needed,
            "left_out": _numbers(sorted(attempt.selection.later + attempt.selection.wins)),
        }
    label = t("calc.figure.norms")
    if not attempts:
        return Figure("norms", results, label, NONE), []
    names = ("title", "own", "average", "needed")
    columns = [t(f"fide.norm.column.{name}") for name in names]
    return Figure("norms", results, label, t.say(reached) or t("fide.norm.none")), [
        Table(t("fide.norm.table", percent=t.percent(rules.LEAST_PERCENT / 100)), columns, rows),
        *_relief_notes(attempts, games, t),
        Note(t("fide.norm.conditions"), warning=True),
    ]


def _steps(result: Performance, score: float, games: int, t: Language) -> Steps:
    average = t("fide.step.average", games=games, average=result.average)
    key = "fide.step.sum" if result.rating else "fide.step.never_negative"
    return Steps([average, fide.dp_step(score, games, result.p, t), t(key, rating=result.rating)])


def run(request: Request, t: Language) -> Report:
    games = request["games"]
    opponents, score = rules.norm_games(games)
    result = rules.performance(opponents, score)
    lines = [_line(game) for game in games]
    norms, blocks = _norms(games, request["round_robin"], t)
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


_ROUND_ROBIN = Field(
    "round_robin", values.flag, "round_robin", "choice", choices=("false", "true"), default="false"
)

TOOL = Tool(
    "fide-performance",
    "fide/performance/",
    (fide.GAMES._replace(label="rounds"), _ROUND_ROBIN),
    {"games": "2140:1,2455:0.5,2310:1,2520:0,2285:1,2390:0.5,2350:1,2480:0.5,2405:0.5"},
    run,
)
