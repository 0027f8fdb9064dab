"""The calculator's figures are those of the next build, once the same games are a result file."""

from datetime import date, timedelta
from random import Random

import pytest

from tests.list_calculator.asking import ask, endings, new_rating
from tests.lists.folders import games, write
from tests.seeds import seeds
from tests.sending.asking import latest, state_of
from tests.sending.test_forecast import SETTINGS, random_event

BORN = {"Ann": 1980, "Bo": 2012, "Cy": 2008, "Dan": 2006, "Eve": 2001, "Flo": 2015, "Gus": ""}
STARTS = {"Ann": 1800, "Bo": 1900, "Cy": 1420, "Dan": 2390, "Eve": 1500}
RESULTS = {"1": "1-0", "0.5": "½-½", "0": "0-1"}
DOUBTS = ("age classes for", "players who are not shown", "years of birth are not published")
"""Where the page says that it cannot know."""


def players_table(hidden):
    return "name,start,birth_year,hidden\n" + "".join(
        f"{name},{STARTS.get(name, '')},{year},{'yes' * (name == hidden)}\n"
        for name, year in BORN.items()
    )


@pytest.mark.parametrize("seed", seeds(10, quick=3))
@pytest.mark.parametrize("settings", SETTINGS)
def test_any_games_give_the_rating_of_the_next_build(tmp_path, settings, seed):
    """They may lie before games of the list, continue an event, or fall into the next year."""
    random = Random(f"{settings} {seed}")
    as_of = date(2026, 12, random.randint(1, 31))
    ratings = {name: random.choice(["", 1450, 1650, 2000]) for name in BORN}

    def event(number):
        day = as_of - timedelta(random.randint(0, 2 + number**3))
        return random_event(random, f"Event {number}", day, random.sample([*BORN], 4), ratings)

    files = {f"{number}.csv": event(number) for number in range(8)}
    # What is dated after the list's day is not yet known to the keeper.
    for name, text in files.items():
        header, *rows = text.splitlines(keepends=True)
        files[name] = header + "".join(row for row in rows if row[:10] <= str(as_of))
    hidden = random.choice([None, None, None, "Eve", "Flo"])
    site = write(tmp_path, files, settings, players_table(hidden), as_of=as_of)
    state, names = state_of(site), sorted(latest(site).keys() - {hidden})
    player = names.pop(random.randrange(len(names)))
    played = [
        (random.choice(names), random.choice([*RESULTS])) for _ in range(random.randint(1, 6))
    ]
    day = as_of + timedelta(random.choice([0, 0, 1, 2, 20, 40, -3, -31]))
    fields = {"day": str(day), "born": str(BORN[player])}
    fields["event"] = random.choice(["", *ask(state, player, **fields)["events"]])
    result = ask(state, player, *played, **fields)
    at = random.randrange(len(played))
    opponent, score = played[at]
    with_open = ask(state, player, *played[:at], opponent, *played[at + 1 :], **fields)

    continued = files.get(f"{fields['event'][-1:]}.csv", "").splitlines()[1:]
    last_round = max((int(row.split(",")[2]) for row in continued), default=0)
    rows = [
        f"{day},{fields['event'] or 'New'},{number},{player},{name},{RESULTS[own]}"
        for number, (name, own) in enumerate(played, last_round + 1)
    ]
    write(site, {"new.csv": games(*rows)}, settings, as_of=max(day, as_of))
    assert result["errors"] == with_open["errors"] == []
    if not any(doubt in result["total"] for doubt in DOUBTS):
        assert new_rating(result) == latest(site)[player]
    assert endings(with_open, at + 1)[[*RESULTS].index(score)] == new_rating(result)
