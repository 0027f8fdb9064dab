"""A list as CSV and JSON, and for pairing programs."""

from ratingpages.formats.spreadsheet import Cell, write_csv
from ratingpages.lists.editions.frozen import edition_csv
from ratingpages.lists.model import ListEdition, ListPlayer
from ratingpages.lists.shown.addresses import edition_path
from ratingpages.lists.shown.export import edition_json, list_json
from ratingpages.lists.shown.wording import reason
from ratingpages.render.html import Html, tag
from ratingpages.rules.rounding import round_scaled, round_whole
from ratingpages.site.context import compact_json
from ratingpages.site.list_pages.exchange import write_exchange
from ratingpages.site.list_pages.view import View
from ratingpages.text.messages import msg

_ORDER = ("main", "outside", None)


def _row(view: View, person: ListPlayer) -> dict[str, Cell]:
    """Programs read these columns by position, so new ones go at the end."""
    change = view.published.recent_changes.get(person)
    own = {} if person.rating is None else person.state.own
    return {
        "rank": person.rank,
        "name": person.full_name,
        "rating": None if person.rating is None else round_whole(person.rating),
        "last_change": None if change is None else round_scaled(change, 1) / 10,
        "games": person.games,
        "last_played": person.last_played,
        "sex": msg(f"lists.sex.{person.sex}") if person.sex else None,
        "town": person.entry.town,
        "team": person.team,
        "region": person.region,
        "table": msg(f"lists.table.{person.table or 'unlisted'}"),
        "reason": None if person.table else reason(person, view.rated.settings),
        "title": person.title,
        "index": own.get("index"),
        "club": view.published.groups.club_of.get(person),
        "club_rank": view.published.groups.club_rank(person),
        **{name: own.get(name) for name in view.rated.settings.system.columns},
    }


def _csv(view: View) -> str:
    """Each category has a column with its ranks."""
    people = sorted(view.published.players, key=lambda person: _ORDER.index(person.table))
    categories = view.published.groups.categories
    columns = _row(view, people[0]) if people else ["name"]
    head: list[Cell] = [msg(f"lists.head.{column}") for column in columns]
    head += [category.label for category in categories]
    rows = (
        [*_row(view, person).values(), *(members.get(person) for members in categories.values())]
        for person in people
    )
    return write_csv([head, *rows], view.t)


def write_downloads(view: View) -> None:
    folder, with_ids = view.place().address, view.site.settings.publish_ids
    data = list_json(view.rated, view.t.code, with_hidden=False, with_ids=with_ids)
    view.site.write(folder + "list.csv", _csv(view))
    view.site.write(folder + "list.json", compact_json(data))
    write_exchange(view)


def _kinds(view: View, edition: ListEdition | None) -> tuple[str, ...]:
    """Only the latest editions may have JSON, which is three times as large as the CSV."""
    most, editions = view.rated.settings.json_editions, view.rated.editions
    if edition and most is not None and sum(e.day >= edition.day for e in editions) > most:
        return ("csv",)
    return "csv", "json"


def write_edition_downloads(view: View, edition: ListEdition) -> None:
    """All languages link to those of the default one."""
    folder = view.published.path + edition_path(edition)
    view.site.write(folder + "list.csv", edition_csv(edition, view.t))
    if "json" in _kinds(view, edition):
        data = edition_json(view.rated, edition, view.t.code)
        view.site.write(folder + "list.json", compact_json(data))


def download_links(view: View, folder: str, edition: ListEdition | None = None) -> list[Html]:
    """To the files of the list or of an edition. `folder` is a link to where they are."""
    day, links = edition.day if edition else view.rated.settings.as_of, []
    for kind in _kinds(view, edition):
        label, name = view.t(f"lists.page.{kind}"), f"{view.rated.id}-{day}.{kind}"
        links.append(tag("a", label, href=f"{folder}list.{kind}", download=name, class_="button"))
    return links
