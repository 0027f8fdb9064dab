"""Short ways to read a fixture and to say what came of it."""

from textwrap import dedent

import pytest

from ratingpages.formats.corrections import NO_CORRECTIONS
from ratingpages.formats.reader import read_tournament
from ratingpages.intake.tournament import join
from ratingpages.text.messages import InputError


def read(data, **settings):
    data = dedent(data).lstrip("\n") if isinstance(data, str) else data
    return read_files([("f", data)], **settings)


def read_files(files, corrections=NO_CORRECTIONS, **settings):
    """As `rate` has them: with each person once, and the games in order of play."""
    parts = [read_tournament(data, n, corrections=corrections, **settings) for n, data in files]
    return join(parts, (), corrections).tournament


def games(tournament):
    """Each game as "round White score:score Black", with its kind unless it was played."""
    lines = []
    for game in tournament.games:
        white = tournament.players[game.white].name
        black = "" if game.black is None else tournament.players[game.black].name
        scores = ":".join("" if s is None else f"{s:g}" for s in game[2:4])
        kind = "" if game.kind == "played" else game.kind
        lines.append(
            " ".join(str(part) for part in (game.round, white, scores, black, kind) if part)
        )
    return lines


def keys(problems):
    """Each problem's row and key. It must also be sayable in every language."""
    for lang in ("en", "pl", "de", "zh"):
        InputError(*problems).describe(lang)
    return [(problem.row, problem.message.key.removeprefix("formats.")) for problem in problems]


def refusal(data, **settings):
    with pytest.raises(InputError) as caught:
        read(data, **settings)
    return caught.value


def errors(data, **settings):
    return keys(refusal(data, **settings).problems)
