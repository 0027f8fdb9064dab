"""A player's table of games, with the working of each event or month."""

from collections.abc import Iterator
from datetime import date, timedelta
from functools import lru_cache
from itertools import groupby
from operator import attrgetter

from ratingpages.lists.model import ListEvent, ListPlayer, Period, own_rating
from ratingpages.lists.rating.history import Appearance, follows_from_k
from ratingpages.render.html import Html, escape
from ratingpages.rules.games import Kind
from ratingpages.rules.period import Outcome, Remark, Share, Unit
from ratingpages.rules.rounding import round_whole
from ratingpages.site.list_pages.results import result_class, result_text
from ratingpages.site.list_pages.view import View, in_tenths, tenths_cell
from ratingpages.text.language import Language, score_text

_USUAL_TRENDS: dict[float | None, str] = {1.0: "gain", 0.0: "loss"}
_ASSUMPTIONS = ("k_estimated", "index_assumed", "adult_assumed")
"""The list's method states these once, for everyone."""


@lru_cache(maxsize=2**14)
def _result_cells(
    t: Language, side: str, kind: Kind, score: float | None, tenths: int | None
) -> str:
    """The stylesheet takes the change after a win for a gain, and that after a loss for a loss."""
    usual = _USUAL_TRENDS.get(score) if kind is Kind.PLAYED else None
    result = f"<td{result_class(kind, score)}>{result_text(t, kind, score)}"
    return f"<td>{side}{result}{tenths_cell(t, tenths, usual)}"


@lru_cache(maxsize=2**14)
def _place(t: Language, is_official: bool, place: int, players: int) -> str:
    key = "lists.page.place" if is_official else "lists.page.reference_place"
    return escape(t(key, place=place, players=players))


def _has_one_k(k: float, shares: list[Share]) -> bool:
    """An event that began in an earlier month may have been rated with another K."""
    return all(follows_from_k(k, share) for share in shares if share.change is not None)


def _working(
    view: View, person: ListPlayer, period: Period, outcome: Outcome, shares: list[Share]
) -> Iterator[str]:
    """How an event or a month as a whole gave the new rating."""
    before, after = outcome.before, period.rated.after[person]
    if period.day > view.rated.settings.as_of:
        yield view.phrase("listing.working.pending")
    if before.rating is None:
        if after.rating is not None:
            yield view.phrase("listing.working.first")
        elif outcome.pending:
            score, games = outcome.pending
            yield view.phrase("listing.working.stored", score=score_text(score), games=games)
        return
    if before.borrowed:
        yield view.phrase("listing.working.borrowed", rating=view.rating(before.rating))
    if not outcome.games:
        return
    if outcome.expected is not None and not before.is_provisional:
        scored, expected = score_text(outcome.score), view.t.number(outcome.expected, 2)
        yield view.phrase("listing.working.score", score=scored, expected=expected)
    if outcome.k and (view.unit is Unit.EVENT or _has_one_k(outcome.k, shares)):
        yield view.phrase("listing.working.k", k=round(outcome.k, 1))
    for name in view.rated.settings.system.columns:
        if name in before.own and name in after.own and before.own[name] != after.own[name]:
            old, new = view.system_value(before, name), view.system_value(after, name)
            yield f"{view.text(f'head.{name}')} {old} → {new}"
    for remark in outcome.remarks:
        if remark.code not in _ASSUMPTIONS:
            label = view.phrase(f"tournament.mark.{remark.code}.label")
            yield label if remark.value is None else f"{label} ({escape(view.t.say(remark.value))})"


def _rating_after(view: View, period: Period, rating: float | None) -> str:
    text = view.rating(rating)
    return f"<i>{text}</i>" if period.day > view.rated.settings.as_of else text


def _heading(title: str, details: list[str], figures: str) -> str:
    return f"<tr><th scope=rowgroup colspan=5>{title} <small>{' · '.join(details)}</small>{figures}"


def _month_row(view: View, person: ListPlayer, period: Period, shares: list[Share]) -> str:
    outcome, month = period.rated.outcome(person), (period.day - timedelta(1)).isoformat()[:7]
    details = [view.phrase("listing.working.from", day=view.day(period.day))]
    details += _working(view, person, period, outcome, shares)
    after = _rating_after(view, period, own_rating(period.rated.after[person]))
    figures = f"{view.change_cell(outcome.change if outcome.games else None)}<td>{after}"
    title = view.phrase("listing.working.month", month=month)
    return f"<tbody class=month>{_heading(title, details, figures)}"


def _event_row(view: View, person: ListPlayer, appearance: Appearance) -> str:
    event, period = appearance.event, appearance.period
    table = view.published.crosstables[event]
    player = table.players[person]
    details = [view.dates(event)]
    if player.place:
        details.append(_place(view.t, table.official, player.place, len(table.players)))
    if player.outcome:
        details += _working(view, person, period, player.outcome, appearance.shares)
    after = "" if view.unit is Unit.MONTH else _rating_after(view, period, appearance.after)
    figures = f"{view.change_cell(appearance.change)}<td>{after}"
    return f"<tbody>{_heading(view.event_link(event), details, figures)}"


def _note(view: View, day: date | None, remark: Remark | None) -> str:
    note = view.day(day) if day else ""
    if remark:
        why = view.phrase(f"tournament.game.{remark.code}", value=remark.value)
        note = f"{note} · {why}" if note else why
    return f" <small>{note}</small>"


def _game_rows(view: View, appearance: Appearance) -> list[str]:
    """A game has its date only where that differs from the one above, or from the event's first."""
    t, links, rows = view.t, view.links_from_player, []
    (first, second), last_day = view.side_names, appearance.event.first_day
    for share in appearance.shares:
        game, white, opponent, score, counts, _, theirs, _, change, after, remark = share
        note = ""
        if game.day != last_day or remark:
            note = _note(view, None if game.day == last_day else game.day, remark)
            last_day = game.day
        if opponent is None:
            bye = f"<i>{view.text('result.bye')}</i>"
            rows.append(f"<tr><td>{game.round or ''}<td>{bye}{note}<td><td><td><td><td>")
            continue
        side = (first if white else second) if game.colours_known else ""
        rows.append(
            f"<tr><td>{game.round or ''}<td>{links[opponent]}{note}"
            f"<td>{round_whole(theirs) if theirs else ''}"
            f"{_result_cells(t, side, game.kind, score, in_tenths(change))}"
            f"<td>{round_whole(after) if counts and after else ''}"
        )
    return rows


def has_unplayed(past: list[Appearance]) -> bool:
    """Whether some row names an opponent and is not among the wins, draws and losses."""
    played, shares = Kind.PLAYED, (share for appearance in past for share in appearance.shares)
    return any(share.opponent for share in shares if share.game.kind is not played)


def body_numbers(past: list[Appearance]) -> dict[ListEvent | date, int]:
    """Which <tbody> of the table holds each event or, by the day it takes effect, each month."""
    numbers: dict[ListEvent | date, int] = {}
    for number, appearance in enumerate(past):
        if appearance.period.unit is Unit.MONTH:
            numbers.setdefault(appearance.period.day, number + len(numbers))
        else:
            numbers[appearance.event] = number
    return numbers


def career_table(view: View, person: ListPlayer, past: list[Appearance]) -> Html:
    """The scripts table-download.js, history-chart.js and opponent.js read this table."""
    rows = []
    for period, group in groupby(past, attrgetter("period")):
        events = list(group)
        if view.unit is Unit.MONTH:
            shares = [share for appearance in events for share in appearance.shares]
            rows.append(_month_row(view, person, period, shares))
        for appearance in events:
            rows.append(_event_row(view, person, appearance))
            rows += _game_rows(view, appearance)
    columns = ("round", "opponent", "their_rating", "side", "result", "change", "after")
    return view.table("career", columns, rows)
