"""Made-up files with the pitfalls of real ones, from the file to the figure.

Ida has 1650 and her opponents 1800, so FIDE's table expects 0.30 of her. At K 20 a win is then
worth 14 and a loss −6.
"""

import pytest

from ratingpages import rate
from tests.formats.programs import writers as programs
from tests.formats.programs.writers import EVENT
from tests.formats.writers import swiss_table, trf, trf_line, xlsx

IDA, OLE, UWE = "Larch, Ida", "Maple, Ole", "Oak, Uwe"


@pytest.fixture
def rated(tmp_path):
    def rated(system, *contents, players=None):
        files = [tmp_path / f"file {number}" for number in range(len(contents))]
        for file, content in zip(files, contents, strict=True):
            file.write_bytes(content.encode() if isinstance(content, str) else content)
        tables = [tmp_path / "members.csv"] if players else []
        for table in tables:
            table.write_text(players, "utf-8")
        return rate(files, system, players=tables)

    return rated


def column(result, field):
    return {player["name"]: player[field] for player in result["players"]}


def said(result):
    return " ".join(result["warnings"] + result["notes"])


def game(moves="1. d4 Nf6 2. c4 e6", **tags):
    usual = {"Event": "May Cup", "Date": "2026.05.09", "Round": 1, "White": IDA, "Black": OLE}
    tags = usual | {"Result": "1-0", "WhiteElo": 1650, "BlackElo": 1800} | tags
    lines = "".join(f'[{tag} "{value}"]\n' for tag, value in tags.items())
    return f"{lines}\n{moves} {tags['Result']}\n\n"


def report(*records, ratings=(1650, 1800), results="10"):
    ida = trf_line(1, IDA, ratings[0], "1.0", [f"2 w {results[0]}"])
    ole = trf_line(2, OLE, ratings[1], "0.0", [f"1 b {results[1]}"])
    return "\n".join(["012 May Cup", "042 2026/10/10", "052 2026/10/11", ida, ole, *records])


RAPID, LOST = game(TimeControl="20 min + 5 sec"), {"Round": 2, "Result": "0-1"}
FIDE_CASES = {
    "one clock in two wordings": (
        RAPID + game(TimeControl="20 min + 5 sec from move 1", **LOST),
        2,
        14 - 6,
        "",
    ),
    "a blitz game among rapid": (RAPID + game(TimeControl="300+3", **LOST), 1, 14, "blitz game"),
    "a comma left out": (game() + game(White="Larch Ida", Black=UWE, Round=2), 2, 14 + 14, ""),
    "abandoned before a move": (game("", Termination="Abandoned"), 0, 0, ""),
    "a forfeit in a comment": (game("{1F-0F}"), 0, 0, ""),
    "the same moves twice": (game("1. f4 e5 2. fxe5 d6", Round="?") * 2, 1, 14, "counts once"),
    "too fast for the players": (report("222 4200"), 1, 14, "asks for 90 minutes"),
    "a forfeit with one side blank": (report(results="+ "), 0, 0, ""),
}


@pytest.mark.parametrize(("text", "games", "change", "words"), FIDE_CASES.values(), ids=FIDE_CASES)
def test_what_fide_rates(rated, text, games, change, words):
    result = rated("fide", text)
    assert (result["reading"]["games"]["rated"], column(result, "change")[IDA]) == (games, change)
    assert words in said(result)
    assert words or not result["warnings"]


ELO_CASES = {
    "half-point byes": [
        "Bo.\tWhite Player\tPts\tResult\tPts\tBlack Player",
        "1\t2 WFM Ida\t0\t1 - 0\t0\t4 Ole",
        "2\t1 Uwe\t0\t½\t0\t( half point bye )",
        "3\t3 Eva\t0\t½\t0\t( half point bye )",
    ],
    "signs alone": [
        "Date,White,Black,Result",
        "2026-05-09,Ida,Ole,+",
        "2026-05-09,Uwe,Eva,=",
        "2026-05-10,Uwe,Eva,-",
    ],
    "a header of two rows": [
        "台次\t红方\t\t\t先:后\t黑方\t\t",
        "\t序号\t姓名\t上轮积分\t\t序号\t姓名\t上轮积分",
        "1\t2\tOle\t4\t0:2\t1\tIda\t4",
        "2\t3\tUwe\t2\t1:1\t4\tEva\t2",
    ],
    "a title and no header": [
        "Paarungen der 3. Runde",
        "1\t3.\tOle\t1500\t–\t1.\tIda\t1500\t0 – 1",
        "2\t4.\tUwe\t1410\t–\t2.\tEva\t1390\t½ – ½",
    ],
}


@pytest.mark.parametrize("lines", ELO_CASES.values(), ids=ELO_CASES)
def test_a_win_among_equals_is_worth_half_of_k(rated, lines):
    result = rated("elo", "\n".join(lines))
    changes = column(result, "change")
    assert (changes["Ida"], changes["Ole"], len(changes), result["warnings"]) == (10, -10, 4, [])


def test_a_rating_after_the_name_is_no_part_of_it(rated):
    unknown = {"WhiteElo": "?", "BlackElo": "?"}
    text = game(White="Ida Larch (1600)", Black="Ole Maple (1600)", **unknown)
    text += game(White="Ole Maple (1590)", Black="Ida Larch (1610)", **LOST, **unknown)
    second = 20 / (1 + 10 ** (20 / 400))
    assert column(rated("elo", text), "new_rating") == pytest.approx(
        {"Ida Larch": 1610 + second, "Ole Maple": 1590 - second}, abs=0.005
    )


def test_a_second_group_is_rated_and_the_first_ones_pairings_are_not_rated_again(rated):
    second = EVENT._replace(names=[IDA, OLE, UWE, "Pine, Eva", "Rowan, Jan"])
    pairings = [["Round", "White", "Result", "Black"], [1, EVENT.names[0], "1-0", EVENT.names[2]]]
    result = rated("elo", xlsx(swiss_table(EVENT), swiss_table(second), pairings))
    assert (len(result["players"]), result["games"]) == (10, 3 + 3)
    assert "another group" in said(result)


def test_xiangqi_under_fides_rules_is_pointed_out(rated):
    rows = [
        ["红方", "红方等级分", "结果", "黑方", "黑方等级分"],
        ["周一", 2300, "2:0", "吴二", 2250],
    ]
    assert "Plain Elo suits it" in said(rated("fide", xlsx(rows)))


@pytest.mark.parametrize("names", [("周文", "吴清"), ("陈秀兰", "杨春华")])
def test_a_few_chinese_names_in_an_older_encoding(rated, names):
    text = '[Game "Chinese Chess"]\n[Red "{}"]\n[Black "{}"]\n[Result "1-0"]\n\n1-0'.format(*names)
    result = rated("elo", text.encode("gbk"))
    assert column(result, "change") == dict(zip(names, (10, -10), strict=True))
    assert "is not Unicode" in said(result)


def test_the_dwz_is_the_national_rating_beside_an_elo(rated):
    table = f"Nr.\tTeilnehmer\tELO\tNWZ\t1\tPunkte\n1\t{IDA}\t1900\t1720\t2w1\t1.0\n"
    table += f"2\t{OLE}\t\t1720\t1s0\t0.0"
    national = ["172 GER NIDOF", *(f"{f'GER {number:4}':48}1720" for number in (1, 2))]
    for text in (table, report(*national, ratings=(1900, None))):
        result = rated("dwz", text)
        assert column(result, "rating") == {IDA: 1720, OLE: 1720}
        assert column(result, "change")[IDA] == -column(result, "change")[OLE] > 0


def test_a_guest_does_not_get_the_dwz_of_a_namesake_in_another_club(rated):
    table = f"Nr.;Name;Verein;DWZ;1.Rd\n1;{IDA};A0101;1650;2w1\n2;{OLE};A0101;;1s0"
    members = f'ID,ZPS,Status,"Name,Vorname",Geburtsjahr,DWZ,Index\nN7,B0202,A,"{OLE}",1951,2210,70'
    assert column(rated("dwz", table, players=members), "rating") == {IDA: 1650, OLE: None}


LONG = EVENT._replace(names=[f"{name} Alexandrina" for name in EVENT.names])


def cut(letters):
    return LONG._replace(names=[name[:letters] for name in LONG.names])


@pytest.mark.parametrize(
    "pages",
    [
        (programs.vega_crosstable(cut(20)), programs.vega_pairings(LONG)),
        (programs.swiss_chess_progress(LONG), programs.swiss_chess_pairings(cut(16))),
    ],
    ids=["Vega", "Swiss-Chess"],
)
def test_a_table_and_its_pairings_with_names_cut_in_one_of_them(rated, pages):
    result = rated("elo", *pages)
    assert (len(result["players"]), result["games"]) == (5, 3)


@pytest.mark.parametrize("system", ["fide", "dwz", "elo"])
@pytest.mark.parametrize(
    "content",
    [trf(EVENT).encode("latin-1"), xlsx(swiss_table(EVENT, by_rank=True)), programs.swt(EVENT)],
    ids=["trf", "xlsx", "swt"],
)
def test_each_system_counts_everyone_and_only_the_games_played(rated, content, system):
    result = rated(system, content)
    assert (sorted(column(result, "games")), result["games"]) == (EVENT.names, 3)


@pytest.mark.parametrize("statuses", ["AP", "PA"])
def test_a_member_of_two_clubs_is_one_person(rated, statuses):
    table = f"Nr.;Name;1.Rd\n1;{IDA};2w1\n2;{OLE};1s0"
    members = 'ID,ZPS,Status,"Name,Vorname",DWZ,Index'
    for club, status in zip(("A0101", "B0202"), statuses, strict=True):
        members += f'\nN7,{club},{status},"{OLE}",1730,12'
    assert column(rated("dwz", table, players=members), "rating") == {IDA: None, OLE: 1730}


@pytest.mark.parametrize(("rating", "is_said"), [(1099, True), (1100, False)])
def test_a_dwz_below_the_floor_is_pointed_out(rated, rating, is_said):
    result = rated("dwz", f"Nr.;Name;DWZ;1.Rd\n1;{IDA};{rating};2w1\n2;{OLE};1500;1s0")
    assert ("no DWZ should be below 1100" in said(result)) == is_said


@pytest.mark.parametrize(("rating", "is_marked"), [(2380, True), (2420, False)])
def test_a_title_puts_k_in_doubt_only_below_2400(rated, rating, is_marked):
    result = rated("fide", game(WhiteTitle="IM", WhiteElo=rating, BlackElo=2300))
    assert ("k_title" in column(result, "marks")[IDA]) == is_marked
