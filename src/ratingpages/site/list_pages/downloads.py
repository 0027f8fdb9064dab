"""A list as CSV and JSON."""

import json

from ratingpages.formats.spreadsheet import Cell, write_csv
from ratingpages.lists.export import list_json
from ratingpages.lists.model import Person
from ratingpages.lists.wording import reason
from ratingpages.rules.rounding import round_scaled, round_whole
from ratingpages.site.list_pages.calculator import picker_data
from ratingpages.site.list_pages.view import View
from ratingpages.text.messages import msg

_ORDER = ("main", "outside", None)


def _row(view: View, person: Person) -> dict[str, Cell]:
    change = person.last_change
    return {
        "rank": person.rank,
        "name": person.full_name,
        "rating": round_whole(person.rating),
        "last_change": None if change is None else round_scaled(change, 1) / 10,
        "games": person.games,
        "last_played": person.last_played,
        "sex": msg(f"lists.sex.{person.sex}") if person.sex else None,
        "town": person.entry.town,
        "team": person.team,
        "region": person.region,
        "table": msg(f"lists.table.{person.table or 'unlisted'}"),
        "reason": None if person.table else reason(person, view.rated.settings),
    }


def _csv(view: View) -> str:
    people = sorted(view.published.players, key=lambda person: _ORDER.index(person.table))
    rows = [_row(view, person) for person in people]
    head: list[Cell] = [msg(f"lists.head.{column}") for column in (rows[0] if rows else ["name"])]
    return write_csv([head, *(row.values() for row in rows)], view.t)


def write_downloads(view: View) -> None:
    folder = view.place().address
    view.site.write(folder + "list.csv", _csv(view))
    files = {"list.json": list_json(view.rated, view.t.code, with_hidden=False)}
    if "xiangqi" in view.site.settings.systems:
        files["picker.json"] = picker_data(view)
    for name, data in files.items():
        view.site.write(folder + name, json.dumps(data, ensure_ascii=False, separators=(",", ":")))
