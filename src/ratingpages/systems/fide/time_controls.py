"""Which of a file's games have the time control that is rated, and had enough time."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence

from ratingpages.formats.model import Game, Tournament
from ratingpages.rules.clock import TimeControl
from ratingpages.rules.fide import clock
from ratingpages.rules.games import Kind
from ratingpages.text.messages import Message, msg

_UNMARKED = "unmarked"
_STRAY_SHARE = 0.1
"""A time control with a smaller share of the games is not what the file is about."""


def _marked(game: Game) -> str:
    return game.control or _UNMARKED


def file_controls(tournament: Tournament) -> Counter[str]:
    """How many games were played under each time control."""
    return Counter(_marked(game) for game in tournament.games if game.kind is Kind.PLAYED)


def main_control(tournament: Tournament) -> TimeControl | None:
    """The slowest, since faster games break ties. None if the file does not name it."""
    if tournament.time_control:
        return TimeControl(tournament.time_control)
    counts = file_controls(tournament)
    slowest_first = (TimeControl.STANDARD, _UNMARKED, TimeControl.RAPID, TimeControl.BLITZ)
    found = next((c for c in slowest_first if counts[c] > _STRAY_SHARE * counts.total()), _UNMARKED)
    return None if found == _UNMARKED else TimeControl(found)


def other_controls(tournament: Tournament, rated: TimeControl) -> dict[int, str]:
    """By position, the games that are not rated under `rated`, each with its own time control.

    Where a file has one time control throughout, the user may overrule it. Only games that it
    really marks as faster never count as standard.
    """
    counts = file_controls(tournament)
    is_guess = any(guess.field == "time_control" for guess in tournament.account.guesses)
    standard = rated is TimeControl.STANDARD
    if len(counts) == 1 and (is_guess or not standard):
        return {}
    counting = {rated, _UNMARKED} if standard or rated not in counts else {rated}
    return {
        at: _marked(game)
        for at, game in enumerate(tournament.games)
        if game.kind is Kind.PLAYED and _marked(game) not in counting
    }


def time_warnings(
    games: Iterable[Game], ratings: Sequence[int | None], control: TimeControl
) -> Iterator[Message]:
    """One for each least time that some games fall short of."""
    short: dict[int, list[float]] = {}
    for game in games:
        if game.minutes is not None and game.black is not None and game.kind is Kind.PLAYED:
            higher = max(ratings[game.white] or 0, ratings[game.black] or 0) or None
            if clock.too_short(game.minutes, control, higher):
                short.setdefault(clock.least_minutes(control, higher), []).append(game.minutes)
    key = "too_short" if control is TimeControl.STANDARD else "too_fast"
    for least, minutes in sorted(short.items()):
        yield msg(
            f"tournament.note.{key}", minutes=int(min(minutes)), least=least, games=len(minutes)
        )
