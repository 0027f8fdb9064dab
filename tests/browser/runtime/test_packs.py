"""Every kind of file, sound or damaged, is read in Pyodide from the packs that are meant for it."""

import datetime
import io
import re
import zipfile
from itertools import product
from random import Random

import pytest

from ratingpages.registry import all_systems
from tests.browser.runtime.probe import in_browser, in_cpython, watch_downloads
from tests.formats import writers
from tests.formats.writers import Event, Played

PAIRS = [(1, 0, 1, 1), (1, 2, 3, 0.5), (2, 3, 0, 0), (2, 1, 2, 1), (3, 0, 2, 0.5), (3, 1, 3, 0)]
TABLES = (
    writers.game_list,
    writers.pairings,
    writers.swiss_table,
    writers.chinese_table,
    writers.grid,
)
WESTERN = ["Müßig, Jürgen", "Größe, Käthe", "Hervé, Zoé", "Roe, Ann"]
POLISH = ["Żółć, Łukasz", "Wąs, Michał", "Gęś, Józef", "Roe, Ann"]
CHINESE = ["王小明", "李大同", "林文山", "何天一"]
MEMBERS = [
    ["ID", "ZPS", "Status", "Name,Vorname", "Geburtsjahr", "DWZ", "Index"],
    ["N1", "C1", "A", "Müßig,Jürgen", 1971, 1850, 23],
]
AT_START = {"wasm", "worker", "python", "core", "system-fide", "readers"}


def event(names=WESTERN):
    return Event(names, [1850, 1720, 1990, None], 3, [Played(*pair, False) for pair in PAIRS], [])


def rate(content, players=b"", want="table", edits=None, **settings):
    files = [("event", content), *[("players", players)] * bool(players)]
    data = [file.encode() if isinstance(file, str) else file for _, file in files]
    payload = {
        "want": want,
        "files": [
            {"name": name, "size": len(raw), "pasted": isinstance(file, str)}
            for (name, file), raw in zip(files, data, strict=True)
        ],
        "settings": settings,
        "edits": edits or {},
        "opened": WESTERN,
        "systems": list(all_systems()),
        "sections": ["fide", "dwz", "xiangqi"],
        "root": "../",
    }
    return "tournament", payload, b"".join(data)


def damaged(content, count=12):
    """Cut short, and with some bytes changed."""
    random = Random(len(content))
    for _ in range(count):
        yield content[: random.randrange(len(content))]
        garbled = bytearray(content)
        for _ in range(8):
            garbled[random.randrange(len(content))] = random.randrange(256)
        yield bytes(garbled)


def rezipped(content, change, method=zipfile.ZIP_DEFLATED):
    out = io.BytesIO()
    with zipfile.ZipFile(io.BytesIO(content)) as old, zipfile.ZipFile(out, "w", method) as new:
        for name in old.namelist():
            new.writestr(name, change(name, old.read(name)))
    return out.getvalue()


def comparable(answer):
    """Sort keys are unrounded floats, whose last bit depends on the platform's `pow` and `sum`."""
    return re.sub(r'(?<=data-key=")-?[\d.]+(?=")', lambda key: f"{float(key[0]):.9f}", str(answer))


@pytest.fixture
def check(page, probe_url):
    """Compares sound files with CPython, sees damaged ones answered, and gives the packs used."""

    def run(lang, sound, unsound=()):
        downloads = watch_downloads(page)
        page.goto(probe_url(lang))
        answers = in_browser(page, sound)
        for asked, ours, theirs in zip(sound, answers, in_cpython(lang, sound), strict=True):
            assert comparable(ours) == comparable(theirs), asked
            assert not ours.get("errors") and not ours.get("error"), asked  # noqa: PT018
        # A table whose header is damaged may need the reading by cells, which a sound one does not.
        excused = {"by-cells"} - set(downloads)
        refusals = in_browser(page, unsound)
        assert not unsound or any(answer.get("errors") for answer in refusals)
        assert len(downloads) == len(set(downloads))
        return set(downloads) - AT_START - excused - {f"messages-{lang}"}

    return run


def test_pasted_text_needs_no_library(check):
    texts = [writers.trf(event()), writers.pgn(event())]
    texts += [writers.text(table(event()), "\t") for table in TABLES]
    wants = ("table", "players", "results", "stored")
    sound = [
        rate(text, want=want, system=system, date="14.03.2026" if system == "fide" else "")
        for text, system, want in product(texts, all_systems(), wants)
    ]
    sound += [
        rate(texts[0], writers.text(MEMBERS), system="dwz"),
        ("members", {"number": 0, "name": "club", "text": writers.text(MEMBERS)}, None),
        ("members", {"find": "muss"}, None),
        ("members", {"forget": True}, None),
    ]
    unsound = [rate(text[:cut]) for text in texts for cut in (0, 30, 90, 150)]
    unsound += [rate(texts[0], k="x", date="x"), rate(texts[0], edits={WESTERN[0]: {"k": "x"}})]
    assert check("en", sound, unsound) == set()


@pytest.mark.parametrize(
    ("lang", "names", "encodings"),
    [
        ("de", WESTERN, ["utf-8", "utf-8-sig", "utf-16", "cp1252"]),
        ("pl", POLISH, ["cp1250"]),
        ("zh", CHINESE, ["gb18030", "big5"]),
    ],
)
def test_text_files_need_chardet_alone(check, lang, names, encodings):
    text = writers.text(writers.game_list(event(names)), ";").replace("½", "0.5")
    sound = [rate(text.encode(encoding)) for encoding in encodings]
    sound.append(
        (
            "members",
            {"number": 1, "name": "list"},
            writers.text(MEMBERS).encode("cp1252" if lang == "de" else "utf-8"),
        )
    )
    by_hand = ("utf-16", "iso-8859-2", "cp1251", "cp850", "big5", "no-such")
    unsound = [rate(sound[0][2], encoding=encoding) for encoding in by_hand]
    unsound += map(rate, [b"", b"%PDF-1.7", b"GIF89a", Random(1).randbytes(999)])
    unsound += map(rate, damaged(sound[0][2], 4))
    assert check(lang, sound, unsound) == {"chardet", "codecs"}


def test_xlsx_needs_openpyxl_alone(check):
    dated = writers.game_list(event())
    dated = [["Date", *dated[0]], *([datetime.date(2026, 3, 14), *row] for row in dated[1:])]
    book = writers.xlsx(dated)
    sound = [rate(book), *(rate(writers.xlsx(table(event()))) for table in TABLES)]
    sound += [rate(book, writers.xlsx(MEMBERS), system="dwz")]
    sound += [
        rate(rezipped(book, lambda _, xml: xml, m)) for m in (zipfile.ZIP_STORED, zipfile.ZIP_BZIP2)
    ]
    unsound = [*damaged(book), writers.xlsx([[datetime.time(9), datetime.timedelta(1), "=1+1"]])]
    for part in zipfile.ZipFile(io.BytesIO(book)).namelist():
        unsound += [
            rezipped(book, lambda name, xml, part=part, end=end: xml[:end] if name == part else xml)
            for end in (0, -20)
        ]
    assert check("de", sound, list(map(rate, unsound))) - {"chardet", "codecs"} == {"openpyxl"}


def test_xls_needs_xlrd_alone(check):
    sound = [rate(writers.xls(table(event()))) for table in TABLES]
    unsound = list(map(rate, damaged(sound[0][2], 40)))
    assert check("pl", sound, unsound) - {"chardet", "codecs"} == {"xlrd"}


def test_a_pack_that_failed_to_come_is_fetched_again(page, probe_url):
    page.goto(probe_url())
    request = rate(writers.xls(writers.grid(event())))
    page.route("**/pyodide-xlrd.*", lambda route: route.abort(), times=1)
    with pytest.raises(Exception, match=r"\(download\)"):
        in_browser(page, [request])
    assert "could not be downloaded" in page.get_by_role("alert").inner_text()
    page.faults.clear()

    assert comparable(in_browser(page, [request])) == comparable(in_cpython("en", [request]))
    assert page.locator(".python").get_attribute("data-state") == "ready"


def test_a_module_in_no_pack_fails_the_tests_but_not_the_visitor(page, probe_url):
    page.goto(probe_url())
    # This codec imports `stringprep`, which nothing of ours does.
    request = rate(writers.pgn(event(["A", "B", "C", "D"])).encode(), encoding="idna")
    assert comparable(in_browser(page, [request])) == comparable(in_cpython("en", [request]))
    assert page.faults == ["No pack holds stringprep: see site/runtime/packs.py"]
    page.faults.clear()


def test_progress_reaches_the_page(page, probe_url):
    page.goto(probe_url())
    _, payload, data = rate(writers.trf(event()))
    shares = page.evaluate(
        """async ([payload, data]) => {
          const shares = [], bytes = Uint8Array.from(data);
          await python.call("tournament", payload, { bytes, onProgress: (s) => shares.push(s) });
          return shares;
        }""",
        [payload, list(data)],
    )
    assert shares == sorted(shares)
    assert 0.5 < shares[-1] <= 1
