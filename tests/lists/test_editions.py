import json
from datetime import date, timedelta

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from ratingpages.cli import main
from ratingpages.lists.changes import changes
from ratingpages.lists.folder import examine_lists, read_lists
from tests.lists.folders import brief, games, rated, write

MONTHLY = 'editions = "monthly"\nmin_games = 1\n'
SPRING = games("2026-03-10,Cup,1,Ann,Bo,1-0", "2026-04-01,Open,1,Cy,=Di,1-0")
LATE = {"late.csv": games("2026-03-01,Early,1,Bo,Ann,1/2-1/2", "2026-03-02,Early,2,Ed,Ann,0-1")}


def shown(edition):
    return [(row.rank, row.name, round(row.rating)) for row in edition.rows]


def april(site):
    return next(e for e in read_lists(site).lists[0].editions if e.day == date(2026, 4, 1))


@pytest.fixture
def frozen(tmp_path, capsys):
    assert main(["freeze", str(write(tmp_path, SPRING, MONTHLY))]) == 0
    assert "3 editions" in capsys.readouterr().out
    return tmp_path


@pytest.mark.parametrize(
    ("own", "days"),
    [
        ('editions = "monthly"', ["2026-04-01", "2026-05-01", "2026-06-01"]),
        ('editions = "quarterly"', ["2026-04-01"]),
        ('editions = "yearly"', []),
        ('editions = "yearly"\nsince = 2026-01-01', ["2026-01-01"]),
        ("", []),
    ],
)
def test_the_days(tmp_path, own, days):
    assert [str(edition.day) for edition in rated(tmp_path, SPRING, own).editions] == days


def test_an_edition_holds_what_took_effect_before_its_day(tmp_path):
    first, second, _ = rated(tmp_path, SPRING, MONTHLY).editions
    assert shown(first) == [(1, "Ann", 1510), (2, "Bo", 1490)]
    assert shown(second) == [(1, "Ann", 1510), (1, "Cy", 1510), (3, "=Di", 1490), (3, "Bo", 1490)]


def test_a_month_takes_effect_on_the_editions_day(tmp_path):
    write(tmp_path, SPRING, MONTHLY + 'system = "fide"', "name,start\nAnn,1800\nBo,1900")
    assert shown(april(tmp_path)) == [(1, "Bo", 1887), (2, "Ann", 1813)]


def test_a_late_result_moves_the_list_but_no_frozen_edition(frozen, capsys):
    write(frozen, LATE, MONTHLY)
    edition = april(frozen)
    assert shown(edition) == [(1, "Ann", 1510), (2, "Bo", 1490)]
    # Bo loses to 1510 and not to 1500, which costs 9.7 and so still shows as 1490.
    assert [row.recomputed and round(row.recomputed) for row in edition.rows] == [1520, None]
    assert main(["lists", str(frozen), "--on", "1.4.2026", "--json"]) == 0
    printed = json.loads(capsys.readouterr().out)["club"]
    assert (printed["frozen"], [p["rating"] for p in printed["players"]]) == (True, [1510, 1490])
    assert main(["freeze", str(frozen)]) == 0
    assert shown(april(frozen)) == shown(edition)


def test_on_another_day_the_list_is_as_it_stood(frozen, capsys):
    assert main(["lists", str(frozen), "--on", "2026-03-10", "--json"]) == 0
    out, err = capsys.readouterr()
    assert ([p["name"] for p in json.loads(out)["club"]["players"]], err) == (["Ann", "Bo"], "")
    assert main(["lists", str(frozen), "--on", "03/04/2026"]) == 2
    assert "--on" in capsys.readouterr().err


def test_aliases_and_wishes_apply_to_a_frozen_edition(frozen):
    write(frozen, SPRING, MONTHLY, "name,aliases,hidden\nAnn,,yes\nBoris,Bo,")
    assert shown(april(frozen)) == [(2, "Boris", 1490)]
    # The wish also holds once the results that named her are gone.
    write(frozen, games("2026-04-01,Open,1,Cy,Di,1-0"), MONTHLY, "name,hidden\nAnn,yes")
    assert shown(april(frozen)) == [(2, "Bo", 1490)]


@pytest.mark.parametrize("saved", ["Jo\u0308rg Lee", "J\u00f6rg\u200b Lee", "J\u00f6rg  Lee"])
def test_a_frozen_name_is_read_as_in_a_result_file(tmp_path, saved):
    results = games("2026-03-10,Cup,1,Jörg Lee,Bo,1-0")
    assert main(["freeze", str(write(tmp_path, results, MONTHLY))]) == 0
    path = tmp_path / "lists/club/editions/2026-04-01.csv"
    path.write_text(path.read_text("utf-8").replace("Jörg Lee", saved), "utf-8")
    assert april(tmp_path).rows[0].person.name == "Jörg Lee"
    write(tmp_path, results, MONTHLY, "name,hidden\nJörg Lee,yes")
    assert shown(april(tmp_path)) == [(2, "Bo", 1490)]


@pytest.mark.parametrize(
    ("damage", "error"),
    [
        (lambda text: text[:-3], ("other_day", "2026-04-01.csv", 3, "edition")),
        (lambda text: text.replace("1490", "14x0"), ("whole", "2026-04-01.csv", 3, "rating")),
        (lambda text: text.replace("1,Ann", ",Ann"), ("rank", "2026-04-01.csv", 2, "rank")),
        (lambda text: text.replace("status", "state"), ("header", "2026-04-01.csv")),
        (lambda text: "", ("empty", "2026-04-01.csv")),
    ],
)
def test_a_damaged_file_is_named(frozen, damage, error):
    path = frozen / "lists/club/editions/2026-04-01.csv"
    path.write_text(damage(path.read_text("utf-8")), "utf-8")
    assert error in brief(examine_lists(frozen).errors)


def test_a_download_may_keep_its_name_but_not_take_any(frozen):
    folder = frozen / "lists/club/editions"
    (folder / "2026-04-01.csv").rename(folder / "club-2026-04-01.csv")
    assert april(frozen).frozen
    (folder / "2026-05-01.csv").rename(folder / "may.csv")
    assert brief(examine_lists(frozen).errors) == [("name", "may.csv")]


def test_changes_since_the_last_edition(tmp_path):
    later = {"a.csv": SPRING, "b.csv": games("2026-05-20,May,1,Bo,New,1-0")}
    for as_of in ("2026-05-25", "2026-06-01"):  # On 1 June the list equals that day's edition.
        found = changes(rated(tmp_path, later, MONTHLY, as_of=as_of))
        moved = {person.name: change for person, change in found.of.items()}
        assert (found.since, moved["Bo"], moved["=Di"]) == (date(2026, 5, 1), (10, 0), (0, -1))
        assert [[p.name for p in own] for own in (found.gains, found.newcomers)] == [
            ["Bo"],
            ["New"],
        ]


GAME = st.tuples(st.integers(0, 100), st.permutations("ABCD"), st.sampled_from(["1-0", "1/2-1/2"]))


@pytest.mark.parametrize("system", ["elo", "fide", "dwz"])
@settings(max_examples=10)
@given(played=st.lists(GAME, min_size=1, max_size=12), lang=st.sampled_from(["en", "de"]))
def test_an_edition_is_the_list_of_its_day_and_freezing_keeps_it(
    tmp_path_factory, system, played, lang
):
    site, first = tmp_path_factory.mktemp("editions"), date(2026, 1, 1)
    rows = [
        f"{first + timedelta(n)},E{n},{at},{a},{b},{r}"
        for at, (n, (a, b, *_), r) in enumerate(played, 1)
    ]
    table = "name,start\nA,1800\nB,1700\nC,1600\nD,1600"
    before = rated(site, games(*rows), MONTHLY + f'system = "{system}"', table).editions
    for edition in before:
        then = read_lists(site, on=edition.day - timedelta(system != "fide")).lists[0]
        assert [(r.name, r.rating, r.rank) for r in edition.rows] == [
            (p.name, p.rating, p.rank) for p in then.people
        ]
    assert main(["freeze", str(site), "--lang", lang]) == 0
    for old, new in zip(before, read_lists(site).lists[0].editions, strict=True):
        assert (new.frozen, shown(new)) == (True, shown(old))
        assert not any(row.recomputed for row in new.rows)
