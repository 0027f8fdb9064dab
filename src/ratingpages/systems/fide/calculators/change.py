"""`fide-change`: a rated player's change over one event, or over a month of several."""

from collections.abc import Sequence
from datetime import date
from fractions import Fraction
from functools import partial

from ratingpages.render.report import Block, Note, Report, Steps
from ratingpages.rules.fide.change import Event, Month, RatedEvent, rate_month
from ratingpages.rules.fide.k_factor import K_LIMITS
from ratingpages.rules.games import Skip
from ratingpages.systems.fide.calculators import common as fide
from ratingpages.systems.fide.calculators import playing_time, which_k
from ratingpages.text.language import Language
from ratingpages.text.messages import InputError
from ratingpages.tools import values, working
from ratingpages.tools.game_lists import EventInput, read_events
from ratingpages.tools.outlook import as_if_played, with_outlook, without_outlook
from ratingpages.tools.tool import TARGET, Field, Request, Tool, ask_for
from ratingpages.tools.working import RESULTS, WorkedGame


def _base_rating(request: Request, latest: EventInput, t: Language) -> tuple[int, list[Note]]:
    rating, notes = fide.own_rating(request, t)
    if rating is not None:
        return rating, notes
    if latest.rating is None:
        raise ask_for("rating")
    return latest.rating, [Note(t("fide.rating_from_event", rating=latest.rating))]


def _k(
    request: Request, given: list[EventInput], rating: int, latest: EventInput, t: Language
) -> tuple[int, list[Note]]:
    """The K of the events that have none of their own."""
    facts = any(request[field.name] is not None for field in which_k.FACTS)
    if request["k"]:
        unused = Note(t("fide.k_given", k=request["k"]), warning=True)
        return request["k"], [unused] if facts else []
    if all(event.k for event in given):
        return latest.k or 0, []
    edition = fide.edition_of(latest, request["time_control"])
    rating = max(rating, *(event.rating or 0 for event in given))
    if not facts and not edition.flat_k and rating < edition.k.top_rating:
        # The second problem stands in the group of the facts, which the form then opens.
        raise InputError(*ask_for("k", "k").problems, *ask_for("birth_year", "for_k").problems)
    found, notes = which_k.find_k(request, rating, latest.start, edition, t)
    return found.k, notes


def _k_notes(k: int, month: Month, finished: Month, t: Language) -> list[Note]:
    """`finished` is the month once its open games are played."""
    notes, limit = [], month.edition.k.month_limit
    for now, later in zip(month.events, finished.events, strict=True):
        given, flat = now.event.k or k, now.edition.flat_k
        if flat not in (None, given):
            notes.append(Note(t("fide.k.flat", k=flat), warning=True))
        if now.k != given:
            text = t("fide.k_limited", k=given, games=month.games, limit=limit, new=now.k)
            notes.append(Note(text))
        if later.k != now.k:
            notes.append(Note(t("fide.k_limited_later", games=finished.games, new=later.k)))
        if later.k != given and len({rated.event.k or k for rated in month.events}) > 1:
            notes.append(Note(t("fide.k_limit_unconfirmed", limit=limit), warning=True))
    return notes


def _month_warning(events: Sequence[Event], t: Language) -> list[Note]:
    days = sorted(event.start or date.today() for event in events)
    if days[0].replace(day=1) == days[-1].replace(day=1):
        return []
    text = t("fide.several_months", first=days[0], last=days[-1])
    if not all(event.start for event in events):
        text += " " + t("fide.undated_month")
    return [Note(text, warning=True)]


def _lines(event: RatedEvent, finished: RatedEvent) -> list[WorkedGame]:
    lines = []
    for game in event.games:
        remark = fide.gap_remark(game, event.edition)
        line = WorkedGame(game.game, game.skip, game.gap, rule=fide.gap_rule(game), remark=remark)
        pd = Fraction(game.pd, 100)
        if not game.skip:
            line = line._replace(expected=pd, change=event.points(game.delta))
        elif game.skip is Skip.OPEN:
            ahead = [finished.points(game.delta_for(result)) for result in RESULTS]
            line = line._replace(expected=pd, ahead=ahead)
        lines.append(line)
    return lines


def _caption(rated: RatedEvent, month: Month, t: Language) -> str:
    event = rated.event
    if len(month.events) == 1 and event.rating == month.rating:
        return t("calc.games")
    key = "fide.event_dated" if event.start else "fide.event"
    text = t(key, date=event.start, rating=event.rating)
    return t("fide.event_k", event=text, k=rated.k) if len(_ks(month)) > 1 else text


def _ks(month: Month) -> list[int]:
    return list(dict.fromkeys(event.k for event in month.events))


def _steps(month: Month, digits: int, t: Language) -> Steps:
    """One line for each K, and one for the rounding."""
    lines = []
    for k in _ks(month):
        events = [event for event in month.events if event.k == k]
        games = [game for event in events for game in event.games if not game.skip]
        if games:
            change = events[0].points(sum(game.delta for game in games))
            score = sum(game.game.result or 0 for game in games)
            expected = Fraction(sum(game.pd for game in games), 100)
            lines.append(working.change_step(k, score, expected, change, t, (2, digits)))
    rounded = t.number(month.total - month.rating, signed=True)
    lines.append(t("fide.step.round", rounded=rounded, rating=month.rating, total=month.total))
    return Steps(lines)


def _event_json(rated: RatedEvent) -> dict[str, object]:
    event, change = rated.event, rated.points(sum(game.delta for game in rated.games))
    day = event.start and event.start.isoformat()
    return {"date": day, "rating": event.rating, "k": rated.k, "change": working.plain(change)}


def _with_outlook(
    report: Report,
    lines: list[WorkedGame],
    month: Month,
    finished: Month,
    target: int | None,
    t: Language,
) -> Report:
    """The total score decides the rating only if all the games that it varies have one K."""
    varied = Skip.OPEN if any(line.skip is Skip.OPEN for line in lines) else None
    ks = {
        later.k
        for now, later in zip(month.events, finished.events, strict=True)
        if any(game.skip is varied for game in now.games)
    }
    if len(ks) > 1 and (varied or target):
        return without_outlook(report, t("fide.no_outlook"), target, t)
    # A month counts any further points at its own K.
    at_that_k = finished._replace(k=min(ks, default=finished.k))
    return with_outlook(
        report, lines, lambda score: at_that_k._replace(score=score).new_rating, target, t
    )


def run(request: Request, t: Language) -> Report:
    control = request["time_control"]
    given = fide.all_events(request)
    for entry in (fide.main_event(request), *given):
        fide.edition_of(entry, control)
    latest = max(reversed(given), key=lambda event: event.start or date.max)
    rating, notes = _base_rating(request, latest, t)
    k, why_k = _k(request, given, rating, latest, t)
    # The form's own games come first, as they do on the page.
    given.sort(key=lambda event: event.number or 0)
    events = [Event(event.rating or rating, event.games, event.start, event.k) for event in given]
    month = rate_month(rating, k, events, control)
    completed = [event._replace(games=as_if_played(event.games)) for event in events]
    finished = month if completed == events else rate_month(rating, k, completed, control)

    notes += [*_month_warning(events, t), *why_k, *_k_notes(k, month, finished, t)]
    notes += playing_time.warnings(request["playing_time"], month.events, control, t)
    if not finished.games:
        notes.append(Note(t("calc.no_games")))
    ks = _ks(month)
    digits = 2 if any(factor % 10 for factor in (*ks, *_ks(finished))) else 1
    lines: list[WorkedGame] = []
    tables: list[Block] = []
    for rated, later in zip(month.events, finished.events, strict=True):
        notes += fide.doubts(rated.games, rated.event.rating, rated.edition, t)
        listed = _lines(rated, later)
        lines += listed
        if listed:
            tables.append(working.games_table(_caption(rated, month, t), listed, t, (2, digits)))

    below = t("fide.below_floor", total=month.total, floor=month.edition.floor)
    k_figure = working.whole_figure("k", ks[0] if len(ks) == 1 else month.k, t)
    report = Report(
        [
            working.new_rating_figure(month.new_rating, rating, t, "new_rating"),
            working.number_figure("change", month.change, digits, t),
            working.score_figure(month.score, month.games, t),
            working.number_figure("expected", Fraction(month.expected, 100), 2, t),
            k_figure._replace(text=" / ".join(map(str, ks))),
        ],
        [*dict.fromkeys(notes), *tables, *([_steps(month, digits, t)] if month.games else [])],
        {
            "games": working.games_json(lines),
            "events": [_event_json(rated) for rated in month.events],
            "edition": month.edition.start.isoformat(),
        },
        fide.edition_text((event.edition.start for event in month.events), control, t),
        ("below_floor", below) if month.new_rating is None else None,
    )
    return _with_outlook(report, lines, month, finished, request["target"], t)


_read_k = values.k_within(K_LIMITS)
_read_events = partial(read_events, style=fide.STYLE, read_k=_read_k)

TOOL = Tool(
    "fide-change",
    "fide/change/",
    (
        Field("rating", values.rating, "rating"),
        Field("k", _read_k, "fide_k"),
        *(field._replace(group="k") for field in which_k.FACTS),
        fide.TIME_CONTROL,
        fide.GAMES,
        Field("events", _read_events, "month_events", "events", group="month", style=fide.STYLE),
        TARGET,
        fide.DATE,
        fide.STANDARD_RATING,
        playing_time.FIELD,
    ),
    {"rating": "1800", "k": "20", "games": "1900:1,1850:0.5,2240:0"},
    run,
)
