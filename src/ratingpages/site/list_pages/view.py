"""What the many pages of a list share, worked out once for the list and once for each language."""

from array import array
from collections.abc import Callable
from datetime import date
from fractions import Fraction
from functools import cache, cached_property

from ratingpages.formats.memory import collector_paused
from ratingpages.lists.addresses import event_path, player_path
from ratingpages.lists.crosstable import crosstable
from ratingpages.lists.folder import read_lists
from ratingpages.lists.model import Event, Person, RatingList
from ratingpages.lists.names import alphabetical, search_words
from ratingpages.render.html import Content, Html, escape, join, tag
from ratingpages.rules.rounding import round_scaled, round_whole
from ratingpages.site.context import Page, Place, Site
from ratingpages.text.language import Language
from ratingpages.text.messages import msg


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
        self.events = {event: event_path(event.name, event.first_day) for event in rated.events}
        self.crosstables = {event: crosstable(event, rated) for event in rated.events}
        by_name = sorted(self.players, key=lambda person: alphabetical(person.full_name))
        self.alphabet = {person: at for at, person in enumerate(by_name)}
        _, before, changes = rated.history
        self.before = array("i", map(round_whole, before))
        self.after = array("i", map(round_whole, map(float.__add__, before, changes)))
        self.tenths = array("i", (round_scaled(change, 1) for change in changes))

    @cached_property
    def search_keys(self) -> dict[Person, str]:
        def key(person: Person) -> str:
            entry = person.entry
            texts = (*entry.spellings, entry.label, entry.town, person.team, person.region)
            return " ".join(dict.fromkeys(word for text in texts for word in search_words(text)))

        return {person: key(person) for person in self.players}


def published_lists(site: Site) -> list[Published]:
    lists, _, warnings = read_lists(site.settings.folder, site.tell)
    for warning in warnings:
        site.tell(warning._replace(message=msg("lists.check.warning", problem=warning.message)))
    with collector_paused():
        return [Published(rated) for rated in lists]


def whereabouts(person: Person) -> list[str]:
    """Town and team, and the region of a player from outside, each said once."""
    region = person.region if person.table != "main" else ""
    return list(dict.fromkeys(filter(None, (person.entry.town, person.team, region))))


def trend(tenths: int) -> str | None:
    return "gain" if tenths > 0 else "loss" if tenths < 0 else None


class View:
    """A list in one language.

    A big list has millions of cells but few different ones, so each is made once. They are
    markup without end tags, which HTML allows in tables and which saves a sixth of the site's size.
    """

    def __init__(self, site: Site, t: Language, published: Published) -> None:
        self.site, self.t, self.published = site, t, published
        self.rated, self.title = published.rated, published.rated.title(t.code)
        self.text: Callable[[str], str] = cache(lambda key: escape(t(f"lists.{key}")))
        self.number: Callable[[float], str] = cache(t.say)
        self.day: Callable[[date], str] = cache(date.isoformat)
        self.change_cell: Callable[[int], str] = cache(self._change_cell)
        self.head: Callable[..., str] = cache(self._head)
        self._notice = join(self.made_up())

    def _change_cell(self, tenths: int) -> str:
        text = self.t.number(Fraction(tenths, 10), 1, signed=True)
        return f"<td class={trend(tenths)}>{text}" if tenths else f"<td>{text}"

    def _head(self, *columns: str) -> str:
        cells = "".join(f"<th scope=col>{self.text(f'head.{name}')}" for name in columns)
        return f"<thead><tr>{cells}</thead>"

    def _links(self, start: str) -> dict[Person, str]:
        links = dict.fromkeys(self.rated.people, f"<i>{self.text('page.hidden')}</i>")
        for person, path in self.published.players.items():
            href = start + path.removeprefix("players/")
            links[person] = f'<a href="{href}">{escape(person.full_name)}</a>'
        return links

    @cached_property
    def links_from_player(self) -> dict[Person, str]:
        return self._links("../")

    @cached_property
    def links_from_event(self) -> dict[Person, str]:
        return self._links("../../players/")

    def dates(self, event: Event) -> str:
        days = dict.fromkeys((event.first_day, event.last_day))
        return " – ".join(map(self.day, days))

    def side_names(self) -> tuple[str, str]:
        """What the side that moves first is called, and the other."""
        game = self.rated.settings.game or "any"
        return self.text(f"side.{game}.first"), self.text(f"side.{game}.second")

    def made_up(self) -> Html | None:
        if not self.rated.settings.made_up:
            return None
        return tag("p", self.t("lists.page.made_up"), class_="notice warning made-up")

    def place(self, path: str = "") -> Place:
        return Place(self.site, self.t, self.published.path + path, assets=["lists.css"])

    def subpage(self, place: Place, title: str, description: str, *body: Content) -> Page:
        """The page of a player or an event, which leads back to the list."""
        top = f'<p class=way-back><a href="../../">{escape(self.title)}</a></p>'
        content = join(Html(f"{top}<h1>{escape(title)}</h1>"), self._notice, body)
        return Page(place, f"{title} · {self.title}", description, content)
