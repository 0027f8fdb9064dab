"""A list's categories and clubs, each with its own ranks."""

from collections import Counter
from typing import NamedTuple

from ratingpages.lists.folder.categories import Category
from ratingpages.lists.model import ListPlayer, RatingList
from ratingpages.lists.rating.standing import ranks
from ratingpages.people.pinyin import alphabetical
from ratingpages.text.messages import Problem, msg
from ratingpages.text.typed import fold

Members = dict[ListPlayer, int | None]
"""Each with the rank among the members in the same table, or None if not listed."""


class Groups(NamedTuple):
    """Hidden players are in no group."""

    categories: dict[Category, Members]
    clubs: dict[str, Members]
    """In alphabetical order, each under its commonest spelling."""
    club_of: dict[ListPlayer, str]

    def categories_of(self, person: ListPlayer) -> dict[Category, int | None]:
        return {name: own[person] for name, own in self.categories.items() if person in own}

    def club_rank(self, person: ListPlayer) -> int | None:
        return self.clubs[self.club_of[person]][person] if person in self.club_of else None


def _ranked(people: list[ListPlayer]) -> Members:
    return dict(zip(people, ranks(people), strict=True))


def _clubs(people: list[ListPlayer]) -> dict[str, Members]:
    """Letter case, accents and spacing make no new club."""
    keys = {club: fold(club) for club in {person.club for person in people}}
    by_key: dict[str, list[ListPlayer]] = {}
    for person in people:
        if keys[person.club]:
            by_key.setdefault(keys[person.club], []).append(person)
    named = {Counter(p.club for p in own).most_common(1)[0][0]: own for own in by_key.values()}
    return {name: _ranked(named[name]) for name in sorted(named, key=alphabetical)}


def groups(rated: RatingList) -> Groups:
    people, day = [person for person in rated.people if not person.hidden], rated.settings.as_of
    categories = {
        own: _ranked([p for p in people if own.admits(day, p.birth_year, p.sex, p.rating)])
        for own in rated.settings.categories
    }
    clubs = _clubs(people)
    return Groups(categories, clubs, {p: name for name, own in clubs.items() for p in own})


def check_categories(rated: RatingList, file: str) -> None:
    """Warns of categories that must stay empty, since the list lacks what they go by."""
    categories, people = rated.settings.categories, rated.people
    needs = {
        "birth_year": [category.name for category in categories if category.goes_by_age],
        "sex": [category.name for category in categories if category.sex],
    }
    for column, names in needs.items():
        if names and people and not any(getattr(person, column) for person in people):
            warning = msg("listing.category.empty", names=names, column=column)
            rated.found.warnings.append(Problem(warning, "categories", file))
