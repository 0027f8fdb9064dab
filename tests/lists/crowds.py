"""A list of many made-up members and few games, with names that compress as badly as real ones."""

import random
from typing import NamedTuple

from tests.lists.folders import games, write

SYLLABLES = [a + b + c for a in "bdfgklmnprstwz" for b in "aeiouö" for c in ("", "n", "r", "sch")]
SETTINGS = """min_games = 5
since = 2026-04-01
region = "North"
editions = "monthly"
categories = ["U18", "S50", "women"]
"""


class Member(NamedTuple):
    name: str
    start: int
    birth_year: int
    sex: str
    town: str
    club: str
    region: str
    games: int

    @property
    def table(self):
        return "unlisted" if self.games < 5 else "main" if self.region == "North" else "outside"


def members(count, clubs):
    """The highest rating first. One in twenty is from outside, and one in twenty is not listed."""
    rng = random.Random(count)

    def word(syllables):
        return "".join(rng.choices(SYLLABLES, k=syllables)).title()

    homes = [(town := word(3), f"SK {word(2)} {town}") for _ in range(clubs)]
    return [
        Member(
            f"{word(3)} {word(2)}",
            2800 - at * 2400 // count,
            rng.randrange(1940, 2018),
            rng.choice("fmmm"),
            *rng.choice(homes),
            "South" if at % 20 == 7 else "North",
            0 if at % 20 == 13 else rng.randrange(5, 900),
        )
        for at in range(count)
    ]


def write_crowd(folder, people, events, languages='"en"'):
    """Each event is a draw between neighbours in the main table, so it moves hardly a rating."""
    main = [person.name for person in people if person.table == "main"]
    pairs = zip(range(events), main[::2] * events, main[1::2] * events, strict=False)
    results = games(
        *(f"2026-05-{n % 28 + 1:02},Open {n} {a[:9]},1,{a},{b},1/2-1/2" for n, a, b in pairs)
    )
    table = "\n".join(",".join(map(str, row)) for row in [Member._fields, *people])
    write(folder, results, SETTINGS, table)
    settings = f'languages = [{languages}]\nsystems = []\nurl = "https://example.org/"\n'
    (folder / "ratingpages.toml").write_text(settings + 'detail_languages = ["en"]')
    return folder
