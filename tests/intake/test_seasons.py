"""Messy seasons give the ratings of their true games, by every door and under every system."""

from datetime import date, timedelta
from itertools import groupby
from math import erf, floor
from random import Random

import pytest

from ratingpages import rate
from tests.lists.folders import ratings, write
from tests.rules.figures import table as published_table
from tests.seeds import seeds
from tests.sending.asking import ask, table

GIVEN = ["Jörg", "Ann", "Bo", "Zoë", "Käthe", "Ole", "Mia", "Sören"]
SURNAMES = ["Müller", "Alder", "O'Neil", "Weiß", "Birch-Lee", "Dahl", "Grün", "Rook"]
PLAIN = str.maketrans({"ä": "ae", "ö": "oe", "ü": "ue", "ß": "ss"})
RESULTS = {1: "1-0", 0.5: "½-½", 0: "0-1"}
EXPECTED = [(int(row["d_min"]), float(row["pd_higher"])) for row in published_table("fide_d_to_pd")]


def listed(player):
    return f"{SURNAMES[player]}, {GIVEN[player]}"


def spelt(random, player):
    name = random.choice([listed(player), f"{GIVEN[player]} {SURNAMES[player]}"])
    name = random.choice([name, name.upper(), name.translate(PLAIN), name.replace(", ", ",")])
    return random.choice(["{}", "{}", "FM {}", "{} (W)"]).format(name)


def true_season(random):
    """Events as (name, games), and games as (day, round, white, black, score)."""
    events, day = [], date(2026, 7, 1)
    for _ in range(random.randint(3, 6)):
        day += timedelta(random.randint(7, 25))
        games = []
        for round_ in range(1, random.randint(2, 3) + 1):
            order = random.sample(range(8), 8)
            for white, black in zip(order[::2], order[1::2], strict=True):
                games.append((day, round_, white, black, random.choice(list(RESULTS))))
        events.append((random.choice(["Club evening", "Club evening", "Blitz"]), games))
    return events


def as_list(random, name, games):
    names, has_ids = [spelt(random, player) for player in range(8)], random.random() < 0.3
    rows = ["date;event;round;white;white_id;black;black_id;result"]
    for day, round_, white, black, score in games:
        sides = (f"{names[at]};{100 + at if has_ids else ''}" for at in (white, black))
        rows.append(";".join([str(day), name, str(round_), *sides, RESULTS[score]]))
    return "\n".join(rows)


def as_crosstable(random, name, games):
    cells = [[] for _ in range(8)]
    for _, _, white, black, score in games:
        cells[white].append(f"{black + 1}w{score:g}")
        cells[black].append(f"{white + 1}b{1 - score:g}")
    rounds = [f"Round {number}" for number in range(1, len(cells[0]) + 1)]
    rows = [[name], [f"Date: {games[0][0]}"], ["No.", "Name", *rounds]]
    rows += [[str(at + 1), spelt(random, at), *own] for at, own in enumerate(cells)]
    return "\n".join(map(";".join, rows))


def as_files(random, name, games):
    """One to three renderings of the event, under names that put them in any order."""
    rounds = [as_list(random, name, list(own)) for _, own in groupby(games, lambda game: game[1])]
    ways = [
        rounds,
        [as_list(random, name, games)],
        [as_crosstable(random, name, games)],
        [as_list(random, f"{name} (copy)", games)],
    ]
    texts = [text for way in random.sample(ways, random.randint(1, 3)) for text in way]
    return {f"f{random.randrange(10**9)}.csv": text for text in texts}


def after(system, start, games):
    """One event under the DWZ, one month under FIDE's rules, and any games under Elo."""
    now, sums = dict(start), dict.fromkeys(start, 0)
    for _, _, white, black, score in games:
        gap = now[white] - now[black]
        if system == "elo":
            gain = 20 * (score - 1 / (1 + 10 ** (-gap / 400)))
            now[white], now[black] = now[white] + gain, now[black] - gain
            continue
        higher = max(share for least, share in EXPECTED if abs(gap) >= least)
        expected = {"fide": higher if gap >= 0 else 1 - higher, "dwz": (1 + erf(gap / 400)) / 2}
        sums[white] += score - expected[system]
        sums[black] -= score - expected[system]
    if system == "elo":
        return now
    # K is 28 for an adult of index 11 or more between 1600 and 2000. No change ends in a half.
    return {at: floor(now[at] + {"fide": 20, "dwz": 28}[system] * sums[at] + 0.5) for at in now}


def players_table(known):
    rows = (f"{listed(at)};{100 + at};{rating};20;1980;20" for at, rating in known.items())
    return "\n".join(["name;id;rating;index;birth_year;k", *rows])


@pytest.mark.parametrize("seed", seeds(12, quick=4))
@pytest.mark.parametrize("system", ["elo", "fide", "dwz"])
def test_every_door_gives_the_ratings_of_the_true_games(tmp_path, system, seed):
    random = Random(seed)
    events = [(games, as_files(random, name, games), name) for name, games in true_season(random)]
    known = start = {player: random.randint(1770, 1830) for player in range(8)}
    period = {"elo": lambda event: 0, "fide": lambda event: event[0][0][0].month, "dwz": id}[system]
    for number, (_, group) in enumerate(groupby(events, period)):
        own = list(group)
        folder = write(
            tmp_path / str(number),
            {k: v for _, files, _ in own for k, v in files.items()},
            "",
            players_table(known),
        )
        paths = sorted(folder.glob("lists/club/results/*"))
        random.shuffle(paths)
        result = rate(paths, system, players=folder / "lists/club/players.csv")
        before, known = known, after(system, known, [game for games, *_ in own for game in games])
        assert sorted((p["rating"], p["new_rating"]) for p in result["players"]) == [
            pytest.approx(pair) for pair in sorted((before[at], known[at]) for at in known)
        ]

    *earlier, (games, files, name) = events
    site, own = tmp_path / "site", (f'system = "{system}"', players_table(start))
    write(
        site, {k: v for _, files, _ in earlier for k, v in files.items()}, *own, as_of="2027-03-01"
    )
    preview = table(
        ask(site, random.choice([as_list, as_crosstable])(random, name, games))["changes"]
    )
    assert {name: int(row[2].partition("-")[0]) for name, row in preview.items()} == {
        listed(at): floor(rating + 0.5) for at, rating in known.items()
    }
    assert ratings(site, files, *own, as_of="2027-03-01") == pytest.approx(
        {listed(at): rating for at, rating in known.items()}
    )
