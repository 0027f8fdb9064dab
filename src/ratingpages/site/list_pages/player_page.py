"""A player's page: the rating over time, every game, and the results."""

from collections.abc import Iterator
from datetime import date
from functools import lru_cache
from typing import NamedTuple
from urllib.parse import urlencode

from ratingpages.list_calculator.link import calculator_link
from ratingpages.lists.model import ListEvent, ListPlayer
from ratingpages.lists.rating.history import (
    Appearance,
    Step,
    appearances,
    career,
    history,
    peak,
    pending_period,
)
from ratingpages.lists.shown.addresses import club_path
from ratingpages.render.html import Html, escape
from ratingpages.render.report_html import scrolling
from ratingpages.rules.period import Unit
from ratingpages.site.context import Page, Place
from ratingpages.site.list_pages.career import (
    body_numbers,
    career_table,
    has_unplayed,
)
from ratingpages.site.list_pages.history_chart import history_chart
from ratingpages.site.list_pages.other_lists import other_ratings
from ratingpages.site.list_pages.records import (
    Records,
    opponent_chooser,
    opponents_table,
    records,
    sides_table,
)
from ratingpages.site.list_pages.standing import (
    pending_rating,
    players_behind,
    provisional_legend,
    rating_at,
    standing,
    was_provisional,
)
from ratingpages.site.list_pages.view import (
    PROVISIONAL,
    View,
    marked_rating,
    whereabouts,
)


class _Past(NamedTuple):
    events: list[Appearance]
    """The latest comes first."""
    steps: list[Step]
    bodies: dict[ListEvent | date, int]
    results: Records


def _figures(view: View, person: ListPlayer, past: _Past) -> Iterator[str]:
    """The items of a `figures` list. Like all of this page they are plain strings, for speed."""
    settings = view.rated.settings

    def figure(name: str, text: str, aside: str = "") -> str:
        key = "ranking.percentile" if name == "percentile" else f"lists.head.{name}"
        return (
            f"<div{' class=main' if name == 'rating' else ''}><dt>{view.phrase(key)}"
            f"<dd>{text}{aside and f' <span class=aside>{aside}</span>'}</div>"
        )

    yield figure("rating", marked_rating(person) or "–", escape(standing(view, person)))
    behind, size = view.site.once(players_behind).get(person, (0, 0))
    if size > 1:
        aside = escape(view.t("ranking.ahead", behind=behind, count=size))
        yield figure("percentile", str(100 * behind // size), aside)
    if person.rating and (period := pending_period(person, settings.as_of)):
        when = view.phrase("listing.player.at_the_end")
        if view.unit is Unit.MONTH:
            when = view.phrase("listing.working.from", day=period.day)
        rating = view.rating(pending_rating(view, person))
        rating += PROVISIONAL * period.rated.after[person].is_provisional
        yield figure("pending", rating or view.phrase("listing.player.no_rating"), when)
    for name in settings.system.columns if person.rating else ():
        if text := view.system_value(person.state, name):
            yield figure(name, text)
    carried = person.carried_games
    aside = view.phrase("listing.player.carried", games=carried) if carried else ""
    yield figure("games", str(person.games), aside)
    if past.steps:
        highest = peak(past.steps)
        when = view.date(highest.day) if highest.games else view.text("page.at_start")
        yield figure("peak", rating_at(view, person, highest), when)
    if person.last_played:
        yield figure("last_played", view.date(person.last_played))
    if k := settings.system.next_k(person.state, settings.as_of):
        yield figure("k", view.number(k))


@lru_cache(maxsize=4096)
def _group_link(kind: str, name: str) -> str:
    return f"../../#{urlencode({kind: name})}"


def _group_ranks(view: View, person: ListPlayer) -> str:
    """The ranks in the player's categories and club, each leading to that part of the list."""
    if not person.table:
        return ""
    groups, key = view.published.groups, f"listing.player.group_{person.table}"
    ranks = [
        (view.t.say(category.label), rank, _group_link("category", category.name))
        for category, rank in groups.categories_of(person).items()
    ]
    if club := groups.club_of.get(person):
        ranks.append((club, groups.club_rank(person), _group_link("club", club)))
    items = [
        f'<li><a href="{link}">{view.phrase(key, group=name, rank=rank)}</a></li>'
        for name, rank, link in ranks
    ]
    return f"<ul class=group-ranks>{''.join(items)}</ul>" if items else ""


def _calculator(view: View, person: ListPlayer) -> str:
    link, label = f"../../{calculator_link(person)}", view.phrase("listing.player.calculator")
    return f'<p class=screen-only><a href="{link}" class=button>{label}</a></p>'


def _section(anchor: str, title: str, table: Html, above: str = "", below: str = "") -> str:
    heading = f"<h2 id={anchor}>{escape(title)}</h2>"
    return f"<div class={anchor}>{heading}{above}{scrolling(table, title)}{below}</div>"


def _has_marked_figure(person: ListPlayer, past: _Past) -> bool:
    return person.is_provisional or bool(past.steps and was_provisional(person, peak(past.steps)))


def _chart(view: View, person: ListPlayer, past: _Past) -> str:
    needs_legend = person.start.is_provisional and not _has_marked_figure(person, past)
    legend = provisional_legend(view) if needs_legend else ""
    return history_chart(view, person, past.steps, past.bodies, legend)


@lru_cache(maxsize=4096)
def _club_link(name: str) -> str:
    return f'<a href="../../{club_path(name)}">{escape(name)}</a>'


def _byline(view: View, person: ListPlayer) -> str:
    club = view.published.groups.club_of.get(person)
    details = [escape(person.title)] if person.title else []
    for text in whereabouts(person):
        details.append(_club_link(club) if club and text == person.club else escape(text))
    details.append(view.phrase("lists.page.as_of", day=view.rated.settings.as_of))
    return f"<p class=byline>{' · '.join(details)}</p>"


def _summary(view: View, place: Place, person: ListPlayer, past: _Past) -> str:
    parts = [
        _byline(view, person),
        other_ratings(view, place, person),
        f"<dl class=figures>{''.join(_figures(view, person, past))}</dl>",
        provisional_legend(view) if _has_marked_figure(person, past) else "",
        _group_ranks(view, person),
        _calculator(view, person),
    ]
    return f"<div class=summary>{''.join(parts)}</div>"


def _results(view: View, person: ListPlayer, results: Records) -> str:
    hint = ""
    if sum(map(sum, results.by_side.values())) != person.games:
        hint = f"<p class=hint>{view.phrase('listing.player.all_games')}</p>"
    title = view.t("listing.player.results")
    return _section("results", title, sides_table(view, results), below=hint)


def _games(view: View, place: Place, person: ListPlayer, past: _Past) -> str:
    file = f"{person.full_name} {view.rated.settings.as_of}"
    above: str = view.download_button(place, "career", file, "date", "event")
    if any(past.results.by_opponent):
        above += opponent_chooser(view, has_unplayed(past.events))
    table = career_table(view, person, past.events)
    return _section("games", view.t("lists.page.games"), table, above)


def player_page(view: View, person: ListPlayer) -> Page:
    games = history(person)
    events = appearances(person, games)[::-1]
    steps = career(person, games, view.rated.settings.as_of)
    past = _Past(events, steps, body_numbers(events), records(games))
    t, name, results = view.t, person.full_name, past.results
    place = view.place(view.published.players[person])
    place.need("player.css", "player.js")
    body = [_summary(view, place, person, past)]
    if len(past.steps) > 1:
        place.wide = True
        body.append(_chart(view, person, past))
    if results.by_opponent:
        body.append(_results(view, person, results))
    if past.events:
        body.append(_games(view, place, person, past))
    if results.by_opponent:
        opponents = opponents_table(view, results)
        body.append(_section("opponents", t("lists.page.opponents"), opponents))
    rating = marked_rating(person) or "–"
    description = t("lists.page.player", name=name, rating=rating, standing=standing(view, person))
    return view.subpage(place, name, description, Html(f"<div class=player>{''.join(body)}</div>"))
