"""On a list, each namesake needs a name of their own, and the games that are theirs."""

from ratingpages.intake.model import Intake
from ratingpages.lists.model import Findings, ListPlayer
from ratingpages.people.players_file import PlayersFile
from ratingpages.text.names import name_key


def _check_rows(person: ListPlayer, table: PlayersFile, found: Findings) -> None:
    """A name that is in several rows is an error. One that is only like them stays someone else."""
    rows, names = person.candidates[table], set(map(name_key, person.names))
    numbers = sorted(row.row or 0 for row in rows)
    if any(sum(name in map(name_key, row.spellings) for row in rows) > 1 for name in names):
        for player in {(p.file, p.team, p.event): p for p in reversed(person.mentions)}.values():
            facts = {"name": player.name, "team": player.team or "–", "event": player.event}
            found.error("which_namesake", player.file, player.row, rows=numbers, **facts)
    elif not person.is_twin:
        first = person.mentions[0]
        found.warn("which_row", first.file, first.row, name=person.name, rows=numbers)


def settle_namesakes(intake: Intake[ListPlayer], table: PlayersFile, found: Findings) -> None:
    """Those whom only their numbers tell apart are labelled #2 and on, in order of first game."""
    by_name: dict[str, list[ListPlayer]] = {}
    for person in intake.people:
        by_name.setdefault(name_key(person.full_name), []).append(person)
        if table in person.candidates:
            _check_rows(person, table, found)
    namesakes = [people for people in by_name.values() if people[1:]]
    games = reversed(intake.games) if namesakes else ()
    first_days = {side: game.day for game in games for side in (game.white, game.black)}
    for people in namesakes:
        people.sort(key=lambda p: (not p.rows, p not in first_days, first_days.get(p), p.number))
        for position, person in enumerate(people, 1):
            if person.rows or not person.mentions:
                continue
            first = person.mentions[0]
            if person.is_twin and not person.number:
                found.error("two_namesakes", first.file, first.row, name=person.name)
            elif position > 1:
                person.entry.label = f"#{position}"
                found.warn(
                    "namesakes", first.file, first.row, name=person.name, shown=person.full_name
                )
