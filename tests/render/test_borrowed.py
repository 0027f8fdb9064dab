from html import unescape

import pytest
from hypothesis import given
from hypothesis import strategies as st

from ratingpages.render.borrowed import answer, page_with_languages, with_languages
from ratingpages.render.html import tag
from ratingpages.render.report import Row, Table
from ratingpages.render.report_text import table_text
from ratingpages.text.language import Language, language
from ratingpages.text.marks import marked, marked_message, unmarked
from tests.site.languages import MARKS, Texts

GAMES, FROM = marked_message("{count} games.", "en"), marked_message("Ab {day} gültig", "de")
TWO = GAMES.format(count=2)


@pytest.mark.parametrize(
    ("html", "expected"),
    [
        (tag("p", " ", TWO), '<p> <bdi lang="en">2 games.</bdi></p>'),
        (
            tag("p", FROM.format(day="1. ledna")),
            '<p><bdi><bdi lang="de">Ab</bdi> 1. ledna <bdi lang="de">gültig</bdi></bdi></p>',
        ),
        (tag("p", FROM.format(day="1 & 2")), '<p><bdi lang="de">Ab 1 &amp; 2 gültig</bdi></p>'),
        (tag("option", TWO, value=2), '<option value="2" lang="en">2 games.</option>'),
        (tag("input", placeholder=TWO), '<input placeholder="2 games." lang="en">'),
        (tag("b", "×", aria_label=TWO), '<b aria-label="2 games." lang="en">×</b>'),
        (tag("b", "Dvě", title=TWO), '<b title="2 games.">Dvě</b>'),
    ],
)
def test_marks_become_lang_attributes(html, expected):
    assert with_languages(html, "de") == expected


def test_scripts_are_told_the_language_of_their_texts():
    page = "<head></head>" + tag("p", data_found=GAMES.format(count="#"), data_none="Nic")
    told = '<head><meta name="borrowed" content="en games."></head>'
    assert page_with_languages(page, "de") == told + '<p data-found="# games." data-none="Nic"></p>'


def test_an_answer_has_no_marks():
    t = Language("cs", language("en").messages | {"language.default": "de"})
    assert answer({"html": tag("p", TWO), "problems": [{"text": TWO, "row": 1}]}, t) == {
        "html": '<p><bdi lang="en">2 games.</bdi></p>',
        "problems": [{"text": "2 games.", "row": 1}],
        "borrowed": {"2 games.": "en"},
    }


def test_marks_take_no_room_in_a_table_for_the_clipboard():
    table = Table("", [marked("Elo", "en")], [Row(["1800"])])
    assert unmarked(table_text(table)) == "\n Elo\n1800"


@given(st.lists(st.text('ač1 <>&"\u206a\u206b\u206c', max_size=8), min_size=2, max_size=2))
def test_any_text_stays_the_same_text_even_with_stray_marks(texts):
    html = with_languages(tag("html", tag("p", texts[0], title=texts[1]), lang="cs"), "de")
    assert not MARKS.search(html)
    assert Texts(html).tags <= {"html", "p", "bdi"}
    shown = "".join(text for text, _ in Texts(html).found)
    assert shown.replace(" ", "") == unmarked(texts[0]).replace(" ", "")
    assert unmarked(texts[1]) in unescape(html)
