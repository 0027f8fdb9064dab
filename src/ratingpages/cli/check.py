"""`ratingpages check`: everything that is wrong or doubtful in a site's lists."""

import argparse
import sys
from pathlib import Path

from ratingpages.lists.folder import examine_lists, require_lists
from ratingpages.lists.model import Person
from ratingpages.lists.similar import similar_groups
from ratingpages.lists.wording import summary
from ratingpages.text.language import Language, language
from ratingpages.text.messages import InputError, msg


def arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "folder", nargs="?", default=Path(), type=Path, metavar="DIR", help="holds lists/"
    )


def _described(person: Person, t: Language) -> str:
    games = msg("lists.count.games", count=person.games)
    return t(
        "lists.check.person", name=person.full_name, games=[games, *filter(None, [person.team])]
    )


def run(args: argparse.Namespace) -> None:
    t = language(args.lang)
    require_lists(args.folder)
    lists, errors, warnings = examine_lists(
        args.folder, lambda news: print(t.say(news), file=sys.stderr)
    )
    for warning in warnings:
        print(t("lists.check.warning", problem=t.problem(warning)))
    for rated in lists:
        groups = similar_groups(rated.people)
        if groups:
            print(t("lists.check.similar", list=rated.id))
        for group in groups:
            print("  " + " / ".join(_described(person, t) for person in group))
    if errors:
        raise InputError(*errors, msg("lists.check.errors", count=len(errors)))
    for rated in lists:
        print(t("input.placed", place=rated.id, message=summary(rated, t)))
    print(t("lists.check.fine" if lists else "lists.error.no_lists"))
