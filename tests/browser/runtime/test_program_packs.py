"""The readers of pairing programs' files come in packs of their own, only when they are needed."""

from tests.browser.runtime.test_packs import check, damaged, rate  # noqa: F401
from tests.formats.programs import writers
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
