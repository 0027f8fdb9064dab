"""Made-up files with all that programs and servers put around the results."""

from collections import Counter
from datetime import date

import pytest

from ratingpages.formats.notes import MAX_NOTES
from tests.formats import writers
from tests.formats.programs.writers import EVENT, GAMES, table, tr, vega_pairings
from tests.formats.reading import games, keys, read
from tests.formats.writers import trf_line


def problems(tournament):
    return keys(tournament.warnings + tournament.date_problems)


def test_a_report_in_latin_1_with_a_bye_that_only_the_points_show():
    lines = [
        "012 Coupe d'été",
        "122 All moves in 80 minutes, plus 30 seconds per move",
        trf_line(1, "Frêne, Zoé", 1710, "1.5", ["2 w 1", ""]),
        trf_line(2, "Hêtre, Noël", 1650, "1.0", ["1 b 0", "3 w 1"]),
        trf_line(3, "Orme, Léa", None, "0.0", ["", "2 b 0"]),
    ]
    tournament = read("\n".join(lines).encode("latin-1"))
    assert games(tournament) == ["1 Frêne, Zoé 1:0 Hêtre, Noël", "2 Hêtre, Noël 1:0 Orme, Léa"]
    assert problems(tournament) == [(3, "warning.points")]


def test_a_season_whose_years_have_two_digits_and_come_first():
    """Read with the day first, the season would end on the day after it began."""
    lines = [
        "012 Valley League",
        "022",
        "042 14.10.20",
        "052 15.04.20",
        f"{'132':91}14.10.20  14.12.06  15.04.20",
        "",
        "DDD SSSS sTTT NNNNNNNNNNNNNNNNNNNNNNNNNNNNNNNNN RRRR FFF IIIIIIIIIII BBBB/BB/BB PPPP RRRR",
        trf_line(1, "A", 1800, "2.0", ["2 w 1", "", "2 b 1"]),
        trf_line(2, "B", 1700, "0.0", ["1 b 0", "", "1 w 0"]),
    ]
    season = read("\n".join(lines))
    assert (season.first_day, season.last_day) == (date(2014, 10, 20), date(2015, 4, 20))
    assert (games(season), problems(season)) == (["1 A 1:0 B", "3 B 0:1 A"], [])


def test_a_broadcast_has_tags_only_and_names_an_event_once():
    text = '[Event "Round 1: A - B"]\n'
    for board, white, black, day in [("1.1", *"AB", 7), ("1.2", *"CD", 7), ("2.1", *"BC", 8)]:
        tags = {"Round": board, "White": white, "Black": black, "Result": "1/2-1/2"}
        tags |= {"WhiteTitle": "IM", "Variant": "Standard", "UTCDate": f"2026.02.0{day}"}
        text += "".join(f'[{tag} "{value}"]\n' for tag, value in tags.items()) + "\n"
    tournament = read(text)
    assert games(tournament) == ["1 A 0.5:0.5 B", "1 C 0.5:0.5 D", "2 B 0.5:0.5 C"]
    assert ([game.date.day for game in tournament.games], problems(tournament)) == ([7, 7, 8], [])


def test_an_export_with_a_footer_tie_breaks_and_a_round_to_come():
    rows = [
        ["Winter Cup 2026 "],
        ["Last update 20.01.2026 21:05:00"],
        ["Ranking crosstable after Round 2"],
        ["Rk.", "", "Name", "Rtg", "FED", "1.Rd", "2.Rd", "3.Rd", "Pts. ", "TB1", "TB2"],
        [1, "FM", "A ", 2210, "NOR", " 3w1", " 2b½", " 4w ", "1,5", "2,5", 0],
        ["", "", "B ", 2005, "NOR", " 4b+", " 1w½", " 3b ", "1,5", "1,5", 0],
        [3, "", "C ", 1890, "FIN", " 1b0", " 4w1", " 2w ", 1, "1,5", 0],
        [4, "", "D ", 0, "FIN", " 2w-", " 3b0", " 1b ", 0, "2,5", 0],
        [],
        ["You find all details to this tournament under  https://example.org/tnr1.aspx?lan=1"],
    ]
    tournament = read(writers.text(rows))
    assert Counter(game.kind for game in tournament.games) == Counter(played=3, forfeit=1, open=2)
    assert (len(tournament.players), problems(tournament)) == (4, [])


def test_swiss_chess_grid_under_the_header_of_a_progress_table():
    rows = [
        ["Rangliste: Stand nach der 3. Runde"],
        ["Nr.", "Teilnehmer", "TWZ", 1, 2, 3, "Punkte", "SoBerg"],
        [1, "Ahorn,Ida", 1985, "**", "½", "+", "1.5", "1.25"],
        [2, "Buche,Ole", 1760, "½", "**", 1, "1.5", "0.75"],
        [3, "Eibe,Uwe", "", "–", 0, "**", "0.0", "0.00"],
    ]
    tournament = read(table(rows))
    assert games(tournament) == [
        "Ahorn,Ida 0.5:0.5 Buche,Ole",
        "Ahorn,Ida 1:0 Eibe,Uwe forfeit",
        "Buche,Ole 1:0 Eibe,Uwe",
    ]
    ida = tournament.players[0]
    assert (ida.rating, ida.facts.get("dwz"), problems(tournament)) == (1985, None, [])


def test_swiss_chess_progress_table_with_both_ratings():
    rows = tr("Nr.", "Teilnehmer", "ELO", "NWZ", 1, "Punkte")
    rows += tr("1.", "Ahorn,Ida", 2040, 1915, "2s1", "1.0")
    rows += tr("2.", "Buche,Ole", 1830, 1799, "1w0", "0.0")
    players = read(f"<table>{rows}</table>").players
    assert [(one.rating, one.facts["dwz"]) for one in players] == [(2040, 1915), (1830, 1799)]


def test_swiss_perfect_padded_and_in_windows_1252():
    text = writers.swiss_perfect(EVENT).replace("\t", "   \t")
    tournament = read(text.encode("cp1252"))
    assert [(player.name, player.rating) for player in tournament.players] == [
        (name, None) for name in EVENT.names
    ]
    assert (tournament.games_played, problems(tournament)) == (3, [])


def test_vega_has_several_words_for_a_round_without_a_game():
    for words in (
        "( full point bye )",
        "( not paired )",
        '<div class="player-name-box2">BYE</div>',
    ):
        tournament = read(vega_pairings(EVENT, boxed=True).replace("( bye )", words))
        assert (sorted(games(tournament)), problems(tournament)) == (GAMES, [])


def test_a_tag_that_closes_itself_hides_nothing_after_it():
    page = table([["White", "Black", "Result"], ["A", "B", "1-0"]])
    assert games(read(page.replace("<td>A", '<td><svg class="flag"/>A'))) == ["A 1:0 B"]


@pytest.mark.parametrize(
    ("span", "first", "last"),
    [
        ("2026年5月2日至4日", date(2026, 5, 2), date(2026, 5, 4)),
        ("2025年12月30日至1月2日", date(2025, 12, 30), date(2026, 1, 2)),
    ],
)
def test_a_chinese_span_of_days_says_the_year_once(span, first, last):
    event = read(writers.text([["迎春杯"], [f"比赛时间：{span}"], *writers.chinese_table(EVENT)]))
    assert (event.first_day, event.last_day) == (first, last)


def test_a_long_archives_notes_end_by_saying_that_there_are_more():
    rows = [["A", "B", "1-0"], *([f"Remark {number}"] for number in range(MAX_NOTES + 5))]
    notes = keys(read(writers.text([["White", "Black", "Result"], *rows])).skipped)
    assert (len(notes), notes.count((None, "more_notes"))) == (MAX_NOTES + 1, 1)
