"""Those who have yet to play on a list but are no strangers to it, and where they will start."""

from collections.abc import Iterable
from datetime import date

from ratingpages.lists.model import ListPlayer, RatingList
from ratingpages.lists.rating.history import history, position_on, timeline
from ratingpages.lists.rating.starts import rating_to_take
from ratingpages.people.facts import PlayerFacts
from ratingpages.people.row import PlayerRow
from ratingpages.text.names import name_key


def _without_rows(rated: RatingList, source: RatingList) -> list[ListPlayer]:
    """The other list's players whom a result file of this one could mean by the name alone."""
    taken = {name_key(person.name) for person in rated.everyone}
    start = rated.settings.system.entrant(PlayerFacts([]), rated.settings.as_of)
    return [
        ListPlayer(PlayerRow(own.name), names=own.names, start=start, on_lists=own.on_lists)
        for own in source.people
        if not (rated.id in own.on_lists or own.entry.label or name_key(own.name) in taken)
    ]


def newcomers(rated: RatingList, lists: Iterable[RatingList]) -> list[ListPlayer]:
    """Those whom another of the site's lists shows. A member who is on none stays unpublished."""
    source, on_any = rated.start_list, {person for own in lists for person in own.people}
    found = [person for person in rated.absent if not on_any.isdisjoint(person.on_lists.values())]
    if source and rated.shares_people_with(source):
        found += _without_rows(rated, source)
    shown = (p for p in found if not any(own.hidden for own in p.on_lists.values()))
    # The order of the table could tell of member numbers, or of years of birth.
    return sorted(shown, key=lambda person: person.full_name)


def ratings_to_take(rated: RatingList, person: ListPlayer, since: date) -> dict[date, float | None]:
    """What a first game would take from the list of `start_from`, from each of these days on."""
    source = rated.start_list
    there = person.on_lists.get(source.id) if source else None
    if not source or not there or there.hidden:
        return {}
    past = history(there)
    positions = timeline(there, past)
    days = {position.day for position in positions}
    days |= {share.game.day for _, shares in past[:1] for share in shares}
    ratings: dict[date, float | None] = {}
    for day in [since, *sorted(day for day in days if day > since)]:
        # Asking is slow, and a player who has had a rating of their own always has.
        if ratings or rating_to_take(source, there, day):
            ratings[day if day > since else date.min] = position_on(positions, day).rating
    return ratings
