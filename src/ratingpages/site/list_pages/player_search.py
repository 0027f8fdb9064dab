"""The players in the site's search. One index serves all languages, and loads only on a search."""

from ratingpages.render.html import Html, tag
from ratingpages.rules.rounding import round_whole
from ratingpages.site.context import Place, Site, compact_json
from ratingpages.site.list_pages.view import Published, published_lists, search_key, whereabouts

_INDEX = "lists/players.js"
"""It has no hash in its name, so the service worker keeps no copy: a list must never be stale."""


def _players(published: Published) -> list[tuple[str, str, str, str]]:
    """Each player's name, search words, line of details, and page within the list's players/."""
    rows = []
    for person, path in published.players.items():
        rating = "" if person.rating is None else str(round_whole(person.rating))
        details = " · ".join(filter(None, (rating, person.title, *whereabouts(person))))
        key = search_key((person.name, person.entry.label))
        rows.append((person.full_name, key, details, path.removeprefix("players/")))
    return rows


def write_index(site: Site) -> None:
    """A script, not JSON, so that it also loads from file://."""
    lists = [
        {
            "path": f"{published.path}players/",
            "titles": {code: published.rated.title(code) for code in site.settings.languages},
            "players": _players(published),
        }
        for published in site.once(published_lists)
    ]
    if lists:
        site.write(_INDEX, f"self.playerIndex={compact_json(lists)};\n")


def player_hits(place: Place) -> Html | None:
    """The part of the search page that its script fills with players."""
    t = place.t
    if not place.site.once(published_lists):
        return None
    return tag(
        "section",
        tag("h2", t("listing.search.title")),
        tag("ul"),
        tag("p", class_="hint"),
        class_="player-hits",
        hidden=True,
        data_index=place.root(_INDEX),
        data_root=place.detail_link(""),
        data_language=t.code,
        data_more=t("listing.search.more", number="#"),
        data_failed=t("listing.search.failed"),
    )
