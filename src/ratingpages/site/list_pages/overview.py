"""The lists at a glance, for a home page: a search box, each list's top, and what is new."""

from ratingpages.lists.model import ListPlayer, Status
from ratingpages.lists.shown.wording import counts
from ratingpages.render.controls import text_box
from ratingpages.render.html import Content, Html, tag
from ratingpages.site.context import Place
from ratingpages.site.list_pages.view import Published, View, marked_rating, published_lists
from ratingpages.site.sections import SEARCH

_TOP, _GAINS, _EVENTS = 10, 3, 6


def _search_box(place: Place) -> Html:
    """The box has no name, so that a browser without scripts sends no query to the host."""
    t = place.t
    label = t("federation.home.find")
    return tag(
        "form",
        text_box(type="search", aria_label=label, placeholder=label),
        tag("button", t("hosting.search.title"), class_="button primary"),
        action=place.link(SEARCH),
        role="search",
        class_="home-search",
    )


def _line(
    place: Place, published: Published, person: ListPlayer, before: Content, behind: Content
) -> Html:
    link = place.detail_link(published.path + published.players[person])
    title = tag("b", person.title, " ") if person.title else None
    return tag("li", before, tag("span", title, tag("a", person.full_name, href=link)), behind)


def _gains(place: Place, published: Published) -> Content:
    """Since the last edition or, on a list without editions, over a recent event."""
    t, changes = place.t, published.changes
    if changes:
        title = t("federation.home.gains_since", day=changes.since)
        gains = {person: float(changes.of[person].rating) for person in changes.gains}
    else:
        title, recent = t("federation.home.gains"), published.recent_changes
        gains = {person: gain for person, gain in recent.items() if person.table and gain >= 1}
    # A provisional rating is still finding its level, which is no gain.
    gains = {person: gain for person, gain in gains.items() if not person.is_provisional}
    lines = [
        _line(place, published, person, None, tag("em", t.number(gains[person], signed=True)))
        for person in sorted(gains, key=gains.__getitem__, reverse=True)[:_GAINS]
    ]
    return (tag("h3", title), tag("ul", lines)) if lines else None


def _card(place: Place, published: Published) -> Html:
    t, rated, link = place.t, published.rated, place.link(published.path)
    top = [person for person in published.players if person.status is Status.MAIN][:_TOP]
    lines = [
        _line(place, published, p, tag("i", p.rank), tag("strong", marked_rating(p))) for p in top
    ]
    empty = t(f"lists.page.{'nobody_yet' if published.players else 'no_results'}")
    has_mark = any(person.is_provisional for person in top)
    listed, *_ = counts([rated])
    return tag(
        "section",
        tag("h2", tag("a", rated.title(t.code), href=link)),
        tag("p", t("lists.page.as_of", day=rated.settings.as_of), " · ", t.say(listed)),
        tag("p", t("lists.page.made_up")) if rated.settings.made_up else None,
        tag("ol", lines) if lines else tag("p", empty),
        tag("p", t("federation.person.provisional")) if has_mark else None,
        tag("a", t("federation.home.whole_list"), href=link, class_="button"),
        _gains(place, published),
        class_="card",
    )


def _latest_events(place: Place, lists: list[Published]) -> Content:
    t = place.t
    events = [(event, published) for published in lists for event in published.events]
    events.sort(key=lambda pair: pair[0].last_day, reverse=True)
    items = []
    for event, published in events[:_EVENTS]:
        view = View(place.site, t, published)
        players = t("lists.count.players", count=len(published.crosstables[event].players))
        link = place.detail_link(published.path + published.events[event])
        facts = " · ".join((view.dates(event), view.title, players))
        items.append(tag("li", tag("a", event.title, href=link), tag("p", facts)))
    title = tag("h2", t("federation.home.events"))
    return (title, tag("ul", items, class_="latest-events")) if items else None


def overview(place: Place) -> Html:
    place.need("overview.css", "home.js")
    lists = place.site.once(published_lists)
    cards = tag("div", (_card(place, published) for published in lists), class_="list-tops")
    return tag("div", _search_box(place), cards, _latest_events(place, lists), class_="overview")
