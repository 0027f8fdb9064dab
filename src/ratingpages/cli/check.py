"""`ratingpages check`: everything that is wrong or doubtful in a site's lists."""

import argparse
import sys
from collections.abc import Iterable
from pathlib import Path

from ratingpages.cli.summary import examine_site, site_language, write_summary
from ratingpages.lists.checking.account import account
from ratingpages.lists.checking.duplicates import HEADER, described, suggestions_csv
from ratingpages.lists.model import Person
from ratingpages.lists.reading import Outcome, require_lists
from ratingpages.lists.shown.wording import summary
from ratingpages.lists.similar import similar_groups
from ratingpages.text.language import Language, language
from ratingpages.text.messages import InputError, Problem, msg


def arguments(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("folder", nargs="?", default=Path(), type=Path, metavar="DIR", help="holds lists/")
    add("--suggest", type=Path, metavar="FILE", help="write likely duplicates as players.csv rows")
    add("--summary", type=Path, metavar="FILE", help="append the findings as Markdown")


def _similar(groups: Iterable[list[Person]], t: Language) -> list[str]:
    return [" / ".join(t.say(described(person)) for person in group) for group in groups]


def _accounts(outcome: Outcome, t: Language) -> list[str]:
    """A line for each file. One that several lists read alike stands once."""
    lines = (
        t("input.placed", place=file, message=" ".join(map(t.say, sentences)))
        for rated in outcome.lists
        for file, sentences in account(rated).items()
    )
    return list(dict.fromkeys(lines))


def _verdict(outcome: Outcome, t: Language) -> list[str]:
    if outcome.errors:
        return [t("lists.check.errors", count=len(outcome.errors))]
    lines = [t("input.placed", place=own.id, message=summary(own, t)) for own in outcome.lists]
    return [*lines, t("lists.check.fine" if outcome.lists else "lists.error.no_lists")]


def _summarise(args: argparse.Namespace, outcome: Outcome) -> None:
    t = site_language(args.folder, args.lang)
    sections = {
        t("lists.check.errors_title"): list(map(t.problem, outcome.errors)),
        t("lists.check.warnings_title"): list(map(t.problem, outcome.warnings)),
    }
    for rated in outcome.lists:
        shown = (group for group in similar_groups(rated) if not any(p.hidden for p in group))
        sections[t("lists.check.similar", list=rated.id)] = _similar(shown, t)
    sections[t("lists.check.files_title")] = _accounts(outcome, t)
    write_summary(
        args.summary, [t("lists.check.title"), *_verdict(outcome, t)], sections, outcome, t
    )


def _check_target(path: Path, site: Path) -> None:
    """Only earlier suggestions are overwritten, and none that may have become a list's table."""
    if path.is_file() and (content := path.read_bytes()):
        in_lists = path.resolve().is_relative_to((site / "lists").resolve())
        if in_lists or HEADER[-1].encode() not in content.partition(b"\n")[0]:
            raise InputError(Problem(msg("lists.check.exists"), file=str(path)))


def run(args: argparse.Namespace) -> None:
    t = language(args.lang)
    if args.suggest:
        _check_target(args.suggest, args.folder)
    outcome = examine_site(args.folder, lambda news: print(t.say(news), file=sys.stderr))
    try:
        require_lists(args.folder)
    except InputError as error:
        if args.summary:
            errors = [*outcome.errors, *error.problems]
            _summarise(args, outcome._replace(errors=errors, warnings=[]))
        raise
    for line in _accounts(outcome, t):
        print(line)
    for warning in outcome.warnings:
        print(t("lists.check.warning", problem=t.problem(warning)))
    for rated in outcome.lists:
        if groups := _similar(similar_groups(rated), t):
            print(t("lists.check.similar", list=rated.id), *groups, sep="\n  ")
    if args.suggest:
        args.suggest.write_bytes(suggestions_csv(outcome.lists, t).encode())
        print(t("lists.check.suggested", file=args.suggest))
    if args.summary:
        _summarise(args, outcome)
    if outcome.errors:
        raise InputError(*outcome.errors, msg("lists.check.errors", count=len(outcome.errors)))
    print(*_verdict(outcome, t), sep="\n")
