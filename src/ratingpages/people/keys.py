"""What a person is looked up by. Two are linked if one offers a key that the other seeks."""

from collections.abc import Callable, Iterable

from ratingpages.people.names import orders, without_accents
from ratingpages.people.person import Person
from ratingpages.text.names import name_key

Keys = Callable[[Person], Iterable[str]]


def names(person: Person) -> list[str]:
    of_rows = (name for row in person.rows.values() for name in (*row.spellings, row.full_name))
    return [*person.names, *filter(None, of_rows)]


def fide_ids(person: Person) -> Iterable[str]:
    return person.fide_ids


def exact(person: Person) -> Iterable[str]:
    return map(name_key, names(person))


def dress_offered(person: Person) -> Iterable[str]:
    for straight, turned in map(orders, names(person)):
        yield from (straight, f",{turned}")


def dress_sought(person: Person) -> Iterable[str]:
    """Only a name without a comma can be another's with the given name first."""
    for straight, turned in map(orders, names(person)):
        yield from (straight,) if turned else (straight, f",{straight}")


def loose_offered(person: Person) -> Iterable[str]:
    rows = (row for row in person.rows.values() if row.row)
    return {key for row in rows for name in row.spellings for key in without_accents(name)}


def loose_sought(person: Person) -> Iterable[str]:
    return {key for name in person.names for key in without_accents(name, turned=True)}


def loose_names(person: Person) -> set[str]:
    return {key for name in names(person) for key in without_accents(name, turned=True)}


def same_order(person: Person) -> Iterable[str]:
    return {f"{key}{',' in name}" for name in names(person) for key in without_accents(name)}


FOR_STRANGERS = ((fide_ids, fide_ids), (same_order, same_order), (loose_sought, loose_offered))
"""What is sought and what is offered, step by step, in a federation's list."""
