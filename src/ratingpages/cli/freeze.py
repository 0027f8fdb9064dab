"""`ratingpages freeze`: a file for each edition that has none, so that it stays as published."""

import argparse

from ratingpages.cli.lists import folder_argument, lists_in
from ratingpages.lists.editions.frozen import edition_csv, edition_file
from ratingpages.site.keeping import write_whole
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
        fresh = [edition for edition in rated.editions if not edition.frozen]
        for edition in fresh:
            path = edition_file(args.folder, rated.id, edition.day)
            write_whole(path, edition_csv(edition, t).encode())
            print(path)
        print(t("editions.done", list=rated.id, count=len(fresh)))
