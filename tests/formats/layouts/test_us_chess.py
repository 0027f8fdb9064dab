from datetime import date

import pytest

from tests.formats.reading import errors, games, read
from tests.systems.uschess.sections import DUAL, REGULAR, SECOND


def saved_page(*sections):
    """Made up, with the federation's nested tables."""

    def line(label, text):
        return f"<tr>\n<td>\n {label}\n</td><td></td><td><b>\n {text}\n</b></td></tr>"

    def section(number, name, days, table):
        top = f'<tr><td colspan="3"><b>Section {number} - {name}</b></td></tr>'
        about = top + line("Section Date(s)", days) + line("Stats", "Time Control: G/60;d5")
        text = table.replace(">", "&gt;").replace("ANN ALDER", '<a href="x">ANN ALDER</a>')
        pre = f"<pre>\n<i> * Click on a name.</i>\n{text}Note: norms.<br/>More.\n</pre>"
        return f"<table><tr><td><table>{about}</table></td></tr><tr><td>{pre}</td></tr></table>"

    event = line("Event", "Spring Open <small>(202603140001)</small>")
    body = "".join(section(number, *own) for number, own in enumerate(sections, 1))
    return f"<html><title>Cross Table</title><body><table>{event}</table>{body}</body></html>"


def test_a_players_lines():
    tournament = read(DUAL)
    assert [(own.id, own.rating, own.facts["uschess"]) for own in tournament.players] == [
        ("90000001", 2300, "R: 2300 ->2301 Q: 1857P21->1875P23"),
        ("90000002", 1392, "R: 1392 ->1391 Q: Unrated->1380P11"),
        ("90000003", 980, "R: 980P6 -> 980P7 Q: 950P6 -> 950P7"),
    ]
    assert (tournament.skipped, tournament.warnings, tournament.time_control) == ([], [], None)
    assert "2 CY CEDAR 0:1 ANN ALDER" in games(tournament)


def test_a_longer_second_heading():
    assert read(DUAL.replace("ID / Rtg", "ID / Regular and Quick Rtg")).games_played == 2


def test_a_section_that_is_rated_only_as_quick():
    text = REGULAR.replace("R:", "Q:")
    assert (read(text).time_control, read(text).players[0].rating) == ("rapid", 2300)


def test_a_damaged_rating_is_an_error():
    assert errors(DUAL.replace("R: 1392", "R: 13x2")) == [(8, "cell.rating")]


@pytest.mark.parametrize(
    "text",
    [
        saved_page(("OPEN", "2026-03-14 thru 2026-03-15", DUAL), ("U1400", "2026-03-15", SECOND)),
        "Event\t\tSpring Open (202603140001)\nSection 1\tOPEN\nSection 2\tU1400\n"
        f"Section 1 - OPEN\nSection Date(s)\t\t2026-03-14 thru 2026-03-15\n{DUAL}Note: norms.\n"
        f"Section 2 - U1400\nSection Date(s)\t\t2026-03-15\n{SECOND}",
    ],
    ids=["saved", "pasted"],
)
def test_each_section_of_a_page_is_an_event_with_its_days(text):
    tournament = read(text)
    assert (len(tournament.players), tournament.games_played) == (6, 4)
    assert {game.event for game in tournament.games} == {"Spring Open, OPEN", "Spring Open, U1400"}
    assert (tournament.first_day, tournament.last_day) == (date(2026, 3, 14), date(2026, 3, 15))
    assert tournament.players[5].facts["uschess"] == "R: 980P6 -> 980P7 Q: 950P6 -> 950P7"
