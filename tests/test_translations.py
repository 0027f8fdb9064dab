"""Every page and every message exists, in the same shape, in every language."""

import ast
import re
from pathlib import Path
from string import Formatter

import pytest
from mkdocs.utils.meta import get_data

from ratingpages.text.catalogue import language_codes, read_catalogue
from ratingpages.text.cldr import plural_forms

ROOT = Path(__file__).parents[1]
DOCS = ROOT / "docs"
CODES = language_codes()
FORMS = {"one", "few", "many", "other"}
CATALOGUES = {code: read_catalogue(code) for code in CODES}
PAGES = sorted(
    {
        re.sub(r"(\.[a-z]{2})?\.md$", "", path.relative_to(DOCS).as_posix())
        for path in DOCS.rglob("*.md")
        if not path.is_relative_to(DOCS / "manual")
    }
)


def page_file(page, code):
    return DOCS / (f"{page}.md" if code == "en" else f"{page}.{code}.md")


def read_page(page, code):
    return get_data(page_file(page, code).read_text(encoding="utf-8"))


def messages(code):
    """Each message's texts by plural form; one without plurals has the single form ""."""
    catalogue, found = CATALOGUES[code], {}
    for key, text in catalogue.items():
        stem, _, form = key.rpartition(".")
        siblings = {k.removeprefix(f"{stem}.") for k in catalogue if k.startswith(f"{stem}.")}
        # "other" may also be an ordinary name, among others that are no plural forms.
        name, form = (stem, form) if siblings <= FORMS else (key, "")
        found.setdefault(name, {})[form] = text
    return found


MESSAGES = {code: messages(code) for code in CODES}
ENGLISH = MESSAGES["en"]


def placeholders(text):
    return {name for _, name, _, _ in Formatter().parse(text) if name is not None}


@pytest.mark.parametrize("code", CODES[1:])
def test_a_catalogue_has_the_same_messages_as_the_english_one(code):
    """A language gives its own form of dates only where that of CLDR does not suit."""
    assert sorted((MESSAGES[code].keys() ^ ENGLISH.keys()) - {"language.date"}) == []


@pytest.mark.parametrize("code", CODES)
def test_a_message_with_plurals_has_exactly_the_forms_of_its_language(code):
    needed = plural_forms(code).keys()
    wrong = [
        key
        for key, forms in MESSAGES[code].items()
        if key in ENGLISH and forms.keys() != ({""} if "" in ENGLISH[key] else needed)
    ]
    assert wrong == []


@pytest.mark.parametrize("code", CODES)
def test_every_form_has_the_placeholders_of_the_english_message(code):
    # These two are recipes from which each language takes the parts that it needs.
    recipes = {"language.date", "content.odds.text"}
    wrong = []
    for key in MESSAGES[code].keys() & ENGLISH.keys() - recipes:
        english = placeholders(ENGLISH[key].get("other") or ENGLISH[key].get("", ""))
        for form, text in MESSAGES[code][key].items():
            spelled_out = {"count"} if form == "one" else set()
            if placeholders(text) | spelled_out != english | spelled_out:
                wrong.append(f"{key} {form}")
    assert sorted(wrong) == []


@pytest.mark.parametrize("code", CODES[1:])
def test_no_sentence_is_left_in_english(code):
    def is_sentence(text):
        return len(re.findall(r"\b[a-z]{2,}\b", re.sub(r"\{\w*\}", "", text))) >= 5

    english = CATALOGUES["en"]
    same = [
        k for k, text in CATALOGUES[code].items() if english.get(k) == text and is_sentence(text)
    ]
    assert same == []


def keys_in_use():
    """Keys passed as literals, all strings that could be keys, and patterns of built keys."""
    areas = "|".join({key.partition(".")[0] for key in ENGLISH})
    passed, strings, patterns = set(), set(), set()
    for path in [*(ROOT / "src").rglob("*.py"), *(ROOT / "hooks").glob("*.py")]:
        for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
            match node:
                case ast.Call(
                    func=ast.Name(id="t" | "msg") | ast.Attribute(attr="t"),
                    args=[ast.Constant(value=str(key)), *_],
                ):
                    passed.add(key)
                case ast.Constant(value=str(text)):
                    strings.add(text)
                case ast.JoinedStr() | ast.BinOp(op=ast.Add(), left=ast.Constant(value=str())):
                    parts = getattr(node, "values", None) or [node.left, node.right]
                    pattern = "".join(
                        re.escape(part.value) if isinstance(part, ast.Constant) else ".+"
                        for part in parts
                    )
                    if re.match(rf"({areas})\\\.", pattern):
                        patterns.add(pattern)
    for page in PAGES:
        for path in DOCS.glob(f"{page}.*md"):
            passed.update(re.findall(r"""\bt\(["']([\w.-]+)["']""", path.read_text("utf-8")))
    return passed, strings, patterns


def test_the_code_and_the_catalogue_name_the_same_keys():
    passed, strings, patterns = keys_in_use()
    known = ENGLISH.keys() | CATALOGUES["en"].keys()
    built = re.compile("|".join(patterns))
    faults = {
        "missing": sorted(passed - known),
        "matching nothing": [p for p in patterns if not any(re.fullmatch(p, k) for k in known)],
        "unused": sorted(k for k in ENGLISH.keys() - passed - strings if not built.fullmatch(k)),
    }
    assert {kind: keys for kind, keys in faults.items() if keys} == {}


@pytest.mark.parametrize("page", PAGES)
def test_a_page_has_its_own_title_and_description_in_every_language(page):
    assert [code for code in CODES if not page_file(page, code).exists()] == []
    heads = [read_page(page, code)[1] for code in CODES]
    assert all(head.get("title") and head.get("description") for head in heads)
    assert len({head["description"] for head in heads}) == len(CODES)


@pytest.mark.parametrize("page", PAGES)
def test_a_page_has_the_same_headings_in_every_language(page):
    """A link to a section must survive a change of language, so ids are explicit."""

    def headings(code):
        lines = re.findall(r"^(#{2,}) .*?(?:\{:? ?#([\w-]+) ?\})?$", read_page(page, code)[0], re.M)
        return [(len(marks), name) for marks, name in lines]

    assert all(name for _, name in headings("en"))
    for code in CODES:
        assert headings(code) == headings("en"), code
