"""Result files as one tournament, in which each person is one player."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from ratingpages.formats.corrections import NO_CORRECTIONS, Corrections, unapplied
from ratingpages.formats.file_names import natural, read_file_name
from ratingpages.formats.model import Format, Game, Player, Tournament
from ratingpages.formats.notes import MAX_ERRORS, MAX_NOTES, Notes
from ratingpages.intake import doubts
from ratingpages.intake.arrivals import Arrival, arrivals
from ratingpages.intake.collect import take_in
from ratingpages.intake.days import Details, place
from ratingpages.intake.model import UNDATED, EventGame, Intake
from ratingpages.people.person import Person
from ratingpages.people.players_file import PlayersFile
from ratingpages.people.similar import likely_duplicates
from ratingpages.text.messages import InputError
from ratingpages.text.names import name_key
from ratingpages.text.typed import excerpt

Read = Sequence[tuple[str, Tournament]]
"""Each file's name, and what it was read as."""


class Joined(NamedTuple):
    tournament: Tournament
    """Its games are those of `intake`, in their order."""
    people: list[Person]
    """Who its players are."""
    intake: Intake[Person]
    tables: Sequence[PlayersFile]
    fact_names: frozenset[str]
    """The facts that the files give for anyone."""


def join(
    read: Read, tables: Sequence[PlayersFile] = (), given: Corrections = NO_CORRECTIONS
) -> Joined:
    """Raises InputError if the files contradict each other."""
    parts = [tournament for _, tournament in read]
    titles = Counter(part.name for part in parts if part.name)
    title = min(titles, key=lambda name: (-titles[name], name), default="")
    # As on a list, a name such as "2026-03-14 Blitz.csv" is an event's. A download's name is not.
    named = {name: read_file_name(name) for name, _ in read}
    files = [
        place(part, name, name, Details(), (named[name].date and named[name].event) or title)
        for name, part in read
    ]
    intake = take_in(
        Person, sorted(files, key=lambda file: natural(file.name)), tables, given.merge
    )
    if intake.errors:
        raise InputError(*intake.errors[:MAX_ERRORS])
    people = list(
        dict.fromkeys(intake.person_of[player] for part in parts for player in part.players)
    )
    notes = Notes(read[0][0] if len(read) == 1 else excerpt(", ".join(named)))
    notes.check_players(len(people))
    for part in parts:
        notes.warnings += part.warnings
        notes.account.include(part.account)
    notes.warnings += intake.warnings[:MAX_NOTES]
    if copies := sum(len(game.copies) for game in intake.games):
        notes.leave_out("duplicate", copies)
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
        rounds=max(game.round or 0 for game in games if game.black is not None) or None,
        scale=max(part.scale for part in parts),
        warnings=notes.warnings,
        skipped=[row for part in parts for row in part.skipped],
        date_problems=[problem for part in parts for problem in part.date_problems],
        account=notes.account,
        sport=max(part.sport for part in parts),
    )
    fact_names = frozenset[str]().union(*(file.fact_names for file in files))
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
    account, games = notes.account, intake.games
    twice = list(doubts.twice_in_a_round(games))
    notes.warnings += [*(warning for _, warning in twice[:MAX_NOTES]), *doubts.equal_games(games)]
    if names := [person.name for person in doubts.with_one_score(games)]:
        notes.warn("one_score", None, names=doubts.some_of(names))
    account.suspected_byes = list(dict.fromkeys([*(p.name for p, _ in twice if p), *names]))
    # Each row of a single crosstable is a player of their own.
    if intake.files[1:] or not intake.files[0].tournament.format.goes_by_player:
        firsts: dict[str, Person] = {}
        for person in people:
            if firsts.setdefault(name_key(person.mentions[0].name), person) is not person and not (
                person.number or person.rows
            ):
                notes.warn("namesakes", person.mentions[0].row, name=person.name)
        for first, second in likely_duplicates(people, games):
            name, other = (next(iter(person.names)) for person in (first, second))
            if name_key(name) != name_key(other):
                notes.warn("similar", second.mentions[0].row, name=other, other=name)
                account.similar_names.append((name, other))
    if several := [own for person in people if (own := person.distinct_names)[1:]]:
        notes.guess("one_player", None, names=doubts.some_of([" = ".join(own) for own in several]))
    written = (name for player in intake.person_of for name in (player.name, player.marked))
    account.applied |= {("merge", name_key(name)) for name in written if given.merge}
    for warning in unapplied(given, account.applied):
        notes.warn(warning, None)
