"""What holds for every page of the project's own site."""

import re
from collections import Counter

import pytest

from tests.site.links import broken_links, documents


@pytest.fixture(scope="module")
def pages(built_site):
    return documents(built_site)


def test_no_link_or_anchor_is_broken(built_site, pages):
    assert broken_links(built_site, pages=pages) == []


def test_the_link_check_finds_what_is_broken(tmp_path):
    links = ["gone/", "#nowhere", "/", "../", "./#here", "#k=20", "https://example.org/"]
    html = "".join(f'<a id="here" href="{link}"></a>' for link in links)
    (tmp_path / "index.html").write_text(html)
    assert [link for _, link in broken_links(tmp_path)] == links[:4]


def test_no_page_has_inline_code_or_an_id_twice(pages):
    for address, page in pages.items():
        for tag, attributes in page.elements:
            assert tag != "style", address
            assert not any(name == "style" or name.startswith("on") for name in attributes), address
        for script in page.all("script"):
            assert "src" in script or script.get("type") == "application/json", address
        assert [name for name, count in Counter(page.ids()).items() if count > 1] == [], address


def test_titles_and_descriptions_are_translated(built_site, pages):
    def description(address):
        return pages[address].all("meta", name="description")[0]["content"]

    paths = [
        address[3:] for address in pages if address.startswith("zh/") and "lists/" not in address
    ]
    assert len(paths) > 20
    for path in paths:
        assert len({description(prefix + path) for prefix in ("", "de/", "pl/", "zh/")}) == 4, path
        html = (built_site / "zh" / path / "index.html").read_text(encoding="utf-8")
        assert re.search(r"<title>[^<]*[\u4e00-\u9fff]", html), path


def test_every_tool_table_and_list_has_a_bare_page_in_each_language(pages):
    paths = [
        *("fide/change/", "fide/expected/", "fide/first-rating/", "fide/performance/"),
        *("fide/k-factor/", "dwz/calculator/", "dwz/uplift/", "xiangqi/calculator/"),
        *("fide/table/", "dwz/table/", "xiangqi/table/"),
        *(address for address in pages if re.fullmatch("lists/[^/]+/", address)),
    ]
    for prefix in ("", "de/", "pl/", "zh/"):
        for path in paths:
            bare = f"{prefix}embed/{path}"
            assert pages[bare].all("meta", name="robots", content="noindex")
            assert pages[prefix + path].all("div", **{"data-address": bare})


def test_the_licence_texts_are_there(built_site):
    html = (built_site / "zh/licences/index.html").read_text(encoding="utf-8")
    for words in (
        "Mozilla Public License Version 2.0",
        "Daan Leijen",
        "Pierre Curto",
        "PYTHON SOFTWARE FOUNDATION LICENSE",
        "Martin Donath",
        "Stephen John Machin",
        "openpyxl",
        "Permission to use, copy, modify, and/or distribute",
    ):
        assert words in html


def test_the_manual_is_linked_from_every_language_and_has_a_menu(pages):
    assert "../../manual/" in pages["zh/fide/"].links()
    menu = {link.removeprefix("../../manual/") for link in pages["manual/tables/"].links()}
    assert {"guide/", "lists/", "architecture/", "settings/"} <= menu
    assert "runtime/" not in menu  # It is in another part.
    assert not any(address.startswith("de/manual/") for address in pages)
