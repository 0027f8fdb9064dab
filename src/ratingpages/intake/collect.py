"""The one way from result files to people, events and games."""

from collections.abc import Callable, Iterable, Mapping, Sequence

from ratingpages.intake import copies, doubts, numbers
from ratingpages.intake.copies import Twins, contradicts, find_copies, find_lookalikes
from ratingpages.intake.events import find_events, in_order_of_play
from ratingpages.intake.model import Intake, ResultFile, where
from ratingpages.people.person import P
from ratingpages.people.players_file import PlayersFile
from ratingpages.people.register import Register
from ratingpages.people.row import PlayerRow
from ratingpages.rules.games import Kind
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
    people = Register(make, games).identify(mentions, tables, merges or {}, set(renumbered))
    intake = Intake(files, people)
    person_of = {player: person for person in people for player in person.mentions}
    for game in games:
        game.white = person_of[game.white_as]
        game.black = person_of[game.black_as] if game.black_as else None
        if game.white is game.black:
            numbers.meets_itself(game, intake)
    for file in renumbered:
        intake.warn("renumbered", file, None)
    for table in tables:
        numbers.check_rows(table, intake)
    for person in (person for person in people if person.number):
        numbers.check_names(person, intake)

    twins = find_copies(files, repeated := copies.repeated_pairings(games))
    _note_copies(twins, intake)
    dropped = {copy for copy, _ in twins}
    games = [game for game in games if game not in dropped]
    intake.events = find_events(games, set(map(name_key, kept_together)))
    intake.games = in_order_of_play(games)
    for game in intake.games:
        game.event.games.append(game)
    intake.lookalikes = find_lookalikes(intake.games, repeated) if repeated else []
    for game, other, count in intake.lookalikes:
        intake.warn("near_copy", game.file.name, None, count=count, other=other.file.name)
    doubts.check_rounds(intake)
    doubts.check_gaps(intake)
    doubts.check_rematches(intake)
    return intake


def _note_copies(twins: Twins, intake: Intake[P]) -> None:
    by_files: dict[object, Twins] = {}
    for copy, kept in twins:
        copy.file.passed_over["duplicate"] += copy.kind is Kind.PLAYED
        if contradicts(copy, kept) and copy.black:
            sides = {"white": copy.white.name, "black": copy.black.name}
            other = where(kept.file.name, kept.row)
            intake.error("contradiction", copy.file.name, copy.row, other=other, **sides)
        elif copy.kind is not Kind.OPEN:
            by_files.setdefault((copy.file, kept.file), []).append((copy, kept))
    for (copy, kept), *others in by_files.values():
        other = where(kept.file.name, kept.row)
        intake.warn("duplicate", copy.file.name, copy.row, count=1 + len(others), other=other)
