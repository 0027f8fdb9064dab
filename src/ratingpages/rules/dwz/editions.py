"""The WO's adjustable values, as dated data. An amendment is one more entry in `EDITIONS`.

https://www.schachbund.de/
"""

from datetime import date
from enum import StrEnum
from fractions import Fraction
from typing import NamedTuple

KNOWN_UNTIL = date(2026, 11, 2)


class AgeClass(StrEnum):
    YOUTH = "youth"
    JUNIOR = "junior"
    ADULT = "adult"


YOUTH_UNTIL = 20
JUNIOR_UNTIL = 25
ADULT_FROM = JUNIOR_UNTIL + 1


def age_class(age: int) -> AgeClass:
    """[B] `age` is the year of the tournament's end minus the year of birth."""
    if age <= YOUTH_UNTIL:
        return AgeClass.YOUTH
    return AgeClass.JUNIOR if age <= JUNIOR_UNTIL else AgeClass.ADULT


class Edition(NamedTuple):
    """The defaults are the values of 2026."""

    start: date
    """Applies to tournaments whose last day is this one or later."""

    # Anhang 1.3: K0 for the indexes 1 to 10, and from 11.
    k0_young: tuple[int, ...] = (60, 60, 48, 46, 44, 42, 40, 38, 36, 34, 32)
    k0_young_below: int = 2200
    k0_adult: tuple[int, ...] = (60, 60, 44, 42, 40, 38, 36, 34, 32, 30, 28)
    k0_adult_below: int = 2000
    k0_other: tuple[int, ...] = (60, 60, 41, 39, 37, 35, 33, 31, 29, 27, 25)

    # 3.5.1: the Erfolgsaufschlag a, the Bremsfaktor b, and the limit on K.
    youth_bonus_below: int = 2000
    youth_bonus_divisor: int = 30
    bonus_below: int = 1600
    junior_bonus: int = 4
    adult_bonus: int = 4
    brake_below: int = 1600
    brake_offset: int = 800
    most_k: int = 80

    # 3.5.2 [B]
    floor: int = 1100

    # 3.4 and 3.6 [A]
    least_games: int = 5
    first_lift: Fraction = Fraction(8, 100)
    first_lift_below: int = 2000
    first_index: int = 1
    fide_start_index: int = 6

    # 3.6.3: a performance more than this above R0 is the Sonderwertung.
    special_above: int = 300

    # Anhang 1.1 [B]: how long Restpartien are kept.
    stored_years: int = 2


EDITIONS = (Edition(date(2026, 6, 8)),)


def edition_on(last_day: date | None) -> Edition | None:
    """With no day, the newest edition. None before the reform, where `old_formula` applies."""
    return next((e for e in reversed(EDITIONS) if last_day is None or e.start <= last_day), None)
