"""What the many pages of a list share, worked out once for the list and once for each language."""

from collections.abc import Callable, Iterable
from datetime import date
from fractions import Fraction
from functools import cache, cached_property, partial
from typing import TypeVar

from ratingpages.formats.garbage import collector_paused
from ratingpages.lists.editions.changes import changes
from ratingpages.lists.model import ListEvent, ListPlayer, RatingList
from ratingpages.lists.rating.history import recent_change
from ratingpages.lists.reading import Outcome, read_lists
from ratingpages.lists.shown.addresses import event_paths, player_path
from ratingpages.lists.shown.crosstable import Crosstable, crosstables
from ratingpages.lists.shown.groups import groups
from ratingpages.people.pinyin import alphabetical, search_words
from ratingpages.render.controls import details
from ratingpages.render.html import Content, Html, escape, join, tag
from ratingpages.rules.period import Entrant
from ratingpages.rules.rounding import round_scaled, round_whole
from ratingpages.site.blanks import worded
from ratingpages.site.context import Page, Place, Site
from ratingpages.site.list_pages.freezing import freeze_editions
from ratingpages.text.language import Language
from ratingpages.text.messages import msg

T = TypeVar("T")

LATEST_EVENTS = 15
PROVISIONAL = "?"
"""Stands behind a provisional rating."""


class Published:
    """A list, with everything that its pages need in any language."""

    def __init__(self, rated: RatingList) -> None:
        self.rated = rated
        self.path = f"lists/{rated.id}/"
        self.players = {
            person: player_path(person.name, person.entry.label)
            for person in rated.people
            if not person.hidden
        }
        """Everyone who may be shown, with the path of their page within the list."""
        self.events = event_paths(rated.events)
        self.crosstables = crosstables(rated)
        self.groups, self.changes = groups(rated), changes(rated)
        by_name = sorted(self.players, key=lambda person: alphabetical(person.full_name))
        self.alphabet = {person: at for at, person in enumerate(by_name)}

    @cached_property
    def search_keys(self) -> dict[ListPlayer, str]:
        def key(person: ListPlayer) -> str:
            entry = person.entry
            texts = (entry.name, entry.label, entry.town, person.club, person.region)
            return search_key((*texts, person.team, person.title))

        return {person: key(person) for person in self.players}

    @cached_property
    def recent_changes(self) -> dict[ListPlayer, float]:
        day = self.rated.settings.as_of
        found = {person: recent_change(person, day) for person in self.players}
        return {person: change for person, change in found.items() if change is not None}


def search_key(texts: Iterable[str]) -> str:
    """The words by which a script finds a player. No alias is one, as it may be a former name."""
    return " ".join(dict.fromkeys(word for text in texts for word in search_words(text)))


def rated_lists(site: Site) -> Outcome:
    outcome = read_lists(site.settings.folder, site.tell, from_site=site.settings.for_lists)
    for warning in outcome.warnings:
        site.tell(warning._replace(message=msg("lists.check.warning", problem=warning.message)))
    if site.is_for_publishing:
        freeze_editions(site, outcome)
    return outcome


def published_lists(site: Site) -> list[Published]:
    with collector_paused():
        return [Published(rated) for rated in site.once(rated_lists).lists]


def whereabouts(person: ListPlayer) -> list[str]:
    """Town and club, and the region of a player from outside, each said once."""
    region = person.region if person.table != "main" else ""
    return list(dict.fromkeys(filter(None, (person.entry.town, person.club, region))))


def marked_rating(person: ListPlayer) -> str:
    """Empty while unrated."""
    if person.rating is None:
        return ""
    return str(round_whole(person.rating)) + PROVISIONAL * person.is_provisional


def rated_games(table: Crosstable) -> int:
    return sum(player.games for player in table.players.values()) // 2


def in_tenths(change: float | None) -> int | None:
    if change is None:
        return None
    # Exact rounding is slow, and gives another result only next to a half.
    tenths = round(change * 10)
    return tenths if -0.49 < change * 10 - tenths < 0.49 else round_scaled(change, 1)


def trend(tenths: int) -> str | None:
    return "gain" if tenths > 0 else "loss" if tenths < 0 else None


def tenths_cell(t: Language, tenths: int | None, usual: str | None = None) -> str:
    """`usual` is the trend that the stylesheet shows there without being told."""
    if tenths is None:
        return "<td>"
    text = t.number(Fraction(tenths, 10), 1, signed=True)
    return (
        f"<td>{text}" if trend(tenths) == usual else f"<td class={trend(tenths) or 'level'}>{text}"
    )


class View:
    """A list in one language, or in `SeveralLanguages` at once.

    A big list has millions of cells but few different ones, so each is made once. They are
    markup without end tags, which HTML allows in tables and which saves a sixth of the site's size.
    """

    def __init__(self, site: Site, t: Language, published: Published) -> None:
        self.site, self.t, self.published = site, t, published
        self.title_of: Callable[[Published], str] = cache(self._title_of)
        self.rated, self.title = published.rated, self.title_of(published)
        self.text: Callable[[str], str] = cache(lambda key: escape(t(f"lists.{key}")))
        self.number: Callable[[float], str] = cache(t.say)
        self.day: Callable[[date], str] = cache(date.isoformat)
        self.phrase: Callable[..., str] = cache(lambda key, **values: escape(t(key, **values)))
        self.tenths_cell: Callable[[int | None], str] = cache(partial(tenths_cell, t))
        self.headers: Callable[..., str] = cache(self._headers)
        self.event_link: Callable[[ListEvent], str] = cache(self._event_link)
        self.dates: Callable[[ListEvent], str] = cache(self._dates)
        self.date: Callable[[date], str] = cache(lambda day: escape(t.date(day)))
        self.unit = self.rated.settings.system.rules.unit
        self.game = self.rated.settings.game or "any"
        self.hidden_name = f"<i>{self.text('page.hidden')}</i>"
        self._notice = join(self.made_up())

    def _title_of(self, published: Published) -> str:
        return worded(self.t, lambda t: published.rated.title(t.code))

    def rating(self, rating: float | None) -> str:
        return "" if rating is None else self.number(round_whole(rating))

    def system_value(self, state: Entrant, name: str) -> str:
        """One of the system's own columns."""
        return escape(self.t.say(state.own.get(name, "")))

    def change_cell(self, change: float | None) -> str:
        return self.tenths_cell(in_tenths(change))

    def correction(self, points: int) -> str:
        """Stands below a change, of which it is no part."""
        if not points:
            return ""
        text = self.phrase("editions.correction", points=self.t.number(points, signed=True))
        return f" <small>{text}</small>"

    def _headers(self, *columns: str) -> str:
        return "".join(f"<th scope=col>{self.text(f'head.{name}')}" for name in columns)

    def table(self, style: str, columns: Iterable[str], rows: Iterable[str]) -> Html:
        head = f"<thead><tr>{self.headers(*columns)}</thead>"
        return Html(f'<table class="data {style}">{head}{"".join(rows)}</table>')

    def _links(self, start: str) -> dict[ListPlayer, str]:
        links = dict.fromkeys(self.rated.people, self.hidden_name)
        for person, path in self.published.players.items():
            href = start + path.removeprefix("players/")
            links[person] = f'<a href="{href}">{escape(person.full_name)}</a>'
        return links

    @cached_property
    def links_from_player(self) -> dict[ListPlayer, str]:
        return self._links("../")

    @cached_property
    def links_from_event(self) -> dict[ListPlayer, str]:
        """They serve editions too, which a language without players' pages still has."""
        if self.has_details:
            return self._links("../../players/")
        return self._links(self.details_from(self.place("editions/day/")) + "players/")

    @property
    def has_details(self) -> bool:
        """Whether players and events have pages in this language."""
        return self.t.code in self.site.detail_languages

    def details_from(self, place: Place) -> str:
        """What goes before the path of a player or an event, in a link on that page."""
        if self.has_details and place.path == self.published.path and not place.bare:
            return ""
        return place.detail_link(self.published.path)

    def _event_link(self, event: ListEvent) -> str:
        return f'<a href="../../{self.published.events[event]}">{escape(event.title)}</a>'

    def _dates(self, event: ListEvent) -> str:
        days = dict.fromkeys((event.first_day, event.last_day))
        return " – ".join(map(self.day, days))

    @cached_property
    def side_names(self) -> tuple[str, str]:
        """What the side that moves first is called, and the other."""
        return self.text(f"side.{self.game}.first"), self.text(f"side.{self.game}.second")

    def events_section(
        self, title: str, events: list[T], table: Callable[[list[T], str], Html]
    ) -> Html | None:
        """`events` has the latest first, and the earlier ones are folded away.

        `table` takes some of them, and a label.
        """
        if not events:
            return None
        earlier = None
        if rest := events[LATEST_EVENTS:]:
            label = f"{self.t('lists.page.earlier')} ({len(rest)})"
            earlier = details(label, table(rest, label))
        return join(tag("h2", title, id="events"), table(events[:LATEST_EVENTS], title), earlier)

    def download_button(self, place: Place, table: str, name: str, *columns: str) -> Html:
        """A file for each player, event and language would double the site, so a script makes it.

        `table` is the table's class, and `columns` are those that it has no header for.
        """
        place.need("table-download.js")
        headers = "|".join([self.text(f"head.{column}") for column in columns])
        return Html(
            f'<p class="table-download screen-only"><button type=button class=button'
            f' data-table={table} data-file="{escape(name)}.csv" data-columns="{headers}"'
            f' data-mark="{self.phrase("language.decimal_mark")}">'
            f"{self.text('page.csv')}</button></p>"
        )

    def made_up(self) -> Html | None:
        if not self.rated.settings.made_up:
            return None
        return tag("p", self.t("lists.page.made_up"), class_="notice warning made-up")

    def place(self, path: str = "") -> Place:
        return Place(self.site, self.t, self.published.path + path, assets=["lists.css"])

    def subpage(self, place: Place, title: str, description: str, *body: Content) -> Page:
        """The page of a player, a club or an event, which leads back to the list."""
        top = f'<p class=way-back><a href="../../">{escape(self.title)}</a></p>'
        content = join(Html(f"{top}<h1>{escape(title)}</h1>"), self._notice, body)
        return Page(place, f"{title} · {self.title}", description, content)
