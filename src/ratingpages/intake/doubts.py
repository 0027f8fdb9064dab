"""Checks on who played whom, which catch what no list of words can."""

from collections import Counter
from itertools import groupby
from operator import attrgetter

from ratingpages.formats.account import some_of
from ratingpages.intake.model import EventGame, Intake, ResultFile, played_among
from ratingpages.people.person import P
from ratingpages.rules.games import Kind

_SUSPECT_GAMES = 5
"""From so many games with one score, a name may stand for no opponent."""
_SUSPECT_GAMES_ON_ONE_SIDE = 3


def check_rounds(intake: Intake[P]) -> None:
    """Nobody has two opponents in one round. A return game with the colours changed is usual."""
    rounds: dict[tuple[object, ...], list[EventGame[P]]] = {}
    when = attrgetter("event", "round", "day", "control")
    for (event, round_, *rest), run in groupby(played_among(intake.games), when):
        if round_:
            rounds.setdefault((event, round_, *rest), []).extend(run)
    events = Counter(file for event in intake.events for file in event.files)
    reported = set()
    for games in rounds.values():
        if len({game.white for game in games} | {game.black for game in games}) == 2 * len(games):
            continue
        met: dict[P, EventGame[P]] = {}
        for game in games:
            for person, opponent in ((game.white, game.black), (game.black, game.white)):
                if not person or (first := met.setdefault(person, game)) is game:
                    continue
                other = first.white if first.black is person else first.black
                is_return = game.colours_known and first.white is game.black
                is_match = other is opponent and (is_return or events[game.file] > 1)
                if other and not is_match and (game.file, person) not in reported:
                    reported.add((game.file, person))
                    values = {"name": person.name, "round": game.round, "other": other.name}
                    intake.warn("twice", game.file.name, game.row, **values)
                    intake.suspected_byes += [] if other is opponent else [person]
                    break


def check_gaps(intake: Intake[P]) -> None:
    """A round between two others has no file. A crosstable's reader reports its own gaps."""
    found: dict[str, list[tuple[EventGame[P], list[int]]]] = {}
    for event in intake.events:
        rounds = {game.round or 0 for game in event.games}
        missing = sorted(set(range(min(rounds), max(rounds))) - rounds)
        # A game without a round may be of the missing one.
        if missing and 0 not in rounds and not any(file.is_table for file in event.files):
            after = next(game for game in event.games if (game.round or 0) > missing[0])
            found.setdefault(after.file.name, []).append((after, missing))
    for file, ((game, missing), *others) in found.items():
        intake.warn("missing_rounds", file, game.row, rounds=some_of(missing))
        if names := [other.event.name for other, _ in others]:
            intake.warn("more_gaps", file, None, names=some_of(names))


def check_rematches(intake: Intake[P]) -> None:
    """Without a round or a time, nothing tells a rematch from a row that stands twice."""
    seen, repeats = set(), dict[str, list[EventGame[P]]]()
    for game in intake.games:
        if not (game.round or game.file.is_table) and game.kind is Kind.PLAYED:
            when = game.file, game.event, game.day, game.time, game.control
            if (key := (when, game.white, game.black, game.white_score)) in seen:
                repeats.setdefault(game.file.name, []).append(game)
            seen.add(key)
    for file, (first, *others) in repeats.items():
        names = {"white": first.white.name, "black": (first.black or first.white).name}
        intake.warn("equal_games", file, first.row, number=1 + len(others), **names)


def with_one_score(games: list[EventGame[P]], files: list[ResultFile[P]]) -> list[P]:
    """Those who lose every game, or draw every game, as a name for no opponent would.

    A row, a number, a rating or a line in a crosstable shows that a name is a real player's.
    """
    played = played_among(games)
    as_white = Counter(map(attrgetter("white", "white_score"), played))
    as_black = Counter((game.black, game.black_score) for game in played if game.black)
    scores = as_white + as_black
    different = Counter(side for side, _ in scores)
    in_tables = {player for file in files if file.is_table for player in file.players}
    suspects = []
    for (person, score), count in scores.items():
        on_one_side = count in (as_white[person, score], as_black[person, score])
        enough = _SUSPECT_GAMES_ON_ONE_SIDE if on_one_side else _SUSPECT_GAMES
        if different[person] == 1 and score != 1 and count >= enough:
            is_real = any(player.facts or player in in_tables for player in person.mentions)
            suspects += [] if is_real or person.rows or person.number else [person]
    return suspects
