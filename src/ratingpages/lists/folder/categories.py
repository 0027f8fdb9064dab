"""The setting `categories`: U12, S50, women and the like. They are ours, and affect no rating."""

import re
from datetime import date
from typing import NamedTuple

from ratingpages.rules.games import age_in
from ratingpages.rules.rounding import round_whole
from ratingpages.text.messages import InputError, Message, msg
from ratingpages.text.settings import text
from ratingpages.text.typed import RATINGS, excerpt, fold

_AGES = range(1, 100)
_OLDEST_JUNIOR = 20
"""Up to this limit, a category's players are called girls and boys."""
_LIMIT = re.compile(r"([us])[ -]?([0-9]{1,4})")
_SEXES = {
    "": None,
    **dict.fromkeys(("women", "girls", "w", "f"), "f"),
    **dict.fromkeys(("men", "boys", "m"), "m"),
}


class Category(NamedTuple):
    """At most one of the three limits is set. An age is the one reached in the list's year."""

    sex: str | None = None
    age_up_to: int | None = None
    age_from: int | None = None
    rating_below: int | None = None

    @property
    def _limit(self) -> str:
        under = self.age_up_to or self.rating_below
        return f"U{under}" if under else f"S{self.age_from}" if self.age_from else ""

    @property
    def name(self) -> str:
        """As it stands in addresses and JSON: U12, women, U12-women."""
        sex = {"f": "women", "m": "men", None: ""}[self.sex]
        return "-".join(filter(None, (self._limit, sex)))

    @property
    def label(self) -> Message | str:
        if not self.sex:
            return self._limit
        if not self._limit:
            return msg(f"listing.category.all_{self.sex}")
        who = "juniors" if self.age_up_to and self.age_up_to <= _OLDEST_JUNIOR else "adults"
        return msg(f"listing.category.{who}_{self.sex}", limit=self._limit)

    @property
    def goes_by_age(self) -> bool:
        return bool(self.age_up_to or self.age_from)

    def admits(
        self, day: date, birth_year: int | None, sex: str | None, rating: float | None
    ) -> bool:
        """What is not known admits nobody. A rating is compared as it is shown."""
        if self.sex and sex != self.sex:
            return False
        if self.rating_below:
            return rating is not None and round_whole(rating) < self.rating_below
        if not self.goes_by_age:
            return True
        if not birth_year:
            return False
        age = age_in(day, birth_year)
        return age <= self.age_up_to if self.age_up_to else age >= (self.age_from or 0)


def _category(value: object) -> Category:
    written = fold(text(value))
    limit = _LIMIT.search(written)
    word = _LIMIT.sub("", written, count=1).strip(" -")
    if word in _SEXES:
        sex = _SEXES[word]
        letter, number = (limit[1], int(limit[2])) if limit else ("", 0)
        if not limit and sex:
            return Category(sex)
        if number in _AGES:
            return Category(sex, **{"age_up_to" if letter == "u" else "age_from": number})
        if letter == "u" and number > _AGES[-1] and number in RATINGS:
            return Category(sex, rating_below=number)
    raise InputError(msg("listing.category.unknown", value=excerpt(value)))


def read_categories(value: object) -> tuple[Category, ...]:
    return tuple(dict.fromkeys(map(_category, value if isinstance(value, list) else [value])))
