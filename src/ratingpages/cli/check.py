"""`ratingpages check`: everything that is wrong or doubtful in a site's lists."""

import argparse
import sys
from collections.abc import Iterable
from pathlib import Path

from ratingpages.cli.lists import folder_argument
from ratingpages.cli.summary import examine_site, site_language, write_summary
from ratingpages.formats.garbage import collector_paused
from ratingpages.lists.checking import duplicates
from ratingpages.lists.checking.account import account, assumed_kinds
from ratingpages.lists.checking.duplicates import Alike, alike_pairs, described
from ratingpages.lists.reading import Outcome, require_lists
from ratingpages.lists.shown.wording import counts, summary
from ratingpages.text.language import Language, language
from ratingpages.text.messages import MOVES_RATINGS, InputError, Message, Problem, msg


def arguments(parser: argparse.ArgumentParser) -> None:
    folder_argument(parser)
    add = parser.add_argument
    add("--suggest", type=Path, metavar="FILE", help="write likely duplicates as players.csv rows")
    add("--verbose", action="store_true", help="also say how each file was read")
    add("--summary", type=Path, metavar="FILE", help="append the findings as Markdown")


def _similar(pairs: Iterable[Alike], t: Language) -> dict[str, list[str]]:
    """A line for each pair, under a sentence that names the lists which have it."""
    sections: dict[str, list[str]] = {}
    for people, lists in pairs:
        line = " / ".join(t.say(described(person)) for person in people)
        sections.setdefault(t("lists.check.similar", list=lists), []).append(line)
    return sections


def _accounts(outcome: Outcome, t: Language) -> list[str]:
    """A line for each file. One that several lists read alike stands once."""
    lines = (
        t("input.placed", place=file, message=" ".join(map(t.say, sentences)))
        for rated in outcome.lists
        for file, sentences in account(rated).items()
    )
    return list(dict.fromkeys(lines))


def _totals(outcome: Outcome, pairs: list[Alike]) -> Message:
    lists, errors = outcome.lists, len(outcome.errors)
    if not lists and not errors:
        return msg("lists.error.no_lists")
    verdict = msg("lists.check.errors", count=errors) if errors else msg("lists.check.fine")
    found = {"counts": counts(lists), "doubts": len(outcome.warnings) + len(pairs)}
    return msg("lists.check.totals", lists=len(lists), verdict=verdict, **found)


def _summarise(args: argparse.Namespace, outcome: Outcome, pairs: list[Alike]) -> None:
    t = site_language(args.folder, args.lang)
    sections = {
        t("lists.check.errors_title"): list(map(t.problem, outcome.errors)),
        t("lists.check.warnings_title"): list(map(t.problem, outcome.warnings)),
        **_similar((pair for pair in pairs if not any(p.hidden for p in pair.people)), t),
        t("lists.check.files_title"): [
            *map(t.say, assumed_kinds(outcome.lists)),
            *_accounts(outcome, t),
        ],
    }
    top = [t("lists.check.title"), t.say(_totals(outcome, pairs))]
    write_summary(args.summary, top, sections, outcome, t)


def _print_findings(outcome: Outcome, pairs: list[Alike], t: Language) -> None:
    """The most serious first."""
    for error in outcome.errors:
        print(t.problem(error), file=sys.stderr)
    lines = [
        (own.weight, t("lists.check.warning", problem=t.problem(own))) for own in outcome.warnings
    ]
    lines += [
        (MOVES_RATINGS, "\n  ".join([title, *own])) for title, own in _similar(pairs, t).items()
    ]
    for _, line in sorted(lines, key=lambda line: -line[0]):
        print(line)


def _check_target(path: Path, site: Path) -> None:
    """Only earlier suggestions are overwritten, and none that may have become a list's table."""
    if path.is_file() and (content := path.read_bytes()):
        in_lists = path.resolve().is_relative_to((site / "lists").resolve())
        if in_lists or duplicates.HEADER[-1].encode() not in content.partition(b"\n")[0]:
            raise InputError(Problem(msg("lists.check.exists"), file=str(path)))


@collector_paused()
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
            _summarise(args, outcome._replace(errors=errors, warnings=[]), [])
        raise
    pairs = alike_pairs(outcome.lists)
    _print_findings(outcome, pairs, t)
    for line in assumed_kinds(outcome.lists):
        print(t.say(line))
    if args.verbose:
        sums = (t("input.placed", place=own.id, message=summary(own, t)) for own in outcome.lists)
        print(*_accounts(outcome, t), *sums, sep="\n")
    if args.suggest:
        args.suggest.write_bytes(duplicates.suggestions_csv(pairs, t).encode())
        print(t("lists.check.suggested", file=args.suggest))
    if args.summary:
        _summarise(args, outcome, pairs)
    if outcome.errors:
        sys.stdout.flush()
        raise InputError(_totals(outcome, pairs))
    print(t.say(_totals(outcome, pairs)))
