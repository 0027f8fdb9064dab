"""A list's own page."""

import re
from functools import partial

from ratingpages.lists.model import ListEvent
from ratingpages.lists.shown.wording import method, summary
from ratingpages.render.html import Html, escape, join, tag
from ratingpages.render.report_html import scrolling
from ratingpages.site.context import Page
from ratingpages.site.controls import details
from ratingpages.site.embedding import embeddable
from ratingpages.site.list_pages.editions import editions_section
from ratingpages.site.list_pages.feed import FEED, feed_link
from ratingpages.site.list_pages.filters import embed_options
from ratingpages.site.list_pages.highlights import highlights
from ratingpages.site.list_pages.ranking import ranking
from ratingpages.site.list_pages.view import View
from ratingpages.text.messages import Message, msg

_LATEST_EVENTS = 15
_ADDRESS = re.compile(
    r"(https?://[!#-&*-;=?-~]*[\w/=#-]|\w[\w.+-]{0,63}@[\w-]+(?:\.[\w-]+)+)", re.ASCII
)


def paragraphs(text: str) -> Html:
    """The owner's text stays text. Only web and mail addresses become links."""

    def link(address: str) -> Html:
        return tag("a", address, href=address if "://" in address else f"mailto:{address}")

    return join(
        tag("p", (link(part) if at % 2 else part for at, part in enumerate(_ADDRESS.split(lines))))
        for lines in re.split(r"\n\s*\n", text)
        if lines
    )


def _event_table(view: View, events: list[ListEvent], label: str) -> Html:
    start, rows = view.details_from(view.place()), []
    for event in events:
        players = view.published.crosstables[event].players.values()
        link = f'<a href="{start}{view.published.events[event]}">{escape(event.title)}</a>'
        rows.append(
            f"<tr><td>{link} <small>{view.dates(event)}</small></td><td>{len(players)}</td>"
            f"<td>{sum(player.games for player in players) // 2}</td></tr>"
        )
    head = view.head("event", "players", "games")
    return scrolling(Html(f'<table class="data events">{head}{"".join(rows)}</table>'), label)


def _events(view: View) -> Html | None:
    t, events = view.t, view.rated.events[::-1]
    if not events:
        return None
    latest = _event_table(view, events[:_LATEST_EVENTS], t("lists.page.events"))
    earlier = None
    if rest := events[_LATEST_EVENTS:]:
        title = f"{t('lists.page.earlier')} ({len(rest)})"
        earlier = details(title, _event_table(view, rest, title))
    return join(tag("h2", t("lists.page.events"), id="events"), latest, earlier)


def _categories(view: View) -> list[Message]:
    """What the categories mean. It names no year of birth."""
    settings, lines = view.rated.settings, []
    if any(category.goes_by_age for category in settings.categories):
        lines.append(msg("listing.category.by_age", year=settings.as_of.year))
    if any(category.rating_below for category in settings.categories):
        lines.append(msg("listing.category.by_rating"))
    return lines


def list_page(view: View) -> Page:
    t, rated, place = view.t, view.rated, view.place()
    description = rated.settings.description.get(t.code)
    contact = rated.settings.contact.get(t.code)
    place.head.append(feed_link(view))
    downloads = (
        tag("a", t(f"lists.page.{kind}"), href=f"list.{kind}", download=name, class_="button")
        for kind in ("csv", "json")
        if (name := f"{rated.id}-{rated.settings.as_of}.{kind}")
    )
    body = join(
        tag("h1", view.title),
        tag("p", summary(rated, t)),
        view.made_up(),
        paragraphs(description),
        highlights(view),
        embeddable(place, view.title, partial(ranking, view), embed_options(view)),
        tag(
            "div",
            downloads,
            tag("a", t("send.link"), href="send/", class_="button"),
            class_="actions screen-only",
        ),
        editions_section(view, place),
        _events(view),
        tag("p", tag("a", t("editions.feed"), href=FEED), class_="screen-only"),
        tag("h2", t("lists.page.method"), id="method"),
        tag("ul", (tag("li", t.say(line)) for line in [*method(rated), *_categories(view)])),
        tag("p", tag("a", t("lists.page.questions"), href=place.link("lists/") + "#questions")),
        tag("h2", t("lists.page.send"), id="send"),
        paragraphs(contact or t("lists.page.no_contact")),
        tag("p", t("lists.page.which_file")),
        tag("p", tag("a", t("send.link"), href="send/", class_="button"), class_="screen-only"),
    )
    return Page(place, view.title, description or summary(rated, t), body)
