"""A federation's long list as a list's players file. It gives starts, and says nothing else."""

from dataclasses import replace

from ratingpages.formats.account import some_of
from ratingpages.intake.arrivals import arrivals
from ratingpages.intake.model import Intake
from ratingpages.lists.model import Findings, ListPlayer
from ratingpages.people.players_file import PlayersFile
from ratingpages.people.row import PlayerRow


def take_from_members(intake: Intake[ListPlayer], table: PlayersFile, found: Findings) -> None:
    """Afterwards nobody has a row: a stranger's word must not rename a player or show who it is."""
    in_files = frozenset[str]().union(*(file.fact_names for file in intake.files))
    doubted, without = [], []
    for person, (player, _, _) in arrivals(intake.people, intake.games).items():
        row, name = person.rows.pop(table, None), next(iter(person.names))
        person.candidates.pop(table, None)
        against, is_taken = table.against(player, row, in_files) if row else ([], False)
        if row and is_taken:
            person.entry = replace(row, name=name, row=None, club="")
            doubted += [name] if against else []
        else:
            person.entry = PlayerRow(name)
            without.append(name)
    for key, names in (("members_doubted", doubted), ("members_without", without)):
        if names:
            found.warn(key, table.name, count=len(names), names=some_of(names))
