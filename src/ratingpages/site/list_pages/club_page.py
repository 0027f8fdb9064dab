"""A club's page: its members on every list, the mean of its best, and its events."""

from functools import partial
from heapq import nlargest
from urllib.parse import urlencode

from ratingpages.lists.model import ListEvent
from ratingpages.lists.rating.standing import by_rating
from ratingpages.render.controls import data_table
from ratingpages.render.html import Html, join, tag
from ratingpages.render.report_html import scrolling
from ratingpages.site.context import Page
from ratingpages.site.list_pages.clubs import Club, Member
from ratingpages.site.list_pages.view import (
    Published,
    View,
    marked_rating,
    published_lists,
)

_MOST_EVENTS = 100
"""A large club's members have played in thousands. Their own pages have them all."""


def _link(published: Published, path: str = "") -> str:
    return f"../../../{published.rated.id}/{path}"


def _means(view: View, club: Club, lists: list[Published]) -> Html:
    t, figures = view.t, []
    for published in lists:
        if best := club.best(published):
            title: str = view.title_of(published)
            if name := club.names.get(published):
                title = tag("a", title, href=_link(published, f"#{urlencode({'club': name})}"))
            aside = tag("span", t("federation.club.mean", count=best.players), class_="aside")
            figures.append(tag("div", tag("dt", title), tag("dd", best.mean, " ", aside)))
    return tag("dl", figures, class_="figures club-means") if figures else Html()


def _rating_cell(published: Published, member: Member) -> Html:
    if not (player := member.get(published)):
        return tag("td")
    text = marked_rating(player) or "–"
    link = _link(published, published.players[player])
    return tag("td", tag("a", text if player.table else f"({text})", href=link))


def _members(view: View, club: Club, lists: list[Published]) -> Html:
    """In the order of this page's list: the listed, the others, and those who are not on it."""

    def order(member: Member) -> tuple[object, ...]:
        player = member.get(view.published) or next(iter(member.values()))
        place = by_rating(player.rating, player.name, player.entry.label)
        return view.published not in member, not player.table, place

    t, rows = view.t, []
    for member in sorted(club.members, key=order):
        home = view.published if view.published in member else next(iter(member))
        player = member[home]
        name = tag("a", player.full_name, href=_link(home, home.players[player]))
        title = tag("b", player.title, " ") if player.title else None
        cells = (_rating_cell(published, member) for published in lists)
        rows.append(tag("tr", tag("th", title, name, scope="row"), cells))
    titles = [t("lists.head.name"), *(view.title_of(published) for published in lists)]
    headers = (tag("th", title, scope="col") for title in titles)
    players = [player for member in club.members for player in member.values()]
    notes = {
        "federation.club.brackets": any(not player.table for player in players),
        "federation.person.provisional": any(player.is_provisional for player in players),
    }
    legend = " ".join(t(key) for key, applies in notes.items() if applies)
    return join(
        tag("h2", t("federation.club.members"), id="members"),
        scrolling(data_table(headers, join(rows), "members"), t("federation.club.members")),
        tag("p", legend, class_="hint") if legend else None,
    )


def _event_table(
    view: View, club: Club, events: list[tuple[Published, ListEvent]], label: str
) -> Html:
    t, rows = view.t, []
    for published, event in events:
        link = tag("a", event.title, href=_link(published, published.events[event]))
        facts = tag("small", f"{view.dates(event)} · {view.title_of(published)}")
        cells = tag("th", link, " ", facts, scope="row"), tag("td", club.events[published, event])
        rows.append(tag("tr", cells))
    titles = t("lists.head.event"), t("federation.club.members")
    headers = (tag("th", title, scope="col") for title in titles)
    return scrolling(data_table(headers, join(rows), "members"), label)


def _events(view: View, club: Club) -> Html | None:
    events = nlargest(_MOST_EVENTS, club.events, key=lambda pair: pair[1].last_day)
    title = view.t("federation.club.events")
    if len(events) < len(club.events):
        title = view.t("federation.club.latest_events", shown=len(events), events=len(club.events))
    return view.events_section(title, events, partial(_event_table, view, club))


def club_page(view: View, club: Club) -> Page:
    t, place = view.t, view.place(club.path)
    place.need("club.css")
    everywhere = view.site.once(published_lists)
    lists = [own for own in everywhere if any(own in member for member in club.members)]
    size = t("lists.count.players", count=len(club.members))
    facts = f"{size} · {t('lists.page.as_of', day=view.rated.settings.as_of)}"
    return view.subpage(
        place,
        club.names[view.published],
        facts,
        tag("p", facts, class_="byline"),
        _means(view, club, lists),
        _members(view, club, lists),
        _events(view, club),
    )
