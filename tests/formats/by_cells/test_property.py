"""True events under headings that mean nothing are read rightly or refused, and never misread."""

import random
from collections import Counter
from itertools import combinations

import pytest

from ratingpages.formats.corrections import corrections
from ratingpages.formats.model import TableError
from ratingpages.text.messages import InputError
from tests.formats.reading import read
from tests.formats.writers import NAMES, Event, Played, mark, text

COUNTS = pytest.mark.parametrize("count", [50, pytest.param(150, marks=pytest.mark.slow)])
SYLLABLES = ["ko", "lo", "jme", "zem", "vo", "ки", "тур", "ξε", "åf", "ñu"]
CLUBS = ["SK Nord", "Torre Sur", "Věž Praha", "Ладья 2", "Pion d'Or", "De Loper"]


def make_event(rng, pairings):
    """`pairings` gives each round's pairs for so many players."""
    size = rng.randint(3, 16)
    pool = [name for name in NAMES if len(name) > 5] + [f"Kuusi{c}, Aino" for c in "abcdefghij"]
    names = rng.sample(pool, size)
    ratings = [rng.choice([None, *rng.sample(range(1000, 2800), 5)]) for _ in names]
    games, byes, rounds = [], [], pairings(size)
    for number, pairs in enumerate(rounds, 1):
        for pair in pairs:
            if len(pair) == 1:
                byes.append((number, *pair))
                continue
            forfeit = len(games) > 2 and rng.random() < 0.08
            score = rng.choice([0, 1] if forfeit else [0, 0.5, 1])
            games.append(Played(number, *pair, score, forfeit))
    return Event(names, ratings, len(rounds), games, byes)


def swiss_event(rng):
    def pairings(size):
        orders = (rng.sample(range(size), size) for _ in range(rng.randint(1, 7)))
        return [[order[at : at + 2] for at in range(0, size, 2)] for order in orders]

    return make_event(rng, pairings)


def word(rng):
    return "".join(rng.choices(SYLLABLES, k=3))


def extras(rng, size):
    """Columns that real tables have, and that must not be taken for anything."""
    kinds = [
        lambda: rng.choice(CLUBS),
        lambda: rng.choice(["CZE", "FIN", "ESP"]),
        lambda: rng.randint(0, 90) / 2,
        lambda: rng.randint(0, 3),
        lambda: rng.randint(1950, 2015),
        lambda: rng.randint(10**6, 10**7),
        lambda: f"{rng.randint(-30, 30):+}",
        lambda: rng.choice(["", "", "GM", "FM"]),
        lambda: rng.choice(["U12", "S50", ""]),
        lambda: f"{word(rng)} {word(rng)}",
        lambda: "",
    ]
    return [[kind() for _ in range(size)] for kind in rng.sample(kinds, rng.randint(0, 4))]


def table(rng, blocks):
    """Each block is some columns that stay together, each with a heading or None."""
    columns = [column for block in blocks for column in block]
    rows = [list(row) for row in zip(*(cells for _, cells in columns), strict=True)]
    if rng.random() < 0.8:
        rows.insert(0, [heading or word(rng) for heading, _ in columns])
    if rng.random() < 0.3:
        rows.insert(0, ["Jarní turnaj, skupina A"])
    return text(rows, rng.choice(",;\t"))


def crosstable(rng, event, order, results):
    blocks = [
        [(None, [event.names[player] for player in order])],
        [(None, [event.ratings[player] for player in order])],
        results,
        *([(None, cells)] for cells in extras(rng, len(order))),
    ]
    if rng.random() < 0.7:
        blocks.append([(None, [event.points(player) for player in order])])
    if rng.random() < 0.6:
        rng.shuffle(blocks)
    if order != sorted(order) or rng.random() < 0.7:
        blocks.insert(0, [(None, [player + 1 for player in order])])
    return table(rng, blocks)


def swiss(rng, spoil):
    event = swiss_event(rng)
    size, colours = len(event.names), rng.choice(["bw", "sw", "nb", "zw", "чб", "sb"])
    order = rng.sample(range(size), size) if rng.random() < 0.3 else list(range(size))
    form = rng.choice(
        ["{0}{1}{2}", "{0} {1} {2}", "{1}{0} {2}" if colours == "bw" else "{0}{1}{2}"]
    )
    if colours == "sb":
        form = "{0}{1}{2}"
    cells = {
        (player, number): [other, white, score, forfeit]
        for player in order
        for number, (other, white, score, forfeit) in event.entries(player).items()
    }
    if spoil:
        game = rng.choice([game for game in event.games if not game.forfeit])
        player = rng.choice([game.white, game.black])
        cell, part = cells[player, game.round], rng.randrange(3)
        choices = [range(size), (False, True), (0, 0.5, 1)][part]
        cell[part] = rng.choice([value for value in choices if value != cell[part]])

    def written(other, white, score, forfeit):
        return (
            "-1" if other is None else form.format(other + 1, colours[white], mark(score, forfeit))
        )

    label = rng.choice([None, "{}." + word(rng), word(rng) + " {}", "{}"])
    rounds = [
        (label and label.format(number), [written(*cells[player, number]) for player in order])
        for number in range(1, event.rounds + 1)
    ]
    return event, crosstable(rng, event, order, rounds)


def grid(rng, spoil):
    legs = rng.choice([1, 1, 2])
    event = make_event(rng, lambda size: [[pair] for pair in combinations(range(size), 2)] * legs)
    order, cells = list(range(len(event.names))), {}
    for _, white, black, score, forfeit in event.games:
        cells.setdefault((white, black), []).append(mark(score, forfeit))
        cells.setdefault((black, white), []).append(mark(1 - score, forfeit))
    if spoil:
        cell = cells[rng.choice(sorted(key for key in cells if cells[key][0] in "0½1"))]
        cell[0] = rng.choice([other for other in "0½1" if other != cell[0]])
    dead, is_numbered = rng.choice(["", "X", "×", "***"]), rng.random() < 0.4
    results = [
        (is_numbered and other + 1, [" ".join(cells.get((own, other), [dead])) for own in order])
        for other in order
    ]
    return event, crosstable(rng, event, order, results)


def game_list(rng, spoil):
    event = swiss_event(rng)
    games, form = event.games, rng.choice(["{}-{}", "{} : {}", "{}", None])
    if form == "{}":
        games[:] = [game._replace(forfeit=False) for game in games]
    scores = [[mark(own, game.forfeit) for own in (game.score, 1 - game.score)] for game in games]
    if spoil:
        form = form and "{}:{}"
        rng.choice(scores)[:] = rng.choice([("1", "½"), ("½", "1")])
    result = (
        [(None, [form.format(*pair) for pair in scores])]
        if form
        else [(None, list(side)) for side in zip(*scores, strict=True)]
    )
    has_ratings, blocks = rng.random() < 0.5, []
    for players in ([game.white for game in games], [game.black for game in games]):
        details = [event.names, event.ratings] if has_ratings else [event.names]
        blocks.append([(None, [detail[player] for player in players]) for detail in details])
    # Nothing in the cells could show it if Black stood to the left of White.
    others = [[(None, cells)] for cells in extras(rng, len(games))]
    for block in (result, [(None, [f"2026-03-{game.round:02}" for game in games])], *others):
        blocks.insert(rng.randint(0, len(blocks)), block)
    return event, table(rng, blocks)


def check(event, tournament):
    """Unless they are unknown, the colours and the ratings must be right too."""
    players = tournament.players
    ratings = dict(zip(event.names, event.ratings, strict=True))
    assert all(player.rating in (None, ratings[player.name]) for player in players)
    assert all(player.birth_year is None for player in players)
    paired = [game for game in tournament.games if game.black is not None]
    form = tuple if all(game.colours_known for game in paired) else frozenset
    assert Counter(
        (
            form([(players[g.white].name, g.white_score), (players[g.black].name, g.black_score)]),
            g.kind,
        )
        for g in paired
    ) == Counter(
        (
            form([(event.names[white], score), (event.names[black], 1 - score)]),
            "forfeit" if forfeit else "played",
        )
        for _, white, black, score, forfeit in event.games
    )


SHAPES = pytest.mark.parametrize("shape", [swiss, grid, game_list])


@SHAPES
@COUNTS
def test_a_true_event_is_read_rightly_or_refused_and_an_offer_can_be_passed_as_it_stands(
    shape, count
):
    outcomes = Counter()
    for seed in range(count):
        event, written = shape(random.Random(seed), spoil=False)
        try:
            tournament = read(written.encode())
        except InputError as error:
            outcomes["refused"] += 1
            tables = error.tables if isinstance(error, TableError) else ()
            if offer := [f"{field}={at}" for own in tables for at, field in own.offer.items()]:
                tournament = read(written.encode(), corrections=corrections(offer))
                assert sum(game.black is not None for game in tournament.games) == len(event.games)
                outcomes["offered"] += 1
            continue
        check(event, tournament)
        assert any(guess.field == "column" for guess in tournament.account.guesses)
        outcomes["read"] += 1
    assert outcomes["read"] > outcomes["refused"] >= outcomes["offered"] > 0


@SHAPES
@COUNTS
def test_an_event_whose_sides_disagree_is_refused(shape, count):
    for seed in range(count):
        _, written = shape(random.Random(seed), spoil=True)
        with pytest.raises(InputError):
            read(written.encode())
