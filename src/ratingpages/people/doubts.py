"""What speaks against taking a DWZ list's row for a player of whom only the name matches."""

import re

from ratingpages.formats.model import Player
from ratingpages.people.dwz_list import Member
from ratingpages.people.names import name_key
from ratingpages.people.row import PlayerRow
from ratingpages.text.messages import Message, msg

_CLUB_NUMBER = re.compile(r"[0-9a-z][0-9a-z]{2}[0-9]{2}")
_FAR_APART = 300
"""A DWZ rarely moves so far between the file's day and the list's."""


def objections(player: Player, member: Member, file_has_dwz: bool) -> list[Message]:
    """None if the FIDE id, the year of birth or the club confirms the name."""
    ours, theirs = name_key(player.team), name_key(member.club)
    confirming = (player.fide_id, member.fide_id), (player.birth_year, member.birth_year)
    if any(own and own == listed for own, listed in (*confirming, (ours, theirs))):
        return []
    found = []
    # A club's name has too many spellings to count against a match, but its number has one.
    if _CLUB_NUMBER.fullmatch(ours) and _CLUB_NUMBER.fullmatch(theirs):
        found.append(msg("people.objection.club", club=player.team))
    if member.dwz and file_has_dwz and not player.dwz:
        found.append(msg("people.objection.no_dwz"))
    elif player.dwz and abs(player.dwz - (member.dwz or 0)) > _FAR_APART:
        found.append(msg("people.objection.dwz", rating=player.dwz))
    return found


def describe(entry: PlayerRow | Member) -> Message:
    """A row of a players file, with what a reader needs to tell it from a namesake's."""
    facts = entry.facts
    rating = facts.get("dwz") or facts.get("rating") or facts.get("fide_rating")
    born = entry.birth_year and msg("people.born", year=entry.birth_year)
    details = [msg("input.row", number=entry.row), entry.club, born, rating]
    return msg("people.candidate", name=entry.name, details=list(filter(None, details)))
