"""The readers of pairing programs' files come in packs of their own, only when they are needed."""

import pytest

from tests.browser.runtime.test_packs import check, damaged, rate  # noqa: F401
from tests.formats.by_cells.test_tables import CZECH
from tests.formats.programs import writers
from tests.formats.programs.test_dsb_report import game, report
from tests.formats.programs.test_other_languages import ubb
from tests.formats.programs.writers import EVENT


def test_a_pasted_page_needs_its_reader_alone(check):  # noqa: F811
    pages = [
        write(EVENT)
        for write in (
            writers.chess_results_crosstable,
            writers.chess_results_boards,
            writers.vega_crosstable,
            writers.swiss_chess_pairings,
        )
    ]
    unsound = [rate(page.decode(errors="ignore")) for page in damaged(pages[1].encode(), 4)]
    unsound += map(rate, ["<html><![x", "<html>&#" + "9" * 5000 + ";"])
    assert check("de", list(map(rate, pages)), unsound) == {"web-pages"}


def test_swi_and_swt_need_no_reader_of_pages(check):  # noqa: F811
    files = [writers.swi(EVENT).encode("cp850"), writers.swt(EVENT)]
    unsound = [rate(data) for file in files for data in damaged(file, 4)]
    assert check("pl", list(map(rate, files)), unsound) == {"swiss-chess", "chardet", "codecs"}


@pytest.mark.parametrize(
    ("text", "pack"),
    [
        (CZECH, "by-cells"),
        ("Ann - Bo 1-0", "game-lines"),
        (report(game(1, 2, "1:0")), "dsb-report"),
        (ubb(red="王甲", black="李乙", result="红胜"), "ubb"),
    ],
    ids=lambda value: value[:10],
)
def test_each_further_reader_comes_alone(check, text, pack):  # noqa: F811
    assert check("en", [rate(text)], [rate(text[:-20] + ",")] if len(text) > 99 else []) == {pack}
