"""All our languages' words apply to every file, so none may take a word away from another."""

import pytest

from ratingpages.formats.layouts.game_columns import meaning
from ratingpages.text.catalogue import read_words
from ratingpages.text.shipped import SHIPPED, shipped_words
from ratingpages.text.spellings import key

# The tables whose words are looked up together.
TOGETHER = [
    ("columns", "player", "game", "side"),
    ("columns", "in_round"),
    ("columns", "hint"),
    ("columns", "no_opponent"),
    ("players", "column"),
    ("players", "flag"),
    ("tables", "result"),
    ("tables", "sex"),
    ("dates", "month"),
]


def spellings(words, *tables):
    pairs = (pair for table in tables for pair in words.get(table, {}).items())
    return [(key(word), own) for own, listed in pairs for word in listed.split()]


@pytest.mark.parametrize("together", TOGETHER, ids="-".join)
def test_no_word_has_two_meanings(together):
    area, *tables = together
    meanings = {}
    for word, own in spellings(read_words(area), *tables):
        meanings.setdefault(word, set()).add(own)
    assert meanings
    assert {word: own for word, own in meanings.items() if len(own) > 1} == {}


@pytest.mark.parametrize("code", SHIPPED)
def test_a_heading_with_a_side_keeps_its_meaning_beside_the_other_languages(code):
    """As in "White Elo". A new word could equal such a heading, or split it in another place."""
    words = shipped_words("columns", code)
    scores = dict(spellings(read_words("columns"), "hint"))
    wrong = [
        heading
        for side_word, side in spellings(words, "side")
        for word, held in spellings(words, "player")
        for heading in (side_word + word, word + side_word)
        if held != "place" and scores.get(word) != "game_score" and meaning(heading) != (side, held)
    ]
    assert wrong == []
