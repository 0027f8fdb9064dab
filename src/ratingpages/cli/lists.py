"""`ratingpages lists`: a site's rating lists, as text or JSON."""

import argparse
import gc
import json
import sys
from collections.abc import Sequence
from datetime import date
from pathlib import Path

from ratingpages.formats.garbage import collector_paused
from ratingpages.lists.editions.changes import edition_notes
from ratingpages.lists.model import EditionRow, ListEdition, ListPlayer, RatingList
from ratingpages.lists.reading import read_lists, require_lists
from ratingpages.lists.shown.export import edition_json, list_json
from ratingpages.lists.shown.wording import reason, summary
from ratingpages.render.report import Row, Table
from ratingpages.render.report_text import table_text
from ratingpages.site.settings import read_settings
from ratingpages.text.dates import parse_date
from ratingpages.text.language import Language, language
from ratingpages.text.messages import read_field


def folder_argument(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "folder", nargs="?", default=Path(), type=Path, metavar="DIR", help="holds lists/"
    )


def arguments(parser: argparse.ArgumentParser) -> None:
    folder_argument(parser)
    parser.add_argument(
        "--on", metavar="DATE", help="the list as it stood, or its edition, on that day"
    )
    parser.add_argument("--json", action="store_true", help="print JSON, with ratings unrounded")


def lists_in(folder: Path, t: Language, on: date | None = None) -> list[RatingList]:
    """Progress and warnings go to stderr. An earlier day's would be about what came after it."""
    require_lists(folder)
    from_site = read_settings(folder).for_lists
    with collector_paused():
        outcome = read_lists(folder, lambda new: print(t.say(new), file=sys.stderr), on, from_site)
        gc.freeze()  # The lists last as long as the command, so no collection need go through them.
    if not on:
        for warning in outcome.warnings:
            print(t("lists.check.warning", problem=t.problem(warning)), file=sys.stderr)
    return outcome.lists


def _row(player: ListPlayer | EditionRow, note: str, t: Language) -> Row:
    rating = "–" if player.rating is None else t.number(player.rating)
    day = str(player.last_played or "")
    return Row([str(player.rank or ""), player.full_name, rating, str(player.games), day], note)


def _text(
    rated: RatingList, about: str, rows: Sequence[tuple[str | None, Row]], t: Language
) -> str:
    parts = [f"{rated.title(t.code)}\n{about}"]
    if rated.settings.made_up:
        parts.append(t("lists.page.made_up"))
    columns = [t(f"lists.head.{key}") for key in ("rank", "name", "rating", "games", "last_played")]
    for table in ("main", "outside", None):
        if listed := [row for its_table, row in rows if its_table == table]:
            caption = t(f"lists.table.{table or 'unlisted'}")
            parts.append(table_text(Table(caption, columns, listed), left=[1]))
    return "\n\n".join(parts)


def _list_text(rated: RatingList, t: Language) -> str:
    rows = [
        (p.table, _row(p, "" if p.table else t.say(reason(p, rated.settings)), t))
        for p in rated.people
    ]
    return _text(rated, summary(rated, t), rows, t)


def _edition_text(rated: RatingList, edition: ListEdition, t: Language) -> str:
    rows = []
    for row in edition.rows:
        note = t("editions.now", rating=t.number(row.recomputed)) if row.recomputed else ""
        rows.append((row.status.value if row.rank else None, _row(row, note, t)))
    state = " ".join(map(t.say, edition_notes(edition)))
    return _text(rated, f"{t('editions.title', day=edition.day)}\n{state}", rows, t)


def run(args: argparse.Namespace) -> None:
    t = language(args.lang)
    on = None if args.on is None else read_field("--on", parse_date, args.on)
    shown = [
        (rated, next((edition for edition in rated.editions if edition.day == on), None))
        for rated in lists_in(args.folder, t, on)
    ]
    if args.json:
        data = {
            rated.id: edition_json(rated, edition, t.code)
            if edition
            else list_json(rated, t.code, with_hidden=True, with_ids=True)
            for rated, edition in shown
        }
        print(json.dumps(data, ensure_ascii=False, indent=2))
    else:
        texts = (
            _edition_text(rated, edition, t) if edition else _list_text(rated, t)
            for rated, edition in shown
        )
        print("\n\n\n".join(texts))
