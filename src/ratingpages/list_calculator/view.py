"""The calculator's HTML: the player, what each game brings, and the new rating."""

from collections.abc import Iterable, Iterator
from datetime import date

from ratingpages.forecast.figures import change_html, notes, points_html, rating_text
from ratingpages.forecast.rating import Working
from ratingpages.forecast.state import Listed, State
from ratingpages.list_calculator.outlook import Outlook, Scenario
from ratingpages.list_calculator.question import Pairing, Question
from ratingpages.lists.folder.settings import ListSettings
from ratingpages.lists.model import own_rating
from ratingpages.render.html import Content, Html, join, tag
from ratingpages.rules.period import Unit
from ratingpages.rules.rounding import round_whole
from ratingpages.text.language import Language, score_text
from ratingpages.text.messages import Message, msg

RESULTS = {1.0: "win", 0.5: "draw", 0.0: "loss"}


def _line(parts: Iterable[Message], t: Language, *more: Html) -> Html:
    """It breaks between its parts rather than within one."""
    spans = [*(tag("span", t.say(part)) for part in parts), *more]
    return tag("p", Html(" · ".join(spans)), class_="hint") if spans else Html()


def player_html(player: Listed, settings: ListSettings, t: Language) -> Html:
    if player.is_newcomer:
        return _line([msg("forecast.player.newcomer")], t)
    on_list, latest = player.state_on(settings.as_of), player.state_on(date.max)
    if own_rating(on_list) is None:
        parts = [settings.system.lacks(on_list, settings.as_of)]
    else:
        parts = [msg("forecast.player.on_list", rating=rating_text(on_list))]
    if on_list.is_provisional:
        parts.append(msg("forecast.provisional", count=on_list.provisional))
    if rating_text(latest) != rating_text(on_list):
        parts.append(msg("forecast.player.pending", rating=rating_text(latest)))
    return _line(parts, t)


def _working(working: Working, t: Language) -> Iterator[Message]:
    """The figures with which the list rates the game."""
    share, k = working
    if share.rating is not None and share.opponent_rating is not None:
        own, other = round_whole(share.rating), round_whole(share.opponent_rating)
        yield msg("forecast.game.ratings", own=own, other=other)
    elif share.opponent_rating is not None:
        yield msg("forecast.game.opponent", rating=round_whole(share.opponent_rating))
    # A special rule in place of K, such as a provisional mean, goes by no expectation.
    if share.expected is not None and (k or not share.remark):
        yield msg("forecast.game.expected", share=t.percent(share.expected))
    if k:
        yield msg("listing.working.k", k=round(k, 1))
    if share.remark:
        yield msg(f"tournament.game.{share.remark.code}", value=share.remark.value)


def _played_html(working: Working, t: Language) -> Html:
    change = working.share.change
    points = [] if change is None else [points_html("strong", float(change), t)]
    return _line(_working(working, t), t, *points)


def _open_html(row: int, found: Outlook, settings: ListSettings, t: Language) -> Html:
    """What holds for all three results is said once, below them."""
    said = {
        score: [*_working(games[row], t), *notes(own, settings, forecast.day)]
        for score, (forecast, own, games) in found.open[row].items()
    }
    shared = [part for part in said[1.0] if all(part in parts for parts in said.values())]
    endings = []
    for score, (_, own, _) in found.open[row].items():
        so_far = found.played.own.after if found.played else own.before
        change = change_html("span", so_far, own.after, t)
        rating = tag("dd", tag("strong", rating_text(own.after)), change)
        aside = _line((part for part in said[score] if part not in shared), t)
        name = tag("dt", t(f"forecast.result.{RESULTS[score]}"))
        endings.append(tag("div", name, rating, aside and tag("dd", aside)))
    return join(tag("dl", endings, class_="endings"), _line(shared, t))


def _has_met(question: Question, opponent: Listed, state: State) -> bool:
    pair = {question.player.name, opponent.name}
    return any(
        {event.players[game.white].name, event.players[game.black or 0].name} == pair
        for event in state.events
        if (event.first_day or date.min) <= question.day <= (event.last_day or date.max)
        for game in event.games
        if game.date == question.day
    )


def game_html(question: Question, game: Pairing, found: Outlook, state: State, t: Language) -> Html:
    if found.played and game.row in found.played.games:
        figures = _played_html(found.played.games[game.row], t)
    else:
        figures = _open_html(game.row, found, state.settings, t)
    if not _has_met(question, game.opponent, state):
        return figures
    return join(figures, tag("p", t("forecast.game.met"), class_="notice warning"))


def _figure(label: str, *value: Content, style: str | None = None) -> Html:
    return tag("div", tag("dt", label), tag("dd", value), class_=style)


def _new_rating_html(played: Scenario, settings: ListSettings, t: Language) -> Html:
    own = played.own
    after = rating_text(own.after), " ", change_html("span", own.before, own.after, t)
    figures = [
        _figure(t("calc.figure.new_rating"), after, style="main"),
        _figure(t("send.head.before"), rating_text(own.before)),
        _figure(t("send.head.score"), f"{score_text(own.score)}/{len(own.games)}"),
    ]
    noted = _line(notes(own, settings, played.forecast.day), t)
    return join(tag("dl", figures, class_="figures"), noted)


def _assumptions(question: Question, found: Outlook, settings: ListSettings) -> Iterator[Message]:
    if found.open and len(question.pairings) > 1:
        yield msg("forecast.assumed.open")
    if question.event and found.forecast.continued:
        yield msg("forecast.assumed.continued", event=question.event.name, day=question.day)
    else:
        yield msg("forecast.assumed.own_event", day=question.day)
    yield msg("forecast.assumed.state", day=settings.as_of)
    taken = {name for own in found.scenarios for name in own.forecast.from_other_list}
    if taken:
        yield msg("send.assumed.other_list", names=" · ".join(sorted(taken)))
    everyone = question.player, *(own.opponent for own in question.pairings)
    if new := {own.name for own in everyone if own.is_newcomer and own.open_start} - taken:
        yield msg("forecast.assumed.newcomers", names=" · ".join(sorted(new)))
    if found.forecast.later:
        yield msg("forecast.assumed.later")


def total_html(
    question: Question, found: Outlook, doubts: list[Message], settings: ListSettings, t: Language
) -> Html:
    is_monthly = settings.system.rules.unit is Unit.MONTH
    when = t(f"forecast.counts.{'month' if is_monthly else 'at_once'}", day=found.forecast.day)
    assumed = (tag("li", t.say(line)) for line in _assumptions(question, found, settings))
    return join(
        _new_rating_html(found.played, settings, t) if found.played else None,
        (tag("p", t.say(doubt), class_="notice warning") for doubt in doubts),
        tag("p", when, class_="counts"),
        tag("ul", assumed, class_="assumed"),
    )
