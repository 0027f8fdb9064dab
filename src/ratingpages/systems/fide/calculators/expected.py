"""`fide-expected`: the expected score (PD) of one game."""

from fractions import Fraction

from ratingpages.render.report import Block, Note, Report, Row, Steps, Table
from ratingpages.rules.fide import tables
from ratingpages.rules.fide.change import Cap, Event, rate_game, rate_month
from ratingpages.rules.games import Game, Skip
from ratingpages.systems.fide.calculators import common as fide
from ratingpages.text.language import Language
from ratingpages.tools import values
from ratingpages.tools.tool import Field, Request, Tool, ask_for
from ratingpages.tools.working import RESULTS, number_figure


def _stakes(rating: int, opponent: int, ks: list[int], request: Request, t: Language) -> Table:
    def change(k: int, result: float) -> str:
        event = Event(rating, [Game(opponent, result)], request["date"])
        month = rate_month(rating, k, [event], request["time_control"])
        return t.number(month.change, 1, signed=True)

    rows = [Row([str(k), *(change(k, result) for result in RESULTS)]) for k in ks]
    columns = ["K", *(t(f"form.choice.{result:g}") for result in RESULTS)]
    return Table(t("fide.stakes"), columns, rows)


def run(request: Request, t: Language) -> Report:
    rating, notes = fide.own_rating(request, t)
    if rating is None:
        raise ask_for("rating")
    opponent, control = request["opponent"], request["time_control"]
    edition = fide.edition_of(fide.main_event(request), control)
    mine = rate_game(rating, Game(opponent, None), edition)
    theirs = rate_game(opponent, Game(rating, None), edition)
    gap, remark = rating - opponent, fide.gap_remark(mine, edition)
    details = {"gap": gap, "rule": fide.gap_rule(mine), "edition": edition.start.isoformat()}
    rules = fide.edition_text([edition.start], control, t)
    if mine.skip is Skip.GAP:
        figures = [number_figure(name, None, 2, t) for name in ("expected", "opponent_expected")]
        figures[0] = figures[0]._replace(main=True)
        return Report(figures, notes, details, rules, (Skip.GAP.value, t.say(remark)))

    pd, other = Fraction(mine.pd, 100), Fraction(theirs.pd, 100)
    least, most, _ = tables.band(edition.cap if mine.cap is Cap.APPLIED else gap)
    band = t("fide.band_open", least=least) if most is None else f"{least}–{most}"
    steps = [
        t("calc.step.gap", rating=rating, opponent=opponent, gap=t.number(gap, signed=True)),
        *([t.say(remark)] if remark else []),
        t("fide.step.band", band=band, pd=t.number(pd, 2)),
        t("calc.step.ten_games", points=t.number(10 * pd, 1)),
    ]
    blocks: list[Block] = [*notes, *fide.doubts([mine], rating, edition, t), Steps(steps)]
    if pd + other != 1:
        blocks.append(Note(t("fide.lopsided", rating=edition.uncapped_from)))
    if edition.cap_once and mine.cap and gap > 0:
        blocks.append(Note(t("fide.gap.used_up", cap=edition.cap)))
    ks = [edition.k.top_k, edition.k.other_k, edition.k.new_k]
    blocks.append(_stakes(rating, opponent, [edition.flat_k] if edition.flat_k else ks, request, t))
    figures = [
        number_figure("expected", pd, 2, t)._replace(aside=t.percent(pd), main=True),
        number_figure("opponent_expected", other, 2, t),
    ]
    return Report(figures, blocks, details, rules)


TOOL = Tool(
    "fide-expected",
    "fide/expected/",
    (
        Field("rating", values.rating, "rating"),
        Field("opponent", values.rating, "opponent", required=True),
        fide.TIME_CONTROL,
        fide.DATE,
        fide.STANDARD_RATING,
    ),
    {"rating": "1800", "opponent": "1900"},
    run,
)
