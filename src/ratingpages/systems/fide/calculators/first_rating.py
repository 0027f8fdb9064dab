"""`fide-first`: the first rating, or what is still missing for one."""

from datetime import date
from functools import partial

from ratingpages.render.report import Block, Note, Report, Steps
from ratingpages.rules.clock import TimeControl
from ratingpages.rules.fide.editions import BeforeRulesError
from ratingpages.rules.fide.first_rating import FirstRating, UnratedEvent, first_rating
from ratingpages.rules.games import Skip, counted
from ratingpages.systems.fide.calculators import common as fide
from ratingpages.text.language import Language
from ratingpages.text.messages import msg
from ratingpages.tools import working
from ratingpages.tools.game_lists import read_events
from ratingpages.tools.outlook import as_if_played, with_outlook
from ratingpages.tools.tool import TARGET, Field, Request, Tool
from ratingpages.tools.working import WorkedGame


def _reason(first: FirstRating, t: Language) -> tuple[str, str] | None:
    if first.missing_games or first.lacks_points:
        needs_points = t("fide.first.needs_points") if first.lacks_points else None
        return working.not_yet_rated(first.missing_games, needs_points, t)
    if first.new_rating is None:
        floor = first.edition.floor
        return "below_floor", t("fide.first.below_floor", rating=first.uncapped, floor=floor)
    return None


def _steps(first: FirstRating, t: Language) -> Steps:
    rule, games = first.rule, len(first.opponents) + first.rule.added_draws
    lines = [
        t("fide.first.added", draws=rule.added_draws, rating=rule.added_opponent),
        t("fide.step.average", games=games, average=t.number(first.average, 2)),
        fide.dp_step(first.score + rule.added_draws / 2, games, first.p, t),
        t("fide.step.sum", rating=first.uncapped),
    ]
    if first.uncapped > rule.most:
        lines.append(t("fide.first.most", most=rule.most))
    return Steps(lines)


def _rated_earlier(events: list[UnratedEvent]) -> int | None:
    """The rating that the events before the latest one's month would have given already."""
    month = max(event.start or date.max for event in events).replace(day=1)
    earlier = [event for event in events if event.start and event.start < month]
    try:
        return first_rating(earlier).new_rating
    except BeforeRulesError:
        return None


def _doubts(events: list[UnratedEvent], first: FirstRating, t: Language) -> list[Note]:
    notes = []
    if len(events) > 1 and not all(event.start for event in events):
        key = "undated_now" if any(event.start for event in events) else "undated"
        expired = Skip.EXPIRED in first.dropped
        notes.append(Note(t(f"fide.first.{key}", months=first.rule.months), warning=expired))
    if Skip.EXPIRED in first.dropped:
        notes.append(Note(t("fide.first.window", months=first.rule.months), warning=True))
    if earlier := _rated_earlier(events):
        notes.append(Note(t("fide.first.rated_earlier", rating=earlier), warning=True))
    kept = [event for event, dropped in zip(events, first.dropped, strict=True) if not dropped]
    if kept and Skip.SCORELESS_EVENT in first.dropped:
        opponents, score = counted(min(kept, key=lambda event: event.start or date.max).games)
        if opponents and not score:
            notes.append(Note(t("fide.first.second_scoreless"), warning=True))
    if min(first.opponents, default=first.edition.floor) < first.edition.floor:
        notes.append(Note(t("fide.under_floor", floor=first.edition.floor), warning=True))
    return notes


def _dated(events: list[UnratedEvent]) -> list[UnratedEvent]:
    """Beside dated events, one with no date is played now, so that the old ones can expire."""
    days = [event.start for event in events if event.start]
    if not days:
        return events
    now = max(date.today(), *days)
    return [event._replace(start=event.start or now) for event in events]


def run(request: Request, t: Language) -> Report:
    given = fide.all_events(request)
    events = [UnratedEvent(event.games, event.start) for event in given]
    pooled = _dated(events)
    try:
        first = first_rating(pooled)
    except BeforeRulesError as error:
        latest = max(given, key=lambda event: event.start or date.max)
        raise fide.at_event(msg("fide.first.too_early", date=error.earliest), latest) from None

    blocks: list[Block] = [*_doubts(events, first, t)]
    lines: list[WorkedGame] = []
    for event, dropped in zip(events, first.dropped, strict=True):
        listed = [WorkedGame(game, dropped or game.skip) for game in event.games]
        lines += listed
        caption = t("fide.first.event", date=event.start) if event.start else t("calc.games")
        if listed:
            blocks.append(working.games_list(caption, listed, t))
    if not first.missing_games and not first.lacks_points:
        blocks.append(_steps(first, t))
    report = Report(
        [
            working.new_rating_figure(first.new_rating, None, t, "first_rating"),
            working.score_figure(first.score, len(first.opponents), t),
        ],
        blocks,
        {
            "missing_games": first.missing_games,
            "games": working.games_json(lines),
            "edition": first.edition.start.isoformat(),
        },
        fide.edition_text([first.edition.start], TimeControl.STANDARD, t),
        _reason(first, t),
    )

    # With no further point a first event may yet be dropped; with any, it stays.
    scoreless, scoring = (
        first_rating([event._replace(games=as_if_played(event.games, result)) for event in pooled])
        for result in (0, 0.5)
    )

    def rating_for(score: float) -> int | None:
        return (scoreless if score == first.score else scoring._replace(score=score)).new_rating

    return with_outlook(report, lines, rating_for, request["target"], t)


_read_events = partial(read_events, style=fide.STYLE)
_EVENTS = Field(
    "events", _read_events, "earlier_events", "dated_events", group="earlier", style=fide.STYLE
)

TOOL = Tool(
    "fide-first",
    "fide/first-rating/",
    (fide.GAMES, _EVENTS, TARGET, fide.DATE),
    {"games": "1720:1,1905:0,1640:1,1810:0.5,1775:0.5"},
    run,
)
