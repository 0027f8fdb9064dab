"""A list's Atom feed, which announces its events and editions."""

import json
import re
from datetime import date
from typing import NamedTuple
from urllib.parse import urljoin
from uuid import NAMESPACE_URL, uuid5
from xml.etree.ElementTree import Element, SubElement, tostring

from ratingpages.intake.model import played_among
from ratingpages.lists.folder.files import FEED_ID
from ratingpages.lists.shown.addresses import edition_path
from ratingpages.render.html import Html, tag
from ratingpages.site.context import Site
from ratingpages.site.keeping import Kept
from ratingpages.site.list_pages.view import View, published_lists

FEED = "feed.xml"
_ATOM = "http://www.w3.org/2005/Atom"
_MOST_ENTRIES = 50
_NOT_IN_XML = re.compile("[^\t\n\r -\ud7ff\ue000-\ufffd\U00010000-\U0010ffff]")


class _News(NamedTuple):
    day: date
    path: str
    title: str
    summary: str


def feed_link(view: View) -> Html:
    """For the head of the list's own page."""
    return tag("link", rel="alternate", type="application/atom+xml", href=FEED, title=view.title)


def _feed_ids(site: Site) -> dict[str, str]:
    """What each list's ids are made from. It is stored, so it outlasts a new name or address.

    It first comes from what the list publishes, so that the same input gives the same bytes.
    """
    ids, settings = {}, site.settings
    for published in site.once(published_lists):
        path = settings.folder / published.path / FEED_ID
        feed_id = path.read_text("utf-8-sig", "replace").strip() if path.is_file() else ""
        if not feed_id:
            players = [(person.name, person.games) for person in published.players]
            facts = settings.name, settings.url, players, [*published.events.values()]
            feed_id = str(uuid5(NAMESPACE_URL, json.dumps(facts)))
            # Two lists with nothing in them yet would share an id for good.
            if site.is_for_publishing and (players or settings.url):
                site.kept.append(Kept(path, f"{feed_id}\n".encode()))
        ids[published.rated.id] = feed_id
    return ids


def _news(view: View) -> list[_News]:
    t, news = view.t, []
    for event, path in view.published.events.items():
        games = len(played_among(event.games))
        news.append(_News(event.last_day, path, event.title, t("lists.count.games", count=games)))
    for edition in view.rated.editions:
        listed = t("lists.count.listed", count=sum(bool(row.rank) for row in edition.rows))
        title = t("editions.title", day=edition.day)
        news.append(_News(edition.day, edition_path(edition), title, listed))
    return sorted(news, reverse=True)[:_MOST_ENTRIES]


def write_feed(view: View) -> None:
    """Links are relative to the feed unless the site's address is known. Ids never depend on it."""
    settings, address, news = view.site.settings, view.place().address, _news(view)
    start = settings.url + address if settings.url else "./"
    # A language may have no pages for events, and then another language's serve.
    details = view.details_from(view.place())
    event_start = urljoin(start, details) if settings.url else details or start
    feed_id = view.site.once(_feed_ids)[view.rated.id]
    events = set(view.published.events.values())

    def add(parent: Element, name: str, text: str) -> None:
        SubElement(parent, name).text = _NOT_IN_XML.sub("", text)

    def describe(parent: Element, path: str, title: str, day: date) -> None:
        name = f"{feed_id}/{view.rated.id}/{view.t.code}/{path}"
        add(parent, "id", uuid5(NAMESPACE_URL, name).urn)
        add(parent, "title", title)
        add(parent, "updated", f"{day}T00:00:00Z")
        SubElement(parent, "link", href=(event_start if path in events else start) + path)

    feed = Element("feed", {"xmlns": _ATOM, "xml:lang": view.t("language.tag")})
    describe(feed, "", view.title, news[0].day if news else view.rated.settings.as_of)
    SubElement(feed, "link", rel="self", href=start + FEED)
    add(SubElement(feed, "author"), "name", settings.name)
    for item in news:
        entry = SubElement(feed, "entry")
        describe(entry, item.path, item.title, item.day)
        add(entry, "summary", item.summary)
    view.site.write(address + FEED, tostring(feed, "utf-8", xml_declaration=True))
