"""Tables in any web page, and the limits of reading one."""

from datetime import date

import pytest

from tests.formats.programs.writers import table, tr
from tests.formats.reading import errors, games, keys, read, refusal

HEADER = ["White", "Black", "Result"]
ONE_GAME = table([HEADER, ["Ann", "Bo", "1-0"]])


@pytest.mark.parametrize(
    "page",
    [
        ONE_GAME,
        "<TABLE><TR><TH>White<TH>Black<TH>Result<TR><TD>Ann<TD>Bo<TD>1&#45;0</TABLE>",
        # What browsers and spreadsheets put on the clipboard, or into a file called .xls.
        f"<meta charset='utf-8'><!--StartFragment-->{ONE_GAME}<!--EndFragment-->",
        f"Version:0.9\nStartHTML:0000105\n<html><body>\n{ONE_GAME}",
        f"<google-sheets-html-origin><style>td {{color: red}}</style>{ONE_GAME}",
        f"<html xmlns:x='urn:x'><!--[if gte mso 9]><xml><x:Name>S</x:Name></xml><![endif]-->"
        f"<![if supportMisalignedColumns]><![endif]>{ONE_GAME}",
        ONE_GAME.removeprefix("<table >"),
        # What surrounds a table, and what a cell holds beside its text.
        f"<table><tr><td>Menu</td><td>{ONE_GAME}</td><td>Adverts</td></tr></table>",
        f"<html><template>{table([HEADER, ['X', 'Y', '0-1']])}</template>{ONE_GAME}",
        ONE_GAME.replace("Ann", "<b>A</b>nn<script>x = '<td>'</script><svg><title>i</title></svg>"),
        ONE_GAME.replace("Ann", '<span style="display: none">sort<span>key</span></span>Ann'),
        ONE_GAME.replace("1-0", '1-0<sup class="reference">[1]</sup>'),
        ONE_GAME.replace("Ann", "Ann<span hidden>"),
        ONE_GAME.replace("Ann", "<table><tr><td><img src=x></td><td>\n Ann&nbsp;</table>"),
        "<html><pre>\nWhite,Black,Result\n<b>Ann</b>,Bo,1-0\n</pre>",
    ],
)
def test_one_game_in_any_markup(page):
    tournament = read(page)
    assert (games(tournament), keys(tournament.warnings)) == (["Ann 1:0 Bo"], [])


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16", "cp1252"])
def test_encodings(encoding):
    page = table([HEADER, ["Müßig, Jörg", "Bär, Zoë", "½-½"]])
    assert games(read(page.encode(encoding))) == ["Müßig, Jörg 0.5:0.5 Bär, Zoë"]


def test_escaped_markup_stays_text_and_real_markup_is_dropped():
    page = table([HEADER, ["<b>Ann</b>", "Bo", "1-0"]]).replace("Bo", "<img onerror=x>Bo<br>Ek")
    assert games(read(page)) == ["<b>Ann</b> 1:0 Bo Ek"]


def test_markup_in_a_csv_file_is_no_page():
    assert games(read("White,Black,Result\n<table><td>,Bo,1-0")) == ["<table><td> 1:0 Bo"]


def test_headings_give_the_event_and_each_tables_round_and_day():
    page = f"""<html><title>Our club</title><h1>Our club</h1><h2>Spring Cup</h2>
    <h3>Round 1</h3><h4>14.03.2026</h4>{ONE_GAME}
    <p>The last game of round 7 in last year's cup is still remembered by everyone here.</p>
    <h3>Round 2 on 2026/03/21</h3>{ONE_GAME}<h3>Results</h3><p><b>Round 3</b></p>{ONE_GAME}"""
    tournament = read(page)
    assert tournament.name == "Spring Cup"
    assert [game.round for game in tournament.games] == [1, 2, 3]
    assert [game.date for game in tournament.games[:2]] == [date(2026, 3, 14), date(2026, 3, 21)]
    assert tournament.games[2].date is None


def test_the_title_names_the_event_where_no_heading_does():
    assert read(f"<html><title>Spring Cup</title>{ONE_GAME}").name == "Spring Cup"
    titled = table([["Autumn Cup"], HEADER, ["Ann", "Bo", "1-0"]])
    assert read(f"<html><title>Sheet1</title>{titled}").name == "Autumn Cup"


def test_cells_that_span_rows_and_columns():
    page = """<table>
    <tr><td rowspan=2>Date<td colspan=2>White<td rowspan=2>Result<td colspan=2>Black
    <tr><td>Name<td>Rtg<td>Name<td>Rtg
    <tr><td rowspan=2>2026-03-14<td>A<td>1500<td>1-0<td>B<td>1600
    <tr><td>C<td>1700<td>0-1<td>D<td>1800
    <tr><td>2026-03-15<td>B<td>1600<td>1-0<td>C<td>1700
    <tr><td>2026-03-16<td>D<td>1800<td>1-0<td>A<td>1500</table>"""
    tournament = read(page)
    assert games(tournament) == ["A 1:0 B", "C 0:1 D", "B 1:0 C", "D 1:0 A"]
    assert [player.rating for player in tournament.players] == [1500, 1600, 1700, 1800]
    assert [game.date.day for game in tournament.games] == [14, 14, 15, 16]


def test_a_span_ends_with_the_tables_head():
    page = "<table><thead><tr><th rowspan=999999999>White<th>Black<th>Result</thead>"
    assert games(read(page + tr("Ann", "Bo", "1-0") + "</table>")) == ["Ann 1:0 Bo"]


def test_a_table_with_no_results_is_reported():
    prizes = table([["Prize", "Amount", "Sponsor"], [1, 100, "Baker"]])
    skipped = read(f"<h2>Prizes</h2>{prizes}<h2>Cup</h2>{ONE_GAME}").skipped
    assert "#1 Prizes" in [problem.message.values.get("name") for problem in skipped]


def test_rows_are_counted_from_the_tables_top():
    page = "<h1>Cup</h1><h2>Round 1</h2>" + table([HEADER, ["A", "B", "1-0"], ["C", "D", "won?!"]])
    assert errors(page) == [(3, "game.result")]


@pytest.mark.parametrize("end", ["", "<tr><td>C<td class='x", "<!-- <tr><td>C<td>D<td>1-0</table>"])
def test_a_page_that_is_cut_off_says_so(end):
    tournament = read(ONE_GAME.removesuffix("</table>") + end)
    assert (None, "programs.page.cut") in keys(tournament.warnings)


@pytest.mark.parametrize(
    ("page", "key"),
    [
        ("<html><p>Nothing here", "page.no_table"),
        (
            "<?xml version='1.0'?><Workbook><Table><Row><Cell>1</Cell></Row></Table>",
            "page.no_table",
        ),
        ("<html><pre>&lt;html>&lt;pre>&amp;lt;html></pre>", "page.no_table"),
        ("<html>" + "<a " * 30_000, "page.no_table"),
        ("<html>" + "<!--" * 100_000 + "x", "page.no_table"),
        (ONE_GAME.replace("Ann", "&#" + "9" * 5000 + ";"), "page.broken"),
        ("<table>" + "<tr><td colspan=1000>" * 1001, "limit.cells"),
        ("<table><tr>" + "<td rowspan=9999>" * 1100 + "<tr>" * 1100, "limit.cells"),
        ("<table><tr><td>" * 101, "limit.depth"),
        (ONE_GAME * 2001, "limit.tables"),
        ("<html><img src='" + "A" * 2_500_000, "limit.tag_size"),
        ("<html>" + "<b>" * 1_000_000, "limit.tags"),
    ],
    ids=range(12),
)
def test_refusals(page, key):
    assert errors(page) == [(None, f"programs.{key}")]


def test_a_name_past_the_limit_is_refused_and_not_cut():
    assert "200" in str(refusal(ONE_GAME.replace("Ann", "n" * 5000)))


@pytest.mark.parametrize("size", [300_000, 1_100_000, 2_200_000])
def test_the_games_after_a_long_script_are_read(size):
    """Newer Pythons hold text back until their buffer has doubled. CI runs this on one of them."""
    page = f"<html>{ONE_GAME}<script>{'x' * size}</script>{table([HEADER, ['Cy', 'Di', '0-1']])}"
    assert games(read(page)) == ["Ann 1:0 Bo", "Cy 0:1 Di"]
