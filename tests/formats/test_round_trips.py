"""Random tournaments are written in each format and read back, whole and damaged."""

from collections import Counter

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from ratingpages.formats.account import count_games
from ratingpages.formats.reader import read_tournament
from ratingpages.rules.games import Kind
from ratingpages.systems.dwz.member_list import read_members
from ratingpages.text.messages import InputError
from tests.formats import writers
from tests.formats.reading import games, keys, read
from tests.formats.writers import CONTAINERS, round_robins, swiss_events

few = settings(max_examples=25)


def comparable(games, colours, rounds):
    return Counter(
        (number if rounds else None, (white, black) if colours else frozenset((white, black)), kind)
        for number, white, black, kind in games
    )


def read_games(tournament, colours=True, rounds=True):
    names = [player.name for player in tournament.players]
    found = [
        (g.round, (names[g.white], g.white_score), (names[g.black], g.black_score), g.kind)
        for g in tournament.games
        if g.black is not None
    ]
    return comparable(found, colours, rounds)


def check(data, event, *, colours=True, rounds=True, ratings=True, warnings=()):
    tournament = read_tournament(data, "f")
    names = event.names
    written = [
        (number, (names[white], score), (names[black], 1 - score), "forfeit" if lost else "played")
        for number, white, black, score, lost in event.games
    ]
    assert read_games(tournament, colours, rounds) == comparable(written, colours, rounds)
    assert all(g.colours_known == colours for g in tournament.games if g.kind is Kind.PLAYED)
    if ratings:
        for player in tournament.players:
            assert player.rating == event.ratings[names.index(player.name)]
    # A random player may well lose every game.
    assert {key for _, key in keys(tournament.warnings)} <= {*warnings, "warning.one_score"}
    count = count_games(tournament)
    assert count.rated == sum(not game.forfeit for game in event.games)
    assert count.found == len(event.games) + sum(g.black is None for g in tournament.games)
    return tournament


@few
@given(swiss_events())
def test_trf(event):
    tournament = check(writers.trf(event).encode(), event)
    assert [player.name for player in tournament.players] == event.names
    assert [(g.round, g.white) for g in tournament.games if g.kind is Kind.BYE] == event.byes


@few
@given(swiss_events())
def test_pgn(event):
    check(writers.pgn(event).encode(), event)


@few
@given(
    swiss_events(),
    CONTAINERS,
    st.sampled_from(
        [
            ("round", "white", "white_elo", "black", "black_elo", "result"),
            ("RUNDE", "Weiß", "Elo Weiß", "Schwarz", "Elo Schwarz", "Ergebnis"),
            ("Runda", "Białe", "Ranking białych", "Czarne", "Ranking czarnych", "Wynik"),
            ("轮次", "红方", "红方等级分", "黑方", "黑方等级分", "结果"),
            ("輪次", "紅方", "等級分", "黑方", "等級分", "結果"),
        ]
    ),
)
def test_list_of_games(event, container, header):
    check(container(writers.game_list(event, header)), event)


@few
@given(swiss_events(), CONTAINERS)
def test_pairings(event, container):
    check(container(writers.pairings(event)), event, ratings=False)


@few
@given(swiss_events(), CONTAINERS, st.booleans(), st.sampled_from(["bw", "sw", "cb"]))
def test_swiss_table(event, container, by_rank, colours):
    check(container(writers.swiss_table(event, by_rank, colours)), event)


@few
@given(swiss_events(), st.randoms())
def test_a_table_by_start_number_may_be_sorted_again(event, random):
    header, *rows = writers.swiss_table(event)
    random.shuffle(rows)
    check(writers.text([header, *rows]), event)


@few
@given(swiss_events(), CONTAINERS, st.sampled_from([2, 3]), st.booleans())
def test_chinese_table(event, container, win, running):
    data = container(writers.chinese_table(event, win, running))
    tournament = check(data, event, colours=False, ratings=False, warnings=["warning.dummy"])
    assert tournament.scale == (win, 1, 0)


@few
@given(swiss_events())
def test_swiss_perfect(event):
    check(writers.swiss_perfect(event), event, colours=False, ratings=False)


@few
@given(swiss_events())
def test_us_chess(event):
    check(writers.us_chess(event), event)


@few
@given(swiss_events(), st.sampled_from([writers.us_chess, writers.pgn]))
def test_no_break_spaces(event, write):
    check(write(event).replace(" ", "\u00a0"), event)


def test_swiss_perfect_after_one_round():
    tournament = read("No\tName\tTotal\t1\n1\tAda Lee\t1\t 2:W\n2\tBo Wu\t0\t 1:L\n")
    assert games(tournament) == ["1 Ada Lee 1:0 Bo Wu"]


@few
@given(round_robins(), CONTAINERS)
def test_grid(event, container):
    check(container(writers.grid(event)), event, colours=False, rounds=False)


def as_text(write):
    return lambda event: writers.text(write(event))


TWO_SIDED = [writers.trf, as_text(writers.swiss_table), as_text(writers.chinese_table)]
TEXTS = st.one_of(
    *(swiss_events().map(write) for write in TWO_SIDED),
    swiss_events().map(writers.pgn),
    swiss_events().map(writers.swiss_perfect),
    swiss_events().map(writers.us_chess),
    swiss_events().map(as_text(writers.game_list)),
    swiss_events().map(as_text(writers.pairings)),
    round_robins().map(as_text(writers.grid)),
)
WORKBOOKS = st.builds(
    lambda event, container: container(writers.swiss_table(event)),
    swiss_events(),
    st.sampled_from([writers.xlsx, writers.xls]),
)


def read_or_refuse(data):
    """Any exception but InputError fails the test, and so does a message that cannot be said."""
    try:
        tournament = read_tournament(data, "f")
    except InputError as error:
        assert keys(error.problems)  # noqa: PT017
        return None
    keys(tournament.warnings + tournament.skipped + tournament.date_problems)
    count = count_games(tournament)
    assert count.found == count.rated + sum(reason.games for reason in count.not_rated)
    for game in tournament.games:
        assert game.white != game.black
        assert (game.white_score or 0) + (game.black_score or 0) <= 1
        assert game.kind is not Kind.PLAYED or None not in game[:4]
    return tournament


@given(TEXTS, st.randoms(use_true_random=False))
def test_a_cut_file_never_silently_gives_another_game(text, random):
    def played(tournament):
        games = read_games(tournament, colours=False, rounds=False)
        return Counter({game: count for game, count in games.items() if game[2] == "played"})

    cut = read_or_refuse(text[: random.randrange(len(text))])
    # In PGN the cut may take the tag that marks a forfeit.
    if cut and cut.format != "pgn" and not cut.warnings:
        assert played(cut) <= played(read_tournament(text, "f"))


@given(TEXTS, st.randoms(use_true_random=False))
def test_garbled_text(text, random):
    pieces = [*'\n\t,;" 0129½+-=*:/.wb[]{}²٣第轮\x00', "", "", "Name", "轮空", "9" * 5000]
    for _ in range(random.randint(1, 6)):
        at = random.randrange(len(text))
        text = text[:at] + random.choice(pieces) + text[at + random.choice([0, 1, 1, 9]) :] + " "
    read_or_refuse(text)


@given(TEXTS.map(str.encode) | WORKBOOKS, st.randoms(use_true_random=False))
def test_garbled_bytes(data, random):
    data = bytearray(data)
    for _ in range(random.randint(1, 5)):
        data[random.randrange(len(data))] = random.randrange(256)
    read_or_refuse(bytes(data[: random.choice([len(data), random.randrange(len(data))])]))


@given(st.binary(max_size=200) | st.text(max_size=200))
def test_noise_is_refused(data):
    for reader in (read_tournament, read_members):
        with pytest.raises(InputError):
            reader(data, "f")
