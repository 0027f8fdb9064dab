"""`ratingpages export`: a list as a file that a pairing program imports."""

import argparse
import os
import sys
from collections.abc import Iterator
from fnmatch import fnmatch
from glob import escape
from pathlib import Path

from ratingpages.cli.lists import folder_argument, lists_in
from ratingpages.lists.editions.changes import edition_notes
from ratingpages.lists.exchange.entries import Roster, roster
from ratingpages.lists.exchange.programs import PROGRAMS, Program, Written
from ratingpages.lists.exchange.wording import misfit_line, unsplit_names
from ratingpages.lists.model import ListEdition, RatingList
from ratingpages.site.hosting.withdrawn import RECORD
from ratingpages.site.output import MARKER
from ratingpages.site.settings import read_settings
from ratingpages.text.dates import parse_date
from ratingpages.text.language import language
from ratingpages.text.messages import InputError, Message, Problem, msg, read_field
from ratingpages.text.typed import excerpt


def arguments(parser: argparse.ArgumentParser) -> None:
    folder_argument(parser)
    parser.add_argument("--list", required=True, metavar="ID", help="its folder's name in lists/")
    parser.add_argument(
        "--format", required=True, choices=PROGRAMS, help="the program to write for"
    )
    parser.add_argument(
        "--on", metavar="DATE", help="the list as it stood, or its edition, on that day"
    )
    parser.add_argument(
        "--out",
        required=True,
        type=Path,
        metavar="FILE",
        help="it gets member numbers and years of birth, so it is not for publishing",
    )


def _check_out(out: Path, folder: Path, lists: list[RatingList]) -> None:
    """The file must replace nothing that a build reads, and lie in no folder that it reads.

    Nor may it lie in a built site, with which it would be uploaded.
    """
    folder = folder.resolve()
    # The file may be a link. Then both where it lies and where it leads count.
    ends = out.parent.resolve() / out.name, out.resolve()
    places = {place for end in ends for place in (end, *end.parents)}
    sources = [*read_settings(folder).sources(), folder / RECORD]
    patterns = []
    for rated in lists:
        names = rated.table.name, *(file.name for file in rated.files)
        sources += [folder / name for name in names if name]
        start = escape(str(folder / rated.folder))
        patterns += [f"{start}/{own}".replace("\\", "/") for own in rated.settings.include]
    present = [place for place in places if place.exists()]
    is_source = (
        source.resolve() in places or (source.exists() and any(map(source.samefile, present)))
        for source in sources
    )
    is_included = (fnmatch(str(p), os.path.normpath(own)) for p in places for own in patterns)
    if any(is_source) or any(is_included):
        raise InputError(Problem(msg("exchange.error.source"), "--out", str(out)))
    if any((place / MARKER).is_file() for place in present):
        raise InputError(Problem(msg("exchange.error.published"), "--out", str(out)))


def _about(rated: RatingList, edition: ListEdition | None, players: Roster) -> Iterator[Message]:
    if edition:
        yield edition_notes(edition)[0]
    if rated.settings.made_up:
        yield msg("lists.page.made_up")
    for reason, number in sorted(players.left_out.items()):
        yield msg(f"exchange.left_out.{reason}", number=number)
    if unsplit := unsplit_names(players):
        yield unsplit


def _advice(program: Program, written: Written, out: Path) -> Iterator[Message]:
    if written.misfits:
        yield msg("exchange.misfits", number=len(written.misfits))
    if out.suffix.lower() != program.suffix:
        yield msg("exchange.suffix", suffix=program.suffix)
    if not program.has_national_rating:
        yield msg("exchange.not_fide")
    yield msg("exchange.untried")
    yield msg("exchange.private")


def run(args: argparse.Namespace) -> None:
    t, program = language(args.lang), PROGRAMS[args.format]
    on = None if args.on is None else read_field("--on", parse_date, args.on)
    lists = {rated.id: rated for rated in lists_in(args.folder, t, on)}
    if not (rated := lists.get(args.list)):
        unknown = msg("exchange.error.list", value=excerpt(args.list), choices=[*lists] or "–")
        raise InputError(Problem(unknown, "--list"))
    _check_out(args.out, args.folder, [*lists.values()])
    edition = next((edition for edition in rated.editions if edition.day == on), None)
    players = roster(rated, edition)
    written = program.write(players)
    args.out.write_bytes(written.content)

    for misfit in written.misfits:
        print(t("lists.check.warning", problem=misfit_line(misfit)), file=sys.stderr)
    done = msg(
        "exchange.done",
        file=args.out,
        title=rated.title(t.code),
        day=rated.settings.as_of,
        number=written.players,
    )
    for line in (done, *_about(rated, edition, players), *_advice(program, written, args.out)):
        print(t.say(line))
