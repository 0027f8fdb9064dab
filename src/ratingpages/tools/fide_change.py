"""`fide-change`: a rated player's change over one event, or over a month of several."""

from collections.abc import Sequence
from datetime import date
from fractions import Fraction

from ratingpages.render.report import Block, Note, Report, Steps
from ratingpages.rules.fide.change import Event, Month, RatedEvent, rate_month
from ratingpages.rules.games import Skip
from ratingpages.text.language import Language, score_text
from ratingpages.tools import fide_common as fide
from ratingpages.tools import fide_k, values, working
from ratingpages.tools.game_lists import EventInput, read_events
from ratingpages.tools.outlook import as_if_played, with_outlook
from ratingpages.tools.tool import DATE, GAMES, TARGET, TIME_CONTROL, Field, Request, Tool, refuse
from ratingpages.tools.working import RESULTS, Line


def _base_rating(request: Request, latest: EventInput, t: Language) -> tuple[int, list[Note]]:
    rating, notes = fide.own_rating(request, t)
    if rating is not None:
        return rating, notes
    if latest.rating is None:
        raise refuse("rating", "calc.missing.value")
    return latest.rating, [Note(t("fide.rating_from_event", rating=latest.rating))]


def _k(request: Request, rating: int, latest: EventInput, t: Language) -> tuple[int, list[Note]]:
    edition = fide.edition_of(latest, request["time_control"])
    if request["k"]:
        if edition.flat_k in (None, request["k"]):
            return request["k"], []
        return request["k"], [Note(t("fide.k.flat", k=edition.flat_k), warning=True)]
    facts = any(request[field.name] is not None for field in fide_k.FACTS)
    if not facts and not edition.flat_k and rating < edition.k.top_rating:
        raise refuse("k", "calc.missing.k")
    found, notes = fide_k.find_k(request, rating, latest.start, edition, t)
    return found.k, notes


def _lines(event: RatedEvent, month: Month, finished: Month) -> list[Line]:
    lines = []
    for game in event.games:
        remark = fide.gap_remark(game, event.edition)
        line = Line(game.game, game.skip, game.gap, rule=fide.gap_rule(game), remark=remark)
        pd = Fraction(game.pd, 100)
        if not game.skip:
            line = line._replace(expected=pd, change=month.points(game.delta))
        elif game.skip is Skip.OPEN:
            ahead = [finished.points(game.delta_for(result)) for result in RESULTS]
            line = line._replace(expected=pd, ahead=ahead)
        lines.append(line)
    return lines


def _caption(event: Event, events: Sequence[Event], rating: int, t: Language) -> str:
    if len(events) == 1 and event.rating == rating:
        return t("calc.games")
    key = "fide.event_dated" if event.start else "fide.event"
    return t(key, date=event.start, rating=event.rating)


def _steps(month: Month, digits: int, t: Language) -> Steps:
    change = t.number(month.change, digits, signed=True)
    expected = t.number(Fraction(month.expected, 100), 2)
    return Steps(
        [
            t(
                "calc.step.change",
                k=month.k,
                score=score_text(month.score),
                expected=expected,
                change=change,
            ),
            t(
                "fide.step.round",
                rounded=t.number(month.total - month.rating, signed=True),
                rating=month.rating,
                total=month.total,
            ),
        ]
    )


def run(request: Request, t: Language) -> Report:
    control = request["time_control"]
    given = fide.all_events(request)
    for entry in (fide.main_event(request), *given):
        fide.edition_of(entry, control)
    latest = max(reversed(given), key=lambda event: event.start or date.max)
    rating, notes = _base_rating(request, latest, t)
    k, k_notes = _k(request, max(rating, *(e.rating or 0 for e in given)), latest, t)
    # The form's own games come first, as they do on the page.
    given.sort(key=lambda event: event.number or 0)
    events = [Event(event.rating or rating, event.games, event.start) for event in given]
    month = rate_month(rating, k, events, control)
    completed = [event._replace(games=as_if_played(event.games)) for event in events]
    finished = month if completed == events else rate_month(rating, k, completed, control)

    notes += k_notes
    limit = month.edition.k.month_limit
    if month.k != k:
        notes.append(Note(t("fide.k_limited", k=k, games=month.games, limit=limit, new=month.k)))
    if finished.k != month.k:
        notes.append(Note(t("fide.k_limited_later", games=finished.games, new=finished.k)))
    if not finished.games:
        notes.append(Note(t("calc.no_games")))
    digits = 2 if month.k % 10 or finished.k % 10 else 1
    lines: list[Line] = []
    tables: list[Block] = []
    for rated in month.events:
        notes += fide.doubts(rated.games, rated.event.rating, rated.edition, control, t)
        own = _lines(rated, month, finished)
        lines += own
        if own:
            caption = _caption(rated.event, events, rating, t)
            tables.append(working.games_table(caption, own, t, (2, digits)))

    below = t("fide.below_floor", total=month.total, floor=month.edition.floor)
    report = Report(
        [
            working.new_rating_figure(month.new_rating, rating, t, "new_rating"),
            working.number_figure("change", month.change, digits, t),
            working.score_figure(month.score, month.games, t),
            working.number_figure("expected", Fraction(month.expected, 100), 2, t),
            working.whole_figure("k", month.k, t),
        ],
        [*dict.fromkeys(notes), *tables, *([_steps(month, digits, t)] if month.games else [])],
        {"games": working.games_json(lines), "edition": month.edition.start.isoformat()},
        fide.edition_text((event.edition.start for event in month.events), control, t),
        ("below_floor", below) if month.new_rating is None else None,
    )
    return with_outlook(
        report, lines, lambda score: finished._replace(score=score).new_rating, request["target"], t
    )


TOOL = Tool(
    "fide-change",
    "fide/change/",
    (
        Field("rating", values.rating, "rating"),
        Field("k", values.within(range(1, 101)), "fide_k"),
        *(field._replace(group="k") for field in fide_k.FACTS),
        TIME_CONTROL,
        GAMES,
        Field("events", read_events, "month_events", "events", group="month"),
        TARGET,
        DATE,
        fide.STANDARD_RATING,
    ),
    {"rating": "1800", "k": "20", "games": "1900:1,1850:0.5,2240:0"},
    run,
)
