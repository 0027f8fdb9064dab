"""Made-up results. `python -m tests.lists.generating` writes those of the example lists again."""

import csv
import random
from datetime import date, timedelta
from itertools import combinations
from pathlib import Path

EXAMPLE = Path(__file__).parents[2] / "lists" / "example" / "results"
SURNAMES = "赵钱孙李周吴郑王冯陈褚卫蒋沈韩杨朱秦尤许何吕施张孔曹严华金魏陶姜曾单解仇朴查区卜"
GIVEN = "安博晨达恩峰光海杰凯磊明宁鹏清然松涛文翔阳泽春东芳国红建兰梅平荣山天伟新雪义玉志"


def result(gap, rng):
    edge = gap + rng.gauss(0, 250)
    return 1 if edge > 70 else 0 if edge < -70 else 0.5


def swiss(strengths, rounds, rng):
    """(round, first, second, result) of a simple Swiss event. `second` is None for a bye."""
    points, met = dict.fromkeys(strengths, 0.0), set()
    for round_ in range(1, rounds + 1):
        waiting = sorted(points, key=lambda name: (-points[name], rng.random()))
        while len(waiting) > 1:
            first = waiting.pop(0)
            second = next((name for name in waiting if (first, name) not in met), waiting[0])
            waiting.remove(second)
            met |= {(first, second), (second, first)}
            if rng.random() < 0.5:
                first, second = second, first
            score = result(strengths[first] - strengths[second], rng)
            points[first] += score
            points[second] += 1 - score
            yield round_, first, second, score
        for name in waiting:
            points[name] += 1
            yield round_, name, None, 1


def write_rows(path, rows):
    path.parent.mkdir(parents=True, exist_ok=True)
    with path.open("w", encoding="utf-8", newline="") as file:
        csv.writer(file, lineterminator="\n").writerows(rows)


def write_games(path, event, day, games, teams, boards=0):
    results = {1: "1-0", 0.5: "1/2-1/2", 0: "0-1"}
    rows = [["date", "event", "round", "red", "red_team", "black", "black_team", "result"]]
    for round_, red, black, score in games:
        played = day + timedelta((round_ - 1) // 3)
        sides = [red, teams[red], black or "bye", teams.get(black, "")]
        rows.append([played, event, round_, *sides, results[score]])
    for number, row in enumerate(rows if boards else ()):
        row.insert(3, (number - 1) % boards + 1 if number else "board")
    write_rows(path, rows)


def write_crosstable(path, event, games, teams):
    """With places and 2/1/0 scoring, as a pairing program gives it."""
    points = dict.fromkeys(teams, 0)
    cells = {name: [] for name in teams}
    for _, red, black, score in games:
        for name, other, own in ((red, black, score), (black, red, 1 - score)):
            points[name] += int(own * 2)
            cells[name].append((other, int(own * 2)))
    order = sorted(teams, key=lambda name: -points[name])
    rounds = [f"第{number}轮" for number in range(1, len(cells[order[0]]) + 1)]
    rows = [[event], ["序号", "单位", "姓名", *rounds, "积分", "名次"]]
    for number, name in enumerate(order, 1):
        played = [f"{order.index(other) + 1}{'-=+'[own]}" for other, own in cells[name]]
        rows.append([number, teams[name], name, *played, points[name], number])
    write_rows(path, rows)


def write_large(results, players, games, seed=1, years=6):
    """Events of 40 players and 5 rounds, one file each, spread over the years up to 2025."""
    rng = random.Random(seed)
    names = [a + b + c for a in SURNAMES for b in GIVEN for c in GIVEN]
    strengths = {name: rng.gauss(1500, 200) for name in rng.sample(names, players)}
    teams = {name: f"第{rng.randrange(1, 60)}队" for name in strengths}
    everyone, events = list(strengths), games // 100
    for number in range(events):
        day = date(2026 - years, 1, 1) + timedelta(number * (years * 365 - 10) // events)
        field = {name: strengths[name] for name in rng.sample(everyone, 40)}
        played = swiss(field, 5, rng)
        write_games(results / f"{number}.csv", f"第{number}届公开赛", day, played, teams)


def write_example():
    rng = random.Random(7)
    latin = "Alex Example,Jörg Mustermann,Erika Mustermann,Łucja Przykładowa,Jan Próbny"
    latin += ",Robin Sample,Chloé Exemple,Max Beispiel,Sam Placeholder,Piotr Wzorcowy"
    chinese = [
        surname + "例" + given
        for surname, given in zip(
            "赵钱孙李周吴郑王曾单吕陈", "安博晨达芳峰光海兰凯磊明", strict=True
        )
    ]
    strengths = {name: rng.gauss(1500, 170) for name in [*latin.split(","), *chinese]}
    teams = {
        name: rng.choice(["Chariots 车队", "Horses 马队", "Cannons 炮队"]) for name in strengths
    }
    early, late = "Piotr Wzorcowy", "Sam Placeholder"
    for year in range(2022, 2027):
        for month, season in ((4, "Spring Open 春季赛"), (10, "Autumn Cup 秋季赛")):
            day, event = date(year, month, 11), f"{season} {year}"
            regulars = [name for name in strengths if name not in (early, late)]
            names = rng.sample(regulars, 16 if month == 10 or year > 2022 else 15)
            if year in (2022, 2026):
                names[0] = early if year == 2022 else late
            if (year, month) == (2025, 10):
                names[0] = "Kim Unseen"
            if (year, month) == (2024, 4):
                names = [*(name for name in names if name != "Jörg Mustermann"), "Mustermann, Jörg"]
            field = {name: strengths.get(name, 1450) for name in names}
            clubs = {name: teams.get(name, "") for name in names}
            games = list(swiss(field, 9 if year == 2022 else 5, rng))
            if month == 10:
                write_crosstable(EXAMPLE / f"{day} autumn.csv", event, games, clubs)
            else:
                write_games(EXAMPLE / f"{day} spring.csv", event, day, games, clubs)
    write_fast_examples(strengths | {"Noa Newcomer": 1650}, teams | {"Noa Newcomer": ""})


def league(strengths, teams, rng):
    """Each team's best four meet those of each other team, board by board."""
    by_strength = sorted(strengths, key=strengths.get, reverse=True)
    sides = [[n for n in by_strength if teams[n] == team][:4] for team in sorted({*teams.values()})]
    for round_, (home, away) in enumerate(combinations(filter(None, sides), 2), 1):
        for board, pair in enumerate(zip(home, away, strict=True)):
            first, second = pair[::-1] if board % 2 else pair
            yield round_, first, second, result(strengths[first] - strengths[second], rng)


def write_fast_examples(strengths, teams):
    """The same members play rapid and blitz, and a newcomer only blitz."""
    rng = random.Random(12)
    members = [name for name in strengths if teams[name] and name != "Piotr Wzorcowy"]
    for kind, name, month in (
        ("rapid", "Rapid Day 快棋赛", 6),
        ("blitz", "Blitz Night 超快棋赛", 9),
    ):
        for year in (2025, 2026):
            day, names = date(year, month, 20), rng.sample(members, 14)
            if (kind, year) == ("blitz", 2026):
                names[0] = "Noa Newcomer"
            games = swiss({name: strengths[name] for name in names}, 7, rng)
            path = EXAMPLE.parents[1] / f"example-{kind}" / "results" / f"{day}.csv"
            write_games(path, f"{name} {year}", day, games, teams)
    day, games = date(2026, 10, 24), league({n: strengths[n] for n in members}, teams, rng)
    path = EXAMPLE.parents[1] / "example-rapid" / "results" / f"{day}.csv"
    write_games(path, "Team Cup 团体赛 2026", day, games, teams, boards=4)


if __name__ == "__main__":
    write_example()
