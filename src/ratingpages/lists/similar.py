"""A list's players who may be one person."""

from ratingpages.lists.identity import not_told_apart
from ratingpages.lists.model import Event, Person, RatingList
from ratingpages.people.names import name_key
from ratingpages.people.pinyin import pinyin
from ratingpages.people.similar import similar_pairs


def similar_names(people: list[Person], events: list[Event]) -> list[tuple[Person, Person]]:
    """Alike pairs, the one with more games first."""
    people = sorted(people, key=lambda person: (-person.games, name_key(person.full_name)))
    pairs = similar_pairs([p.entry.spellings for p in people], [p.fide_ids for p in people], pinyin)
    return not_told_apart([(people[a], people[b]) for a, b in pairs], events)


def similar_groups(rated: RatingList) -> list[list[Person]]:
    """Each likeliest spelling, followed by those that are like it."""
    groups: dict[Person, list[Person]] = {}
    first_of: dict[Person, Person] = {}
    for first, second in similar_names(rated.people, rated.events):
        if first_of.get(first, first) is not first_of.get(second):
            groups.setdefault(first, [first]).append(second)
            first_of.setdefault(second, first)
    return list(groups.values())
