"""`ratingpages check`: everything that is wrong or doubtful in a site's lists."""

import argparse
import re
import sys
from collections.abc import Iterator
from pathlib import Path

from ratingpages.lists.account import account
from ratingpages.lists.folder import Outcome, examine_lists, require_lists
from ratingpages.lists.model import RatingList
from ratingpages.lists.settings import FromSite
from ratingpages.lists.similar import similar_groups
from ratingpages.lists.suggestions import HEADER, described, suggestions_csv
from ratingpages.lists.wording import summary
from ratingpages.site.settings import read_settings
from ratingpages.text.language import Language, language
from ratingpages.text.messages import InputError, Problem, msg

_MOST_IN_SUMMARY = 300
"""Of each kind of finding. GitHub drops a summary of more than 1 MiB."""


def arguments(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("folder", nargs="?", default=Path(), type=Path, metavar="DIR", help="holds lists/")
    add("--suggest", type=Path, metavar="FILE", help="write likely duplicates as players.csv rows")
    add("--summary", type=Path, metavar="FILE", help="append the findings as Markdown")


def _groups(rated: RatingList, t: Language) -> list[str]:
    return [" / ".join(t.say(described(p)) for p in group) for group in similar_groups(rated)]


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


def _markdown(outcome: Outcome, t: Language) -> Iterator[str]:
    def plain(text: str) -> str:
        return re.sub(r"[\\`*_\[\]<>|&~#$@!]", r"\\\g<0>", " ".join(text.split()))

    yield f"## {t('lists.check.title')}\n"
    yield from (f"{plain(line)}\n" for line in _verdict(outcome, t))
    sections = {
        t("lists.check.errors_title"): list(map(t.problem, outcome.errors)),
        t("lists.check.warnings_title"): list(map(t.problem, outcome.warnings)),
    } | {t("lists.check.similar", list=own.id): _groups(own, t) for own in outcome.lists}
    sections[t("lists.check.files_title")] = _accounts(outcome, t)
    for title, lines in sections.items():
        if lines:
            yield f"**{plain(title)}**\n"
            yield "".join(f"- {plain(line)}\n" for line in lines[:_MOST_IN_SUMMARY])
        if len(lines) > _MOST_IN_SUMMARY:
            yield t("lists.check.more", count=len(lines) - _MOST_IN_SUMMARY) + "\n"


def _write_summary(path: Path, folder: Path, outcome: Outcome, t: Language) -> None:
    """In the site's language, since the keeper reads it and never sees the command."""
    try:
        t = language(read_settings(folder).default_language)
    except InputError as error:
        outcome = outcome._replace(errors=[*error.problems, *outcome.errors])
    with path.open("a", encoding="utf-8") as stream:
        stream.write("\n".join(_markdown(outcome, t)) + "\n")


def _check_target(path: Path, site: Path) -> None:
    """Only earlier suggestions are overwritten, and none that may have become a list's table."""
    if path.is_file() and (content := path.read_bytes()):
        in_lists = path.resolve().is_relative_to((site / "lists").resolve())
        if in_lists or HEADER[-1].encode() not in content.partition(b"\n")[0]:
            raise InputError(Problem(msg("lists.check.exists"), file=str(path)))


def _for_lists(folder: Path) -> FromSite:
    try:
        return read_settings(folder).for_lists
    except InputError:
        return FromSite()


def run(args: argparse.Namespace) -> None:
    t = language(args.lang)
    if args.suggest:
        _check_target(args.suggest, args.folder)
    try:
        require_lists(args.folder)
    except InputError as error:
        if args.summary:
            _write_summary(args.summary, args.folder, Outcome([], [*error.problems], []), t)
        raise
    outcome = examine_lists(
        args.folder, lambda news: print(t.say(news), file=sys.stderr), None, _for_lists(args.folder)
    )
    for line in _accounts(outcome, t):
        print(line)
    for warning in outcome.warnings:
        print(t("lists.check.warning", problem=t.problem(warning)))
    for rated in outcome.lists:
        if groups := _groups(rated, t):
            print(t("lists.check.similar", list=rated.id), *groups, sep="\n  ")
    if args.suggest:
        args.suggest.write_bytes(suggestions_csv(outcome.lists, t).encode())
        print(t("lists.check.suggested", file=args.suggest))
    if args.summary:
        _write_summary(args.summary, args.folder, outcome, t)
    if outcome.errors:
        raise InputError(*outcome.errors, msg("lists.check.errors", count=len(outcome.errors)))
    print(*_verdict(outcome, t), sep="\n")
