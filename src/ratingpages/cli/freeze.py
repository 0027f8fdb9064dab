"""`ratingpages freeze`: a file for each edition that has none, so that it stays as published."""

import argparse

from ratingpages.cli.lists import folder_argument, lists_in
from ratingpages.lists.edition_files import edition_csv
from ratingpages.lists.files import EDITIONS
from ratingpages.text.language import language
from ratingpages.text.messages import InputError, msg


def arguments(parser: argparse.ArgumentParser) -> None:
    folder_argument(parser)


def run(args: argparse.Namespace) -> None:
    t = language(args.lang)
    lists = [rated for rated in lists_in(args.folder, t) if rated.settings.editions]
    if not lists:
        raise InputError(msg("editions.error.none"))
    for rated in lists:
        if rated.left_out:
            raise InputError(msg("editions.error.left_out", list=rated.id))
    for rated in lists:
        folder = args.folder / "lists" / rated.id / EDITIONS
        fresh = [edition for edition in rated.editions if not edition.frozen]
        for edition in fresh:
            folder.mkdir(exist_ok=True)
            # A file that was cut short would pass for the edition, so it gets its name last.
            draft = folder / f".{edition.day}.tmp"
            draft.write_bytes(edition_csv(edition, t).encode())
            print(draft.replace(folder / f"{edition.day}.csv"))
        print(t("editions.done", list=rated.id, count=len(fresh)))
