import pytest

from ratingpages.people.pinyin import search_words


@pytest.mark.parametrize(
    ("name", "words"),
    [
        ("秦劲松", {"qinjingsong", "qinjinsong", "qjs"}),
        ("曾乐", {"zengyue", "zengle"}),
        ("Wang Yi-Feng", {"wang", "yi", "feng", "yifeng"}),
        ("O'Brien, J.", {"obrien", "brien", "j"}),
    ],
)
def test_search_words(name, words):
    assert words <= set(search_words(name))


def test_obscure_readings_are_no_search_words():
    assert search_words("王陈") == ("王陈", "wangchen", "wc")
