"""A site's clubs, each with its members on all lists and their events."""

from collections import Counter
from dataclasses import dataclass, field
from typing import NamedTuple

from ratingpages.lists.model import ListEvent, ListPlayer
from ratingpages.lists.shown.addresses import club_path
from ratingpages.rules.games import rounded_mean
from ratingpages.rules.rounding import round_whole
from ratingpages.site.context import Site
from ratingpages.site.list_pages.other_lists import shown_on
from ratingpages.site.list_pages.view import Published, published_lists

BEST = 4
"""So many players make the smallest usual team."""

Member = dict[Published, ListPlayer]
"""One person, on each list that shows them."""


class Best(NamedTuple):
    players: int
    mean: int


@dataclass(eq=False)
class Club:
    """Hidden players are in no club, so no figure here tells of them."""

    path: str
    """Within each of its lists."""
    names: dict[Published, str] = field(default_factory=dict)
    """The lists that have it, each with its spelling there."""
    members: list[Member] = field(default_factory=list)
    events: Counter[tuple[Published, ListEvent]] = field(default_factory=Counter)
    """With the number of today's members who played."""

    def best(self, published: Published) -> Best | None:
        """Of the members who are listed there, and from their ratings as shown."""
        players = (member[published] for member in self.members if published in member)
        ratings = [round_whole(p.rating) for p in players if p.table and p.rating is not None]
        best = sorted(ratings, reverse=True)[:BEST]
        return Best(len(best), rounded_mean(best)) if best else None


def clubs(site: Site) -> list[Club]:
    """Use it through `site.once`. Names that give one address are one club."""
    by_path: dict[str, Club] = {}
    clubs_of: dict[ListPlayer, list[Club]] = {}
    for published in site.once(published_lists):
        for name, players in published.groups.clubs.items():
            club = by_path.setdefault(path := club_path(name), Club(path))
            club.names[published] = name
            for person in (p for p in players if club not in clubs_of.get(p, ())):
                club.members.append(member := shown_on(site, person))
                for player in member.values():
                    clubs_of.setdefault(player, []).append(club)
    for published in site.once(published_lists):
        for event, table in published.crosstables.items():
            for club in (club for person in table.players for club in clubs_of.get(person, ())):
                club.events[published, event] += 1
    return list(by_path.values())
