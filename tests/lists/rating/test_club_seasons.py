"""Two years of a made-up club's evenings, against the rules written out here."""

import json
import random
from collections import defaultdict
from datetime import date, timedelta
from itertools import groupby
from math import log
from statistics import fmean

import pytest

from ratingpages import rate
from ratingpages.cli import main
from tests.lists.folders import ratings, write
from tests.lists.generating import swiss
from tests.rules.figures import table

HEADER = "Date,Event,Round,White,Black,Result,White Rating,Black Rating,"
HEADER += "White Birth year,Black Birth year\n"
STARTS = {f"Member {number}": 1250 + 23 * number for number in range(15)}
NO_OPPONENT = "Free evening"
BYES = f'byes = ["{NO_OPPONENT}"]\n'


def evenings():
    """Each is the day and the games. Nine members come, so each round has a bye."""
    rng = random.Random(3)
    for number in range(36):
        present = {name: STARTS[name] for name in rng.sample(sorted(STARTS), 9)}
        yield date(2024, 1, 9) + timedelta(20 * number), list(swiss(present, 3, rng))


EVENINGS = list(evenings())
PLAYED = [(day, *game[1:]) for day, games in EVENINGS for game in games if game[2]]


def file_of(evenings):
    rows = (
        f"{day},Evening {day},{round_},{white},{black or NO_OPPONENT},{score:g}-{1 - score:g},"
        f"{STARTS[white]},{STARTS.get(black, '')},1980,{1980 if black else ''}\n"
        for day, games in evenings
        for round_, white, black, score in games
    )
    return HEADER + "".join(rows)


def elo(until, k=20, start_from_files=False, provisional=0):
    """The ratings on a day, and the log loss of each game before it."""
    now = dict(STARTS) if start_from_files else dict.fromkeys(STARTS, 1500)
    figures, losses = {name: [1500] for name in STARTS}, []
    for _, white, black, score in (game for game in PLAYED if game[0] <= until):
        expected = 1 / (1 + 10 ** ((now[black] - now[white]) / 400))
        losses.append(-score * log(expected) - (1 - score) * log(1 - expected))
        figures[white].append(now[black] + 800 * score - 400)
        figures[black].append(now[white] - 800 * score + 400)
        for name, sign in ((white, 1), (black, -1)):
            if len(figures[name]) - 1 <= provisional:
                now[name] = fmean(figures[name])
            else:
                now[name] += sign * k * (score - expected)
    return now, losses


@pytest.mark.parametrize("day", [date(2025, 1, 1), date(2026, 1, 1)])
@pytest.mark.parametrize(
    ("setting", "rules"),
    [
        ("start_from_files = true", {"start_from_files": True}),
        ("provisional = 10", {"provisional": 10}),
    ],
)
def test_elo(tmp_path, day, setting, rules):
    found = ratings(tmp_path, file_of(EVENINGS), BYES + setting, as_of=day)
    assert found == pytest.approx(elo(day, **rules)[0])


def test_the_log_losses_that_tune_compares(tmp_path, capsys):
    assert main(["tune", str(write(tmp_path, file_of(EVENINGS), BYES)), "--json"]) == 0
    result = json.loads(capsys.readouterr().out)["club"]
    assert result["chosen_on"] + result["judged_on"] == len(PLAYED) == 36 * 3 * 4
    names = ("k", "start_from_files", "provisional")
    found = {
        tuple(trial["settings"][name] for name in names): (trial["overall"], trial["later"])
        for trial in result["trials"]
        if trial["settings"]["start"] == 1500 and trial["settings"]["k"] in (20, 40)
    }
    for k in (20, 40):
        for rules in ((k, False, 0), (k, True, 0), (k, False, 10)):
            _, losses = elo(date.max, *rules)
            expected = fmean(losses), fmean(losses[result["chosen_on"] :])
            assert found[rules] == pytest.approx(expected, abs=0.00005)


@pytest.mark.parametrize("day", [date(2025, 1, 1), date(2026, 1, 1)])
def test_fide_rates_a_month_at_once_from_the_ratings_before_it(tmp_path, day):
    now, rows = dict(STARTS), table("fide_d_to_pd")
    earlier = (game for game in PLAYED if game[0] < day)
    for _, games in groupby(earlier, lambda game: game[0].month):
        hundredths = defaultdict(int)
        for _, white, black, score in games:
            gap = now[white] - now[black]
            row = next(row for row in rows if min(abs(gap), 400) <= int(row["d_max"]))
            surplus = round(100 * (score - float(row["pd_higher" if gap > 0 else "pd_lower"])))
            hundredths[white] += surplus
            hundredths[black] -= surplus
        for name, surplus in hundredths.items():
            # K is 20, so the change is a whole number of fifths and never a half.
            now[name] += round(surplus / 5)
    settings = BYES + 'system = "fide"\nfloor = 0'
    assert ratings(tmp_path, file_of(EVENINGS), settings, as_of=day) == now


def test_the_dwz_is_that_of_rating_each_evening_in_turn(tmp_path):
    known = {name: (start, "") for name, start in STARTS.items()}
    evening_file, players = tmp_path / "evening.csv", tmp_path / "known.csv"
    for day, games in EVENINGS:
        evening_file.write_text(file_of([(day, games)]).replace(NO_OPPONENT, "bye"))
        rows = (f"{name},{dwz},{index}\n" for name, (dwz, index) in known.items())
        players.write_text("name,dwz,index\n" + "".join(rows))
        for player in rate(evening_file, "dwz", players=players)["players"]:
            known[player["name"]] = player["new_rating"], player["new_index"]
    found = ratings(tmp_path, file_of(EVENINGS), BYES + 'system = "dwz"')
    assert found == {name: dwz for name, (dwz, _) in known.items()}
