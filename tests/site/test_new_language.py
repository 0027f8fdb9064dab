"""Built sites whose owners have changed our words or added languages."""

import re
import shutil
from zipfile import ZipFile

import pytest

from ratingpages.site.build import build as build_here
from ratingpages.text.catalogue import language_codes
from ratingpages.text.language import language
from tests.site.languages import CZECH, MARKS, MARKUP, Texts, made_up
from tests.site.links import Document, broken_links
from tests.site.owner import LIST, REPOSITORY, build, fill


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    """German is ours. Czech has half of its messages, Slovak all, and Polish is full of markup."""
    folder = tmp_path_factory.mktemp("languages")
    shutil.copytree(REPOSITORY / "lists", folder / "lists")
    files = {
        "ratingpages.toml": 'languages = ["de", "cs", "sk", "pl"]\ndefault_language = "de"',
        "languages/cs.toml": made_up("cs", step=2),
        "languages/sk.toml": made_up("sk"),
        "languages/pl.toml": made_up("pl", ending=MARKUP),
    }
    return build(fill(folder, files))


@pytest.fixture(scope="module")
def pages(site):
    """By language and path. Of the many players' and events' pages, a few will do."""
    paths = sorted(path.relative_to(site / "cs") for path in site.glob("cs/**/index.html"))
    many = [path for path in paths if {"players", "events"} & set(path.parts[:-2])]
    some = [path for path in paths if path not in many] + many[::8]
    return {
        code: {path: Texts((site / code / path).read_text("utf-8")) for path in some}
        for code in ("cs", "sk", "pl")
    }


@pytest.mark.slow
def test_what_is_not_translated_is_never_called_czech(pages):
    """A whole translation shows which words are no messages, such as names."""
    months = "ledna února března dubna května června července srpna září října listopadu prosince"
    for path, page in pages["cs"].items():
        no_messages = pages["sk"][path].words("sk") | {"Čeština", *months.split()}
        latin = {word for word in page.words("cs") if "čč" not in word and word < "\u3400"}
        assert latin <= no_messages, path


@pytest.mark.slow
def test_what_is_translated_is_always_called_czech(pages):
    for path, page in pages["cs"].items():
        assert [text for text, lang in page.found if "čč" in text and lang != "cs"] == [], path
    assert all("čč" in page.words("cs") for page in pages["cs"].values())


@pytest.mark.slow
def test_markdown_pages_fall_back_whole_but_keep_their_calculators(site, pages):
    def texts(path):
        return Texts((site / path / "index.html").read_text("utf-8"))

    explanation, german = texts("sk/dwz"), texts("dwz")
    assert explanation.words("de") > {"Wertungszahl", "Juni"}
    assert explanation.words("de") <= german.words("de")
    assert explanation.words("sk") <= {"čč", "ratingpages", "Slovenčina", "DWZ", "K", "½"}
    calculator = Document(site / "sk/fide/change/index.html")
    assert calculator.all("html", lang="sk")
    assert calculator.all("title", lang="de")
    assert calculator.all("h1", lang="de")
    assert Document(site / "sk/lists/index.html").all("title", lang="de")
    assert texts("sk/embed/fide/change").words("de") == {"FIDE", "Elo", "Rechner", "ratingpages"}


@pytest.mark.slow
def test_no_mark_is_left_in_any_file(site):
    files = [path for path in site.rglob("*") if path.is_file() and path.suffix != ".bin"]
    assert {".csv", ".json", ".xml", ".js", ".zip"} <= {path.suffix for path in files}
    kept = [site.parent / "published.txt", *site.parent.glob("lists/*/editions/*")]
    for path in (own for own in (*files, *kept) if own.suffix != ".whl"):
        content = path.read_bytes()
        if path.suffix == ".zip":
            with ZipFile(path) as archive:
                names = (name for name in archive.namelist() if not name.endswith(".whl"))
                content = b"".join(map(archive.read, names))
        assert not MARKS.search(content.decode(errors="replace")), path


@pytest.mark.slow
def test_an_owners_message_stays_text(site, pages):
    for path, page in pages["pl"].items():
        assert "x-y" not in page.tags, path
    for path in site.glob("pl/**/*.html"):
        assert not re.search(r'z="1"|<em>č|href="č', path.read_text("utf-8")), path
    assert any(
        '<x-y z="1">&amp; *č*' in text
        for text, _ in Texts((site / "pl/fide/index.html").read_text("utf-8")).found
    )


@pytest.mark.slow
def test_links_lead_somewhere_and_name_the_languages(site):
    assert broken_links(site) == []
    assert Document(site / "index.html").all("link", hreflang="cs", href="cs/")


@pytest.mark.slow
def test_the_guide_and_its_starter_need_no_language_file(site):
    assert "new club --lang de" in (site / "cs/start/index.html").read_text("utf-8")
    assert (site / "cs/start/starter.zip").read_bytes() == (site / "start/starter.zip").read_bytes()


@pytest.mark.slow
def test_a_new_language_may_be_the_default_and_leaves_nothing_behind(tmp_path):
    files = {
        "ratingpages.toml": (
            'languages = ["cs", "pt-br", "fil", "en"]\ndefault_language = "cs"\nsystems = []\n'
            'detail_languages = ["cs", "pt-BR"]\ndescription = { cs = "Svaz", en = "Union" }'
        ),
        "languages/cs.toml": CZECH,
        "languages/pt_br.toml": 'nav.skip = "Pular"',
        "languages/fil.toml": "",
        "languages/en.toml": 'nav.lists = "Rankings"\nnav.about = "More"',
        "lists/club/list.toml": 'title = { en = "Club", cs = "Oddíl" }\nas_of = 2026-06-01',
        "pages/about.pt-BR.md": "# Sobre",
    }
    build_here(fill(tmp_path, LIST | files), tmp_path / "site", lambda news: None)
    site = tmp_path / "site"

    def texts(path):
        return Texts((site / path / "index.html").read_text("utf-8"))

    assert {("Oddíl", "cs"), ("Žebříčky", "cs")} <= set(texts("lists/club").found)
    assert ("Skip to the content", "en") in texts("lists/club").found
    assert "června" in texts("lists/club").words("cs")
    brazil = texts("pt-BR/lists/club")
    assert {("Pular", "pt-BR"), ("Žebříčky", "cs"), ("Sobre", "pt-BR")} <= set(brazil.found)
    assert "junho" in brazil.words("pt-BR")
    assert ("Rankings", "en") in texts("en/lists/club").found
    assert Document(site / "fil/lists/index.html").all("html", lang="fil")
    assert broken_links(site) == []

    assert language_codes() == ("en", "de", "pl", "zh")
    assert language("en")("nav.lists") == "Lists"
