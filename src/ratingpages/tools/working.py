"""The table of games that shows a calculation's working, alike in all systems."""

from collections.abc import Sequence
from typing import NamedTuple

from ratingpages.render.report import Figure, Row, Table
from ratingpages.rules.games import Game, Skip
from ratingpages.text.language import Language, Number, score_text
from ratingpages.text.messages import Message

NONE = "–"
RESULTS = (1.0, 0.5, 0.0)


class WorkedGame(NamedTuple):
    """A game with its part in the calculation: one line of the table."""

    game: Game
    skip: Skip | None
    gap: float | None = None
    expected: Number | None = None
    change: Number | None = None
    ahead: Sequence[Number] = ()
    """For a game still to play, what each of `RESULTS` would bring."""
    rule: str | None = None
    """A stable name for a special rule that applied."""
    remark: Message | None = None


def plain(value: Number | None) -> float | None:
    """For JSON. The last digits of erf and pow differ between C libraries, so they are cut."""
    return None if value is None else round(float(value), 9) + 0.0


def whole_figure(name: str, value: int | None, t: Language, label: str = "") -> Figure:
    text = NONE if value is None else t.say(value)
    return Figure(name, value, t(f"calc.figure.{label or name}"), text)


def new_rating_figure(value: int | None, old: float | None, t: Language, label: str) -> Figure:
    moved = "" if value is None or old is None else t.number(value - old, signed=True)
    figure = whole_figure("new_rating", value, t, label)
    return figure._replace(aside="±0" if moved == "0" else moved, main=True)


def number_figure(name: str, value: Number | None, digits: int, t: Language) -> Figure:
    text = NONE if value is None else t.number(value, digits, signed=name == "change")
    return Figure(name, plain(value), t(f"calc.figure.{name}"), text)


def out_of(score: float, games: int) -> str:
    """With spaces, since a chess player reads 1/2 as a draw."""
    return f"{score_text(score)} / {games}"


def score_figure(score: float, games: int, t: Language) -> Figure:
    return Figure("score", float(score), t("calc.figure.score"), out_of(score, games))


def change_step(
    k: object, score: float, expected: Number, change: Number, t: Language, digits: tuple[int, int]
) -> str:
    """The line of the working for K · (score − expected). `digits` are as in `games_table`."""
    of_expected, of_change = digits
    we, points = t.number(expected, of_expected), t.number(change, of_change, signed=True)
    return t("calc.step.change", k=k, score=score_text(score), expected=we, change=points)


def not_yet_rated(missing_games: int, needs_points: str | None, t: Language) -> tuple[str, str]:
    """A report's reason. `needs_points` is the system's sentence, if the player has no point."""
    games = t("calc.missing_games", count=missing_games) if missing_games else None
    return "too_few_games" if games else "no_points", " ".join(filter(None, (games, needs_points)))


def _result_text(game: Game) -> str:
    if game.result is None:
        return "?"
    if game.forfeit and game.result != 0.5:
        return "+" if game.result else "−"
    return score_text(game.result)


def _remark(line: WorkedGame, t: Language, digits: int) -> str:
    parts = [t.say(line.remark)] if line.remark else []
    if line.ahead:
        win, draw, loss = (t.number(points, digits, signed=True) for points in line.ahead)
        parts.append(t("calc.ahead", win=win, draw=draw, loss=loss))
    elif line.skip and line.skip is not Skip.GAP:  # that one has figures, so it comes as a remark
        parts.append(t(f"calc.skip.{line.skip}"))
    return " ".join(parts)


def _row(number: int, line: WorkedGame, figures: list[str], remark: str, t: Language) -> Row:
    opponent = NONE if line.game.opponent is None else t.say(line.game.opponent)
    cells = [str(number), opponent, _result_text(line.game), *figures]
    return Row(cells, remark, "muted" if line.skip and line.skip is not Skip.OPEN else None)


def _columns(t: Language, *more: str) -> list[str]:
    return [t(f"calc.column.{name}") for name in ("number", "opponent", "result", *more)]


def games_list(caption: str, lines: Sequence[WorkedGame], t: Language) -> Table:
    """For calculations in which a single game has no share."""
    rows = [_row(n, line, [], _remark(line, t, 0), t) for n, line in enumerate(lines, 1)]
    return Table(caption, _columns(t), rows)


def games_table(
    caption: str, lines: Sequence[WorkedGame], t: Language, digits: tuple[int, int]
) -> Table:
    """`digits` are those of the expectation and of the change."""
    of_expected, of_change = digits

    def figures(expected: Number | None, change: Number | None) -> list[str]:
        return [
            NONE if expected is None else t.number(expected, of_expected),
            NONE if change is None else t.number(change, of_change, signed=True),
        ]

    rows = []
    for number, line in enumerate(lines, 1):
        gap = NONE if line.gap is None else t.number(line.gap, signed=True)
        cells = [gap, *figures(line.expected, line.change)]
        rows.append(_row(number, line, cells, _remark(line, t, of_change), t))
    counted = [line for line in lines if not line.skip]
    total = None
    if len(counted) > 1:
        score = score_text(sum(line.game.result or 0 for line in counted))
        expected = sum(line.expected or 0 for line in counted)
        change = sum(line.change or 0 for line in counted)
        total = ["", t("calc.total"), score, "", *figures(expected, change)]
    return Table(caption, _columns(t, "gap", "expected", "change"), rows, total, of_games=True)


def games_json(lines: Sequence[WorkedGame]) -> list[dict[str, object]]:
    return [
        {
            "opponent": line.game.opponent,
            "result": line.game.result,
            "counted": not line.skip,
            "reason": line.skip and line.skip.value,
            "gap": line.gap,
            "expected": plain(line.expected),
            "change": plain(line.change),
            "rule": line.rule,
        }
        | dict(zip(("win", "draw", "loss"), map(plain, line.ahead), strict=False))
        for line in lines
    ]
