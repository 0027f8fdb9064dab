"""The one way from result files to people, events and games."""

from collections.abc import Callable, Iterable, Mapping, Sequence

from ratingpages.intake.copies import Twins, contradicts, find_copies, find_lookalikes
from ratingpages.intake.events import find_events, in_order_of_play
from ratingpages.intake.model import Intake, ResultFile
from ratingpages.people import numbers
from ratingpages.people.numbers import place
from ratingpages.people.person import P
from ratingpages.people.players_file import PlayersFile
from ratingpages.people.register import Register
from ratingpages.people.row import PlayerRow
from ratingpages.rules.games import Kind
from ratingpages.text.messages import MINOR, MOVES_RATINGS, Problem, msg
from ratingpages.text.names import name_key


def take_in(
    make: Callable[[PlayerRow], P],
    files: list[ResultFile[P]],
    tables: Sequence[PlayersFile] = (),
    merges: Mapping[str, str] | None = None,
    kept_together: Iterable[str] = (),
) -> Intake[P]:
    """Games that are level in time keep the order of `files`, which are used up.

    `make` gives a new person. `kept_together` names the events that no pause splits.
    """
    games = [game for file in files for game in file.games]
    mentions = [player for file in files for player in file.players]
    renumbered = numbers.renumbered(mentions, tables)
    people = Register(make, mentions, games, tables, merges or {}, renumbered).people
    person_of = {player: person for person in people for player in person.mentions}
    intake = Intake(files, people, person_of)
    for game in games:
        game.white = person_of[game.white_as]
        game.black = person_of[game.black_as] if game.black_as else None
        if game.black_as and game.white is game.black:
            intake.errors.append(
                numbers.meets_itself(game.white, game.white_as, game.black_as, game.row)
            )
    intake.errors += (error for table in tables for error in numbers.in_other_rows(people, table))
    intake.warnings += (
        Problem(msg("people.number.renumbered"), file=file, weight=MOVES_RATINGS)
        for file in renumbered
    )
    intake.warnings += (
        warning
        for person in people
        if person.number
        for warning in numbers.under_other_names(person)
    )

    twins = find_copies(files)
    _note_copies(twins, intake)
    copies = {copy for copy, _ in twins}
    games = [game for game in games if game not in copies]
    intake.events = find_events(games, set(map(name_key, kept_together)))
    intake.games = in_order_of_play(games)
    for game in intake.games:
        game.event.games.append(game)
    intake.lookalikes = find_lookalikes(intake.games) if files[1:] else []
    for game, other, count in intake.lookalikes:
        warning = msg("formats.warning.near_copy", count=count, other=other.file.name)
        intake.warnings.append(Problem(warning, file=game.file.name, weight=MOVES_RATINGS))
    return intake


def _note_copies(twins: Twins, intake: Intake[P]) -> None:
    by_files: dict[object, Twins] = {}
    for copy, kept in twins:
        copy.file.passed_over["duplicate"] += copy.kind is Kind.PLAYED
        if contradicts(copy, kept) and copy.black:
            sides = {"white": copy.white.name, "black": copy.black.name}
            error = msg(
                "formats.game.contradiction", other=place(kept.file.name, kept.row), **sides
            )
            intake.errors.append(Problem(error, None, copy.file.name, copy.row))
        elif copy.kind is not Kind.OPEN:
            by_files.setdefault((copy.file, kept.file), []).append((copy, kept))
    for (copy, kept), *others in by_files.values():
        warning = msg(
            "formats.warning.duplicate",
            count=1 + len(others),
            other=place(kept.file.name, kept.row),
        )
        intake.warnings.append(Problem(warning, None, copy.file.name, copy.row, weight=MINOR))
