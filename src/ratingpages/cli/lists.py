"""`ratingpages lists`: a site's rating lists, as text or JSON."""

import argparse
import json
import sys

from ratingpages.cli import check
from ratingpages.lists.export import list_json
from ratingpages.lists.folder import read_lists, require_lists
from ratingpages.lists.model import Person, RatingList
from ratingpages.lists.wording import reason, summary
from ratingpages.render.report import Row, Table
from ratingpages.render.report_text import table_text
from ratingpages.text.language import Language, language


def arguments(parser: argparse.ArgumentParser) -> None:
    check.arguments(parser)
    parser.add_argument("--json", action="store_true", help="print JSON, with ratings unrounded")


def _row(person: Person, rated: RatingList, t: Language) -> Row:
    rank, day = str(person.rank or ""), str(person.last_played or "")
    cells = [rank, person.full_name, t.number(person.rating), str(person.games), day]
    return Row(cells, "" if person.table else t.say(reason(person, rated.settings)))


def _text(rated: RatingList, t: Language) -> str:
    parts = [f"{rated.title(t.code)}\n{summary(rated, t)}"]
    if rated.settings.made_up:
        parts.append(t("lists.page.made_up"))
    columns = [t(f"lists.head.{key}") for key in ("rank", "name", "rating", "games", "last_played")]
    for table in ("main", "outside", None):
        rows = [_row(person, rated, t) for person in rated.people if person.table == table]
        if rows:
            caption = t(f"lists.table.{table or 'unlisted'}")
            parts.append(table_text(Table(caption, columns, rows), left=[1]))
    return "\n\n".join(parts)


def run(args: argparse.Namespace) -> None:
    t = language(args.lang)
    require_lists(args.folder)
    lists, _, warnings = read_lists(args.folder, lambda news: print(t.say(news), file=sys.stderr))
    for warning in warnings:
        print(t("lists.check.warning", problem=t.problem(warning)), file=sys.stderr)
    if args.json:
        data = {rated.id: list_json(rated, t.code, with_hidden=True) for rated in lists}
        print(json.dumps(data, ensure_ascii=False, indent=2))
    else:
        print("\n\n\n".join(_text(rated, t) for rated in lists))
