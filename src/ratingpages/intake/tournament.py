"""Result files as one tournament, in which each person is one player."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from ratingpages.formats.account import some_of
from ratingpages.formats.corrections import NO_CORRECTIONS, Corrections, unapplied
from ratingpages.formats.file_names import natural, read_file_name
from ratingpages.formats.model import Format, Game, Player, Tournament
from ratingpages.formats.notes import MAX_ERRORS, MAX_NOTES, Notes
from ratingpages.intake.arrivals import Arrival, arrivals
from ratingpages.intake.collect import take_in
from ratingpages.intake.days import Details, place
from ratingpages.intake.doubts import with_one_score
from ratingpages.intake.model import UNDATED, EventGame, Intake
from ratingpages.people.person import Person, joined_spellings
from ratingpages.people.players_file import PlayersFile
from ratingpages.people.similar import likely_duplicates
from ratingpages.text.messages import InputError
from ratingpages.text.names import name_key
from ratingpages.text.typed import excerpt


class Joined(NamedTuple):
    tournament: Tournament
    """Its games are those of `intake`, in their order."""
    people: list[Person]
    """Who its players are."""
    intake: Intake[Person]
    tables: Sequence[PlayersFile]
    fact_names: frozenset[str]
    """The facts that the files give for anyone."""


def _take_in(
    parts: Sequence[Tournament], title: str, tables: Sequence[PlayersFile], given: Corrections
) -> Intake[Person]:
    files = []
    for part in sorted(parts, key=lambda part: natural(part.file)):
        event, day, round_ = read_file_name(part.file)
        # As on a list, "2026-03-14 Blitz.csv" names an event. A download's name does not.
        files.append(place(part, Details((day and event) or title, round_)))
    intake = take_in(Person, files, tables, given.merge)
    if intake.errors:
        raise InputError(*intake.errors[:MAX_ERRORS])
    return intake


def join(
    parts: Sequence[Tournament],
    tables: Sequence[PlayersFile] = (),
    given: Corrections = NO_CORRECTIONS,
) -> Joined:
    """Raises InputError if the files contradict each other."""
    titles = Counter(part.name for part in parts if part.name)
    title = min(titles, key=lambda name: (-titles[name], name), default="")
    intake = _take_in(parts, title, tables, given)
    person_of = {player: person for person in intake.people for player in person.mentions}
    people = list({person_of[player]: None for part in parts for player in part.players})
    names = ", ".join(part.file for part in parts)
    notes = Notes(excerpt(names) if parts[1:] else names)
    notes.check_players(len(people))
    for part in parts:
        notes.warnings += part.warnings
        notes.account.include(part.account)
    notes.warnings += intake.warnings[:MAX_NOTES]
    notes.account.left_out += Counter(duplicate=sum(len(game.copies) for game in intake.games))
    _note_doubts(intake, people, given, notes)

    positions: dict[Person | None, int] = {person: at for at, person in enumerate(people)}
    games = [_by_position(game, positions) for game in intake.games]
    fullest = max(parts, key=lambda part: len(part.games))
    is_mixed = len({part.format for part in parts}) > 1 and len(fullest.games) < len(games)
    days = [day for part in parts for day in (part.first_day, part.last_day) if day]
    controls = {part.time_control for part in parts} - {None}
    tournament = Tournament(
        Format.GAMES if is_mixed else fullest.format,
        list(map(_as_one, arrivals(people, intake.games).values())),
        games,
        name=title,
        first_day=min(days, default=None),
        last_day=max(days, default=None),
        time_control=controls.pop() if len(controls) == 1 else None,
        encoding=next((part.encoding for part in parts if part.encoding), None),
        scale=max(part.scale for part in parts),
        warnings=notes.warnings,
        skipped=[row for part in parts for row in part.skipped],
        date_problems=[problem for part in parts for problem in part.date_problems],
        account=notes.account,
        sport=max(part.sport for part in parts),
    )
    fact_names = frozenset[str]().union(*(file.fact_names for file in intake.files))
    return Joined(tournament, people, intake, tables, fact_names)


def _by_position(game: EventGame[Person], positions: dict[Person | None, int]) -> Game:
    day = game.day if game.first_day == game.day != UNDATED else None
    return Game(
        positions[game.white], positions.get(game.black), game.white_score, game.black_score,
        game.kind, game.round, day, game.event.name, game.colours_known,
        game.row, game.control, game.minutes, game.time,
    )  # fmt: skip


def _as_one(arrival: Arrival[Person]) -> Player:
    """A system that rates the files as one event takes a fact from any of them."""
    player, _, mentions = arrival
    player.facts = {name: value for own in mentions[::-1] for name, value in own.facts.items()}
    if len({own.rating for own in mentions} - {None}) > 1:
        player.facts["rating_varies"] = True
    return player


def _note_doubts(
    intake: Intake[Person], people: list[Person], given: Corrections, notes: Notes
) -> None:
    account, scoreless = notes.account, with_one_score(intake.games, intake.files)
    if scoreless:
        notes.warn("one_score", None, names=some_of([person.name for person in scoreless]))
    account.suspected_byes = list({own.name: None for own in intake.suspected_byes + scoreless})
    # Each row of a single crosstable is a player of their own.
    if intake.files[1:] or not intake.files[0].is_table:
        firsts: dict[str, Person] = {}
        for person in (person for person in people if not (person.number or person.rows)):
            if firsts.setdefault(name_key(person.name), person) is not person:
                notes.warn("namesakes", person.mentions[0].row, name=person.name)
        for first, second in likely_duplicates(people, intake.games):
            name, other = first.distinct_names[0], second.distinct_names[0]
            if name_key(name) != name_key(other):
                notes.warn("similar", second.mentions[0].row, name=other, other=name)
                account.similar_names.append((name, other))
    if several := joined_spellings(people):
        notes.guess("one_player", None, names=some_of(several))
    written = (name for person in people for p in person.mentions for name in (p.name, p.marked))
    account.applied |= {("merge", name_key(name)) for name in written} if given.merge else set()
    for warning in unapplied(given, account.applied):
        notes.warn(warning, None)
