import json
import re
from datetime import date, timedelta

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from ratingpages.cli import main
from ratingpages.lists.editions.changes import changes, other_players
from ratingpages.lists.reading import examine_lists, read_lists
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
        (lambda text: text[:-2], ("rows", "2026-04-01.csv", 3, "rows")),
        (lambda text: text[: text.rindex("2,Bo")], ("rows", "2026-04-01.csv", 2, "rows")),
        (lambda text: text[: text.index("1,Ann")], ("no_rows", "2026-04-01.csv")),
        (
            lambda text: text.replace("04-01", "05-01"),
            ("other_day", "2026-04-01.csv", 2, "edition"),
        ),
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


@pytest.mark.parametrize(
    "name", ["2026-04-01 (1).csv", "club-2026-04-01(2).CSV", "Copy of 2026-04-01.csv.txt"]
)
def test_a_file_that_a_browser_has_renamed(frozen, name):
    first = frozen / "lists/club/editions/2026-04-01.csv"
    first.with_name(name).write_bytes(first.read_bytes())
    assert april(frozen).frozen
    first.write_bytes(first.read_bytes().replace(b"1510", b"1511"))
    assert [error[0] for error in brief(examine_lists(frozen).errors)] == ["twice"]
    first.unlink()
    assert (april(frozen).frozen, shown(april(frozen))[0]) == (True, (1, "Ann", 1510))


def saved_again(path, spelling):
    def respelt(match):
        return spelling.format(date.fromisoformat(match[0]))

    path.write_text(re.sub(r"\d{4}-\d\d-\d\d", respelt, path.read_text("utf-8")), "utf-8")


@pytest.mark.parametrize("setting", ["", 'date_order = "dmy"'])
@pytest.mark.parametrize(
    "spelling", ["{0.month}/{0.day}/{0.year}", "{:%m/%d/%y}", "{:%d/%m/%Y}", "{:%d.%m.%y}"]
)
def test_a_spreadsheets_dates_are_settled_by_the_editions_day(frozen, spelling, setting):
    saved_again(frozen / "lists/club/editions/2026-04-01.csv", spelling)
    write(frozen, SPRING, MONTHLY + setting)
    assert april(frozen).rows[0].last_played == date(2026, 3, 10)


def test_the_first_of_january_settles_nothing_and_the_error_says_so(tmp_path):
    write(tmp_path, games("2025-03-10,Cup,1,Ann,Bo,1-0"), 'editions = "yearly"')
    assert main(["freeze", str(tmp_path)]) == 0
    saved_again(tmp_path / "lists/club/editions/2026-01-01.csv", "{:%m/%d/%Y}")
    assert brief(examine_lists(tmp_path).errors) == [("date_order", "2026-01-01.csv", 2)]


def test_an_edition_with_nobody_can_be_frozen(tmp_path):
    write(tmp_path, SPRING, MONTHLY + "since = 2026-01-01")
    assert main(["freeze", str(tmp_path)]) == 0
    first = read_lists(tmp_path).lists[0].editions[0]
    assert (first.frozen, list(first.rows)) == (True, [])


def test_a_correction_is_no_gain(frozen):
    (club,) = read_lists(write(frozen, SPRING.replace("Ann,Bo,1-0", "Ann,Bo,0-1"), MONTHLY)).lists
    found = changes(club)
    moved = {person.name: (own.rating, own.correction) for person, own in found.of.items()}
    assert (moved["Bo"], moved["Ann"], found.gains) == ((0, 20), (0, -20), [])


def test_a_merge_is_no_gain_and_the_edition_says_so(frozen):
    """Ann and Cy have 1510 each, and as one player 1510 + 20 · (1 − 0.514)."""
    (club,) = read_lists(write(frozen, SPRING, MONTHLY, "name,aliases\nAnn,Cy")).lists
    found = changes(club)
    assert (found.of[club.people[0]], found.gains, found.newcomers) == ((0, 0, 10), [], [])
    assert other_players(club.editions[-1]) == {"added": [], "gone": [], "merged": ["Ann"]}


def test_a_late_player_is_no_newcomer_and_the_edition_says_who_differs(frozen):
    write(frozen, SPRING.replace("Bo", "Ed"), MONTHLY)
    assert other_players(april(frozen)) == {"added": ["Ed"], "gone": ["Bo"], "merged": []}
    assert changes(read_lists(frozen).lists[0]).newcomers == []


def test_a_frozen_editions_changes_stay_as_published(tmp_path):
    results = games("2026-03-10,Cup,1,Ann,Bo,1/2-1/2", "2026-04-10,Open,1,Ann,Bo,1-0")
    assert main(["freeze", str(write(tmp_path, results, MONTHLY))]) == 0
    may = rated(tmp_path, results.replace("1-0", "0-1"), MONTHLY).editions[1]
    assert [(row.name, row.change) for row in may.rows] == [("Ann", 10), ("Bo", -10)]


def test_changes_since_the_last_edition(tmp_path):
    later = {"a.csv": SPRING, "b.csv": games("2026-05-20,May,1,Bo,New,1-0")}
    for as_of in ("2026-05-25", "2026-06-01"):  # On 1 June the list equals that day's edition.
        found = changes(rated(tmp_path, later, MONTHLY, as_of=as_of))
        moved = {person.name: change for person, change in found.of.items()}
        assert (found.since, moved["Bo"], moved["=Di"]) == (
            date(2026, 5, 1),
            (10, 0, 0),
            (0, -1, 0),
        )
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


def test_a_column_that_hides_someone_counts_in_a_frozen_edition_too(frozen):
    path = frozen / "lists/club/editions/2026-04-01.csv"
    header, first, *others = path.read_text("utf-8").splitlines()
    path.write_text("\n".join([f"{header},hidden", f"{first},yes", *others]), "utf-8")
    assert [row.name for row in april(frozen).rows] == ["Bo"]
