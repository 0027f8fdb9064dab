"""What the site's search finds in the lists: players, clubs, events and categories.

The first three have one index for all languages, which loads only on a search.
"""

from collections.abc import Iterator
from typing import NamedTuple
from urllib.parse import urlencode

from ratingpages.lists.model import ListEvent, ListPlayer
from ratingpages.render.html import Html, tag
from ratingpages.site.context import Place, Site, compact_json
from ratingpages.site.list_pages.clubs import clubs
from ratingpages.site.list_pages.other_lists import shown_on
from ratingpages.site.list_pages.view import (
    Published,
    marked_rating,
    published_lists,
    search_key,
    whereabouts,
)
from ratingpages.text.language import Language

_INDEX = "lists/players.js"
"""It has no hash in its name, so the service worker keeps no copy: a list must never be stale."""


class _Hit(NamedTuple):
    name: str
    key: str
    details: str
    path: str
    """Of its page within the first of its lists."""
    lists: list[tuple[int, str]]
    """Each list's position on the site, and the rating there."""


_Positions = dict[Published, int]


def _players(site: Site, positions: _Positions) -> Iterator[_Hit]:
    """One hit for each person, however many lists have them."""
    seen: set[ListPlayer] = set()
    for published in positions:
        for person, path in published.players.items():
            if person in seen:
                continue
            pages = shown_on(site, person)
            seen.update(pages.values())
            key = search_key(text for own in pages.values() for text in (own.name, own.entry.label))
            details = " · ".join(filter(None, (person.title, *whereabouts(person))))
            ratings = [(positions[own], marked_rating(player)) for own, player in pages.items()]
            yield _Hit(person.full_name, key, details, path, ratings)


def _clubs(site: Site, positions: _Positions) -> Iterator[_Hit]:
    for club in site.once(clubs):
        name, lists = next(iter(club.names.values())), [(positions[own], "") for own in club.names]
        yield _Hit(name, search_key([name]), "", club.path, lists)


def _events(site: Site, positions: _Positions) -> Iterator[_Hit]:
    """The latest first. One that several lists rate is one hit."""
    found: dict[str, tuple[ListEvent, list[tuple[int, str]]]] = {}
    for published, position in positions.items():
        for event, path in published.events.items():
            _, lists = found.setdefault(path, (event, []))
            lists.append((position, ""))
    for path in sorted(found, key=lambda path: found[path][0].last_day, reverse=True):
        event, lists = found[path]
        key = search_key((event.title, str(event.first_day.year)))
        yield _Hit(event.title, key, str(event.first_day), path, lists)


_KINDS = {"player": _players, "club": _clubs, "event": _events}


def write_index(site: Site) -> None:
    """A script, not JSON, so that it also loads from file://."""
    positions = {published: at for at, published in enumerate(site.once(published_lists))}
    codes = site.settings.languages
    lists = [
        {"path": own.path, "titles": {code: own.rated.title(code) for code in codes}}
        for own in positions
    ]
    if lists:
        hits = {kind: list(find(site, positions)) for kind, find in _KINDS.items()}
        site.write(_INDEX, f"self.nameIndex={compact_json({'lists': lists, 'hits': hits})};\n")


def category_entries(site: Site, t: Language) -> Iterator[tuple[str, ...]]:
    """As the index of pages has them. They name nobody, and their labels differ by language."""
    for published in site.once(published_lists):
        for category, members in published.groups.categories.items():
            address = f"{published.path}#{urlencode({'category': category.name})}"
            listed = t("lists.count.listed", count=sum(map(bool, members.values())))
            title = f"{t.say(category.label)} · {published.rated.title(t.code)}"
            yield address, title, "", listed, category.name


def name_hits(place: Place) -> Html | None:
    """The parts of the search page that its script fills from the index."""
    t = place.t
    if not place.site.once(published_lists):
        return None
    sections = (
        tag(
            "section",
            tag("h2", t(f"federation.search.{kind}")),
            tag("ul"),
            tag("p", class_="hint"),
            class_=f"name-hits {kind}-hits",
            hidden=True,
            data_kind=kind,
        )
        for kind in _KINDS
    )
    return tag(
        "div",
        sections,
        id="names",
        data_index=place.root(_INDEX),
        data_root=place.detail_link(""),
        data_language=t.code,
        data_more=t("listing.search.more", number="#"),
        data_failed=t("listing.search.failed"),
    )
