"""Whole builds of an owner's folder."""

import json
import os
import shutil
from xml.etree import ElementTree

import pytest

from ratingpages.site.assets import WEB
from tests.site.links import Document, broken_links, documents
from tests.site.owner import LIST, build, contents, fill, run

URL = "https://example.org/verein/"
NAME = 'SK <b>"Turm"</b> & {{ Söhne }}'
LOGO = (WEB / "icon.png").read_bytes() + b"of the club"
LEFTOVERS = ("a.md.bak", "a.md~", "~$notes.docx", "~$a.md", "bilder/Thumbs.db", "__MACOSX/a.md")
FILES = LIST | {
    "ratingpages.toml": f"""name = '{NAME}'
url = "{URL}"
logo = "logo.png"
colour = "#ffd700"
languages = ["zh", "en", "de"]
default_language = "de"
systems = ["dwz"]
""",
    "logo.png": LOGO,
    "pages/impressum.md": "\ufeff# Impressum\r\n\r\nBetreiber: {{ 7 * 7 }} {% x %}\r\n\r\n"
    "![Halle](<bilder/die halle.png>) [Mehr](über/uns.md#wer) [Rechner](/dwz/calculator/)\r\n"
    "<a href='bilder/die%20halle.png'>Foto</a> <post@example.org> `<a href=\"code\">`",
    "pages/über/uns.md": "---\ntitle: Über uns\ndescription: Seit 1920\n---\n## Wer\n",
    "pages/über/uns.en.md": "# About us\n## Who {#wer}\n[Back](../impressum.md)\n\n|a|\n|-:|\n|1|",
    "pages/bilder/die halle.png": LOGO,
    "pages/_entwurf.md": "# Entwurf",
    **{f"pages/{name}": "# Leftover" for name in LEFTOVERS},
    "pages/archiv.md": "# Archiv\n[Die alte Datenbank](verein.bak)",
    "pages/verein.bak": "linked, and so wanted",
}


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    return build(fill(tmp_path_factory.mktemp("club"), FILES))


@pytest.fixture(scope="module")
def pages(site):
    return documents(site)


def text(site, address):
    return (site / address / "index.html").read_text(encoding="utf-8")


def test_it_has_what_the_owner_chose_and_no_more(pages):
    assert {"", "en/", "zh/", "dwz/table/", "en/embed/dwz/calculator/", "lists/club/"} <= set(pages)
    parts = {part for address in pages for part in address.split("/")}
    assert not parts & {"de", "pl", "fide", "xiangqi", "manual", "_entwurf"}
    assert [pages[home].all("html")[0]["lang"] for home in ("", "en/", "zh/")] == ["de", "en", "zh"]


def test_no_link_is_broken(site, pages):
    assert broken_links(site, URL, pages) == []


@pytest.mark.parametrize(("lang", "system"), [("pl", "fide"), ("zh", "xiangqi")])
def test_no_link_is_broken_with_one_language_and_one_system(tmp_path, lang, system):
    fill(tmp_path, {"ratingpages.toml": f'languages = ["{lang}"]\nsystems = ["{system}"]'})
    assert broken_links(build(tmp_path)) == []


def test_what_editors_and_systems_leave_behind_is_not_published(site):
    assert [path for path, content in contents(site).items() if b"Leftover" in content] == []
    assert (site / "pages/verein.bak").exists()


def test_the_name_stays_text(site, pages):
    assert pages["dwz/"].all("meta", property="og:site_name")[0]["content"] == NAME
    assert not any(b'<b>"Turm' in page.read_bytes() for page in site.rglob("*.html"))


def test_the_logo_is_also_the_icon_and_the_preview(site, pages):
    manifest = json.loads((site / "en/manifest.webmanifest").read_bytes())
    preview = pages[""].all("meta", property="og:image")[0]["content"]
    assert (manifest["name"], manifest["theme_color"]) == (NAME, "#ffd700")
    assert (site / "en" / manifest["icons"][0]["src"]).read_bytes() == LOGO
    assert (site / preview.removeprefix(URL)).read_bytes() == LOGO


def test_own_pages_are_plain_markdown_in_every_language(site):
    for prefix in ("", "en/", "zh/"):
        assert "Betreiber: {{ 7 * 7 }} {% x %}" in text(site, f"{prefix}pages/impressum/")
        assert f'href="../{"../" * bool(prefix)}{prefix}pages/impressum/"' in text(
            site, f"{prefix}dwz/"
        )
    assert '<div lang="de"><h1>Über uns</h1>' in text(site, "zh/pages/über/uns/")
    assert "About us</h1>" in text(site, "en/pages/über/uns/")
    assert '<td align="right">1' in text(site, "en/pages/über/uns/")
    assert 'href="../../../en/dwz/calculator/">Rechner' in text(site, "en/pages/impressum/")


def test_alternates_are_absolute_and_reciprocal_and_match_the_sitemap(site, pages):
    def alternates(page):
        return {link["hreflang"]: link["href"] for link in page.all("link") if "hreflang" in link}

    listed = {
        page.all("link", rel="canonical")[0]["href"]: page
        for page in pages.values()
        if not page.all("meta", name="robots", content="noindex")
    }
    for url, page in listed.items():
        others = alternates(page)
        assert set(others) == {"de", "en", "zh", "x-default"}
        assert others[page.all("html")[0]["lang"]] == url
        assert others["x-default"] == others["de"]
        assert all(alternates(listed[other]) == others for other in others.values())
    sitemap = [item[0].text for item in ElementTree.parse(site / "sitemap.xml").getroot()]
    assert sitemap == sorted(listed)
    assert {f"{URL}en/dwz/table/", f"{URL}pages/%C3%BCber/uns/"} <= set(sitemap)
    assert not any("/embed/" in url for url in sitemap)


def test_the_404_page_does_not_depend_on_its_depth(site):
    links = Document(site / "404.html").links()
    assert {"/verein/", "/verein/zh/search/", "/verein/dwz/calculator/"} <= set(links)
    assert all(link.startswith(("/verein/", "#")) for link in links)


@pytest.mark.slow
def test_a_second_build_is_identical_wherever_it_runs(site, tmp_path):
    again = build(fill(tmp_path, FILES), env=os.environ | {"PYTHONHASHSEED": "7"})
    first, second = contents(site), contents(again)
    assert [name for name in first | second if first.get(name) != second.get(name)] == []


@pytest.mark.slow
@pytest.mark.parametrize(
    ("name", "content", "expected"),
    [
        ("ratingpages.toml", 'farbe = "rot"', "farbe: Diese Einstellung gibt es hier nicht"),
        ("lists/club/results/x.csv", "?", "x.csv"),
        ("pages/a.md", "---\ntitel: A\n---\n", "a.md: Zwischen den Zeilen"),
        ("pages/a.md", "[x](/fide/)", "a.md: Der Link „/fide/“"),
    ],
)
def test_a_failed_build_says_why_and_leaves_the_site(site, tmp_path, name, content, expected):
    folder = fill(shutil.copytree(site.parent, tmp_path / "copy"), {name: content})
    before = contents(folder)
    done = run("build", folder, "--lang", "de")
    assert done.returncode == 2
    assert expected in done.stderr
    assert "Traceback" not in done.stderr
    assert contents(folder) == before
