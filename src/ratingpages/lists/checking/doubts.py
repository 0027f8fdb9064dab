"""Doubts about the reading that only all files of a list together can raise."""

from ratingpages.formats.corrections import corrections, unapplied
from ratingpages.formats.facts import rating_columns
from ratingpages.intake import doubts
from ratingpages.intake.model import Intake
from ratingpages.lists.folder.settings import ListSettings
from ratingpages.lists.model import Findings, ListPlayer
from ratingpages.people.names import without_accents
from ratingpages.text.messages import Problem, msg
from ratingpages.text.names import name_key


def check_corrections(
    intake: Intake[ListPlayer], settings: ListSettings, file: str, found: Findings
) -> None:
    """A column, a bye or an event that no file has is probably misspelt."""
    of_files = [column for own in settings.files.values() for column in own.get("columns", ())]
    given = corrections([*settings.columns, *of_files], settings.byes)
    applied = {own for read in intake.files for own in read.tournament.account.applied}
    found.warnings += [Problem(warning, file=file) for warning in unapplied(given, applied)]
    names = {name_key(event.name) for event in intake.events}
    for name in (name for name in settings.one_event if name_key(name) not in names):
        found.warnings.append(
            Problem(msg("lists.warning.no_such_event", name=name), "one_event", file)
        )


def check_rows(people: list[ListPlayer], file: str, found: Findings) -> None:
    """A name or an alias that no result file has is probably misspelt."""
    for person in people:
        row = person.entry
        has_rating = any(row.facts.get(name) for name in ("start", *rating_columns()))
        if row.row and not person.mentions and not has_rating:
            found.warn("absent", file, row.row, name=row.name)
            continue
        used = {
            key
            for name in person.names
            if row.aliases
            for key in without_accents(name, turned=True)
        }
        for alias in row.aliases:
            # An alias with a Chinese comma stands both whole and in parts.
            wholes = [other for other in row.aliases if "，" in other and alias in other]
            if "，" not in alias and all(
                used.isdisjoint(without_accents(own)) for own in (alias, *wholes)
            ):
                found.warn("unused_alias", file, row.row, name=row.name, alias=alias)


def check_games(intake: Intake[ListPlayer], folder: str, found: Findings) -> None:
    found.warnings += (warning for _, warning in doubts.twice_in_a_round(intake.games))
    found.warnings += doubts.equal_games(intake.games)
    if names := [person.name for person in doubts.with_one_score(intake.games)]:
        found.warn("one_score", folder, names=doubts.some_of(names))
