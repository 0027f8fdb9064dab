"""Random tournaments are written as each program does and read back, whole and damaged."""

import random
from functools import partial

import pytest
from hypothesis import given, settings

from ratingpages.formats.account import count_games
from tests.formats import writers as tables
from tests.formats.programs import writers
from tests.formats.programs.writers import EVENT
from tests.formats.test_round_trips import comparable, read_games, read_or_refuse
from tests.formats.writers import swiss_events

WRITERS = {
    "chess-results crosstable": writers.chess_results_crosstable,
    "chess-results pairings": writers.chess_results_pairings,
    "chess-results boards": writers.chess_results_boards,
    "Vega crosstable": writers.vega_crosstable,
    "Vega crosstable by rank": partial(writers.vega_crosstable, boxed=True),
    "Vega pairings": writers.vega_pairings,
    "Vega boxed pairings": partial(writers.vega_pairings, boxed=True),
    "Swiss-Chess pairings": writers.swiss_chess_pairings,
    "Swiss-Chess progress": writers.swiss_chess_progress,
    "plain table": lambda event: writers.table(tables.swiss_table(event)),
    "SWI": writers.swi,
    "SWT": writers.swt,
    "team SWT": partial(writers.swt, teams=("North", "South")),
}
PIECES = [
    *"<>&\"'/= \n019½+-:.R",
    *("<tr>", "<td>", "</td>", "<table>", "</table>", "<thead>", "<h2>", "<pre>", "<!--", "<![x"),
    *("<td colspan=9>", "<td rowspan=3>", '<div class="res">', '<div class="cf">', "###", "²", ""),
]


@pytest.mark.parametrize("kind", WRITERS)
@settings(max_examples=10)
@given(swiss_events())
def test_every_game_comes_back(kind, event):
    if "SW" in kind:  # Their names are short and in a Western code page.
        event = event._replace(names=[f"Bär, {number}" for number in range(len(event.names))])
    tournament = read_or_refuse(WRITERS[kind](event))
    names = event.names
    written = [
        (number, (names[white], score), (names[black], 1 - score), "forfeit" if lost else "played")
        for number, white, black, score, lost in event.games
    ]
    assert read_games(tournament, colours=False) == comparable(written, False, True)
    count = count_games(tournament)
    assert count.found == len(event.games) + (0 if "boards" in kind else len(event.byes))
    assert count.rated == sum(not game.forfeit for game in event.games)
    played = [game for game in written if game[3] == "played"]
    assert comparable(played, True, True) <= read_games(tournament)


def mutated_text(text, chance):
    for _ in range(chance.randint(1, 5)):
        at = chance.randrange(len(text))
        text = text[:at] + chance.choice(PIECES) + text[at + chance.choice([0, 1, 9, 40]) :] + " "
    return text[: chance.choice([None, None, chance.randrange(len(text))])].encode()


def mutated_swt(data, chance):
    """Most of the file is unused, so the changes go to the header's numbers, records and cards."""
    data = bytearray(data)
    records = range(writers.SWT_RECORDS, writers.SWT_RECORDS + 200)
    for _ in range(chance.randint(1, 4)):
        card = len(data) - 655 * chance.randint(1, 6)
        parts = [range(9), range(596, 611), range(1055, 1140), records, range(card, card + 340)]
        data[chance.choice(chance.choice(parts))] = chance.choice([0, 1, 3, chance.randrange(256)])
    return bytes(data)


@pytest.mark.parametrize("kind", WRITERS)
def test_a_damaged_file_gives_a_result_or_a_refusal(kind):
    chance, whole = random.Random(kind), WRITERS[kind](EVENT)
    mutated = mutated_swt if "SWT" in kind else mutated_text
    outcomes = {read_or_refuse(mutated(whole, chance)) is None for _ in range(60)}
    assert outcomes == {True, False}
