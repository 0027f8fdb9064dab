"""What the FIDE calculators share: editions, and the words for what became of a gap."""

from collections.abc import Iterable
from datetime import date

from ratingpages.render.report import Note
from ratingpages.rules.clock import TimeControl
from ratingpages.rules.fide import editions, tables
from ratingpages.rules.fide.change import RatedGame
from ratingpages.rules.fide.editions import BeforeRulesError, Edition
from ratingpages.rules.games import Skip
from ratingpages.text.language import Language, score_text
from ratingpages.text.messages import InputError, Message, Problem, msg
from ratingpages.text.typed import excerpt, fold
from ratingpages.tools import values
from ratingpages.tools.game_lists import EventInput
from ratingpages.tools.game_text import GameStyle
from ratingpages.tools.tool import Field, Request, games_field


def _time_control(text: str) -> TimeControl:
    try:
        return TimeControl(fold(text))
    except ValueError:
        choices = list(TimeControl)
        raise InputError(msg("input.choice", value=excerpt(text), choices=choices)) from None


TIME_CONTROL = Field(
    "time_control",
    _time_control,
    "time_control",
    "choice",
    choices=tuple(control.value for control in TimeControl),
    default=TimeControl.STANDARD.value,
)
STYLE = GameStyle(columns=("fide_rating",))
GAMES = games_field("games", "games", STYLE)
DATE = Field("date", values.day, "first_day", "text", group="rules")
STANDARD_RATING = Field("standard_rating", values.rating, "standard_rating", group="rules")


def at_event(message: Message, event: EventInput) -> InputError:
    """An error about an event's date, at the field from which the date came."""
    return InputError(Problem(message, "events" if event.number else "date", event=event.number))


def edition_of(event: EventInput, time_control: TimeControl) -> Edition:
    try:
        return editions.edition_on(event.start, time_control)
    except BeforeRulesError as error:
        raise at_event(msg("fide.too_early", date=error.earliest), event) from None


def main_event(request: Request) -> EventInput:
    return EventInput(request["date"], None, request.get("games", []))


def all_events(request: Request) -> list[EventInput]:
    """Those of `events`, then the one of `games`. One with no date of its own takes `date`."""
    events = [event._replace(start=event.start or request["date"]) for event in request["events"]]
    return [*events, main_event(request)] if request["games"] or not events else events


def own_rating(request: Request, t: Language) -> tuple[int | None, list[Note]]:
    rating = editions.rating_in_use(
        request["rating"], request["standard_rating"], request["time_control"]
    )
    if rating == request["rating"]:
        return rating, []
    return rating, [Note(t("fide.stand_in", rating=rating)), Note(t("fide.lapsed"))]


def edition_text(starts: Iterable[date], time_control: TimeControl, t: Language) -> str:
    return t(
        "fide.edition",
        time_control=msg(f"form.choice.{time_control}"),
        start=sorted(set(starts)),
        known=editions.KNOWN_UNTIL,
    )


def dp_step(score: float, games: int, p: int, t: Language) -> str:
    """The line of the working that looks up dp. `p` is in hundredths."""
    share, dp = t.number(p / 100, 2), t.number(tables.dp(p), signed=True)
    return t("fide.step.dp", score=score_text(score), games=games, p=share, dp=dp)


def gap_rule(game: RatedGame) -> str | None:
    return f"cap_{game.cap}" if game.cap else None


def gap_remark(game: RatedGame, edition: Edition) -> Message | None:
    if game.skip is Skip.GAP and edition.unrated_gap:
        gap, above = edition.unrated_gap
        return msg("fide.gap.unrated", gap=gap, above=above)
    if game.cap:
        return msg(f"fide.gap.{game.cap}", cap=edition.cap, rating=edition.uncapped_from)
    return None


def doubts(games: Iterable[RatedGame], rating: int, edition: Edition, t: Language) -> list[Note]:
    """Warnings about one event: a rating that FIDE cannot have published, an unconfirmed rule."""
    keys = set()
    for game in games:
        if min(rating, game.game.opponent or rating) < edition.floor:
            keys.add("fide.under_floor")
        if edition.cap_unconfirmed and abs(game.gap or 0) > editions.edition_on(None).cap:
            keys.add("fide.cap_once_unconfirmed" if edition.cap_once else "fide.cap_unconfirmed")
    return [
        Note(t(key, floor=edition.floor, cap=edition.cap), warning=True) for key in sorted(keys)
    ]
