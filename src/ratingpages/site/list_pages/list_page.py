"""A list's own page."""

import re
from collections.abc import Iterator
from functools import partial

from ratingpages.list_calculator.link import calculator_link
from ratingpages.lists.shown.wording import method, summary
from ratingpages.render.html import Html, join, tag
from ratingpages.site.context import Page, Place
from ratingpages.site.embedding import embeddable
from ratingpages.site.list_pages.downloads import download_links
from ratingpages.site.list_pages.editions import editions_section
from ratingpages.site.list_pages.exchange import exchange_section
from ratingpages.site.list_pages.feed import FEED, feed_link
from ratingpages.site.list_pages.filters import embed_options
from ratingpages.site.list_pages.highlights import highlights
from ratingpages.site.list_pages.list_events import events_section, further_event_pages
from ratingpages.site.list_pages.ranking import further_ranking_pages, ranking
from ratingpages.site.list_pages.view import View, published_lists
from ratingpages.text.messages import Message, msg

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


def _categories(view: View) -> list[Message]:
    """What the categories mean. It names no year of birth."""
    settings, lines = view.rated.settings, []
    if any(category.goes_by_age for category in settings.categories):
        lines.append(msg("listing.category.by_age", year=settings.as_of.year))
    if any(category.rating_below for category in settings.categories):
        lines.append(msg("listing.category.by_rating"))
    return lines


def _other_lists(view: View, place: Place) -> Html | None:
    """The lists that have the same set of people, such as standard, rapid and blitz."""
    everywhere = view.site.once(published_lists)
    lists = [own for own in everywhere if view.rated.shares_people_with(own.rated)]
    if len(lists) < 2:
        return None
    place.need("other-lists.css")
    links = (
        tag(
            "a",
            own.rated.title(view.t.code),
            href=place.link(own.path),
            aria_current="page" if own is view.published else None,
        )
        for own in lists
    )
    label = view.t("home.lists.title")
    return tag("nav", links, class_="other-lists tabs screen-only", aria_label=label)


def list_page(view: View) -> Page:
    t, rated, place = view.t, view.rated, view.place()
    description = rated.settings.description.get(t.code)
    contact = rated.settings.contact.get(t.code)
    place.head.append(feed_link(view))
    downloads = download_links(view, "")
    send = tag("a", t("send.link"), href="send/", class_="button")
    calculator = tag("a", t("nav.calculator"), href=calculator_link(), class_="button")
    body = join(
        tag("h1", view.title),
        _other_lists(view, place),
        tag("p", summary(rated, t)),
        view.made_up(),
        paragraphs(description),
        highlights(view),
        embeddable(place, view.title, partial(ranking, view), embed_options(view)),
        tag("div", calculator, downloads, send, class_="actions screen-only"),
        editions_section(view, place),
        exchange_section(view, place),
        events_section(view, place),
        tag("p", tag("a", t("editions.feed"), href=FEED), class_="screen-only"),
        tag("h2", t("lists.page.method"), id="method"),
        tag(
            "ul", (tag("li", t.say(line)) for line in [*method(rated, t.code), *_categories(view)])
        ),
        tag("p", tag("a", t("lists.page.questions"), href=place.link("lists/") + "#questions")),
        tag("h2", t("lists.page.send"), id="send"),
        paragraphs(contact or t("lists.page.no_contact")),
        tag("p", t("lists.page.which_file")),
        tag("p", send, class_="screen-only"),
    )
    return Page(place, view.title, description or summary(rated, t), body)


def further_pages(view: View) -> Iterator[Page]:
    """The players and events for which the list's own page has no room."""
    yield from further_ranking_pages(view)
    yield from further_event_pages(view)
