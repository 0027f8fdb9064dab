"""Doubts about the reading that only all files of a list together can raise."""

from ratingpages.formats.corrections import corrections, unapplied
from ratingpages.formats.facts import rating_columns
from ratingpages.lists.folder.files import SETTINGS
from ratingpages.lists.model import RatingList
from ratingpages.people.keys import loose_sought
from ratingpages.people.names import without_accents
from ratingpages.text.messages import Problem
from ratingpages.text.names import name_key


def check_corrections(rated: RatingList) -> None:
    """A column, a bye or an event that no file has is probably misspelt."""
    settings, file = rated.settings, f"{rated.folder}/{SETTINGS}"
    of_files = [column for own in settings.files.values() for column in own.get("columns", ())]
    sheets = [sheet for own in settings.files.values() for sheet in own.get("sheets", ())]
    given = corrections([*settings.columns, *of_files], settings.byes, sheets=sheets)
    applied = {own for read in rated.files for own in read.tournament.account.applied}
    rated.found.warnings += [Problem(warning, file=file) for warning in unapplied(given, applied)]
    names = {name_key(event.name) for event in rated.events}
    for name in (name for name in settings.one_event if name_key(name) not in names):
        rated.found.warn("no_such_event", file, name=name)


def check_rows(rated: RatingList, *, of_all_members: bool) -> None:
    """A name or an alias that no list's result files have is probably misspelt.

    A table of all members is bound to have some who have not played.
    """
    for person in rated.people:
        row, table, selves = person.entry, rated.table.name, person.on_lists.values()
        facts = (own.entry.facts for own in selves)
        has_rating = any(own.get(name) for own in facts for name in ("start", *rating_columns()))
        if row.row and not any(own.mentions for own in selves) and not has_rating:
            if not of_all_members:
                rated.found.warn("absent", table, row.row, name=row.name)
            continue
        for alias in row.aliases:
            # An alias with a Chinese comma stands both whole and in parts.
            forms = [alias, *(other for other in row.aliases if "，" in other and alias in other)]
            offered = set().union(*map(without_accents, forms))
            if "，" not in alias and all(offered.isdisjoint(loose_sought(own)) for own in selves):
                rated.found.warn("unused_alias", table, row.row, name=row.name, alias=alias)
