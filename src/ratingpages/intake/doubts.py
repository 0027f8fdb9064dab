"""Checks on who played whom, which catch what no list of words can."""

from collections import Counter
from collections.abc import Iterator, Sequence

from ratingpages.intake.model import EventGame
from ratingpages.people.person import P
from ratingpages.rules.games import Kind
from ratingpages.text.messages import Problem, msg

_SUSPECT_GAMES = 5
"""From so many games with one score, a name may stand for no opponent."""
_SUSPECT_GAMES_ON_ONE_SIDE = 3
_MOST_NAMED = 10


def some_of(names: Sequence[object]) -> Sequence[object]:
    """As many as a message can name."""
    return [*names[:_MOST_NAMED], "…"] if len(names) > _MOST_NAMED else names


def twice_in_a_round(games: Sequence[EventGame[P]]) -> Iterator[tuple[P | None, Problem]]:
    """Nobody has two opponents in one round. A return game with the colours changed is usual.

    With each warning comes the player, if the name may well stand for no opponent.
    """
    rounds: dict[tuple[object, ...], list[EventGame[P]]] = {}
    for game in games:
        if game.round and game.kind is Kind.PLAYED:
            rounds.setdefault((game.event, game.round, game.day, game.control), []).append(game)
    events = Counter(file for file, _ in {(own[0].file, own[0].event) for own in rounds.values()})
    reported = set()
    for own in rounds.values():
        if len({game.white for game in own} | {game.black for game in own}) == 2 * len(own):
            continue
        met: dict[P, EventGame[P]] = {}
        for game in own:
            for person, opponent in ((game.white, game.black), (game.black, game.white)):
                if not person or (first := met.setdefault(person, game)) is game:
                    continue
                other = first.white if first.black is person else first.black
                is_return = game.colours_known and first.white is game.black
                is_match = other is opponent and (is_return or events[game.file] > 1)
                if other and not is_match and (game.file, person) not in reported:
                    reported.add((game.file, person))
                    warning = msg(
                        "formats.warning.twice",
                        name=person.name,
                        round=game.round,
                        other=other.name,
                    )
                    yield (
                        None if other is opponent else person,
                        Problem(warning, None, game.file.name, game.row),
                    )
                    break


def equal_games(games: Sequence[EventGame[P]]) -> Iterator[Problem]:
    """Without a round or a time, nothing tells a rematch from a row that stands twice."""
    seen, repeats = set(), dict[str, list[EventGame[P]]]()
    for game in games:
        if (
            not game.round
            and game.kind is Kind.PLAYED
            and not game.file.tournament.format.goes_by_player
        ):
            key = (
                game.file,
                game.event,
                game.day,
                game.time,
                game.control,
                game.white,
                game.black,
                game.white_score,
            )
            if key in seen:
                repeats.setdefault(game.file.name, []).append(game)
            seen.add(key)
    for file, (first, *others) in repeats.items():
        names = {"white": first.white.name, "black": (first.black or first.white).name}
        yield Problem(
            msg("formats.warning.equal_games", number=1 + len(others), **names),
            None,
            file,
            first.row,
        )


def with_one_score(games: Sequence[EventGame[P]]) -> list[P]:
    """Those who lose every game, or draw every game, as a name for no opponent would.

    A row, a number, a rating or a line in a crosstable shows that a name is a real player's.
    """
    played = [game for game in games if game.kind is Kind.PLAYED]
    as_white = Counter((game.white, game.white_score) for game in played)
    as_black = Counter((game.black, game.black_score) for game in played if game.black)
    scores = as_white + as_black
    different = Counter(side for side, _ in scores)
    tables = {
        file for file in {game.file for game in games} if file.tournament.format.goes_by_player
    }
    in_tables = {player for file in tables for player in file.players}
    suspects = []
    for (person, score), count in scores.items():
        on_one_side = count in (as_white[person, score], as_black[person, score])
        enough = _SUSPECT_GAMES_ON_ONE_SIDE if on_one_side else _SUSPECT_GAMES
        if different[person] == 1 and score != 1 and count >= enough:
            is_real = any(player.facts or player in in_tables for player in person.mentions)
            suspects += [] if is_real or person.rows or person.number else [person]
    return suspects
