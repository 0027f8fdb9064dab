"""Games from files that go player by player, where each game stands twice and can be checked."""

from collections.abc import Hashable
from datetime import date
from typing import NamedTuple

from ratingpages.formats.cells.clocks import Clock
from ratingpages.formats.model import Format, Game, Player, Scale, Tournament
from ratingpages.formats.notes import Notes
from ratingpages.rules.games import Kind
from ratingpages.text.messages import Message, msg
from ratingpages.text.typed import excerpt

SCALES = (Scale(), Scale(2, 1, 0), Scale(3, 1, 0))


class GameHalf(NamedTuple):
    """One player's entry for one pairing."""

    opponent: int | None
    """An index into the players, or None for a bye."""
    colour: str
    """Either "w" or "b", another text if it is not known which, or empty."""
    score: float | None
    kind: Kind
    round: int | None
    text: str
    """As the file has it."""
    points: float | None = None
    """What the file itself counts for it, where a cell says so."""


GameHalves = dict[Hashable, GameHalf]
"""One player's entries. Both entries of a game have the same key, such as the round."""


def in_round(player: Player, round_: int | None) -> Message | str:
    return msg("formats.side.in_round", name=player.name, round=round_) if round_ else player.name


def round_error(
    key: str, player: Player, round_: int | None, notes: Notes, **values: object
) -> None:
    """Note an error in one of a player's entries."""
    notes.error(key, player.row, who=in_round(player, round_), **values)


def index_by_number(players: list[Player], notes: Notes) -> dict[int, int]:
    """Each start number's player. No two may share one."""
    indices: dict[int, int] = {}
    for index, player in enumerate(players):
        number = player.number
        if number is not None and indices.setdefault(number, index) != index:
            name, other = player.name, players[indices[number]].name
            notes.error("cell.same_number", player.row, name=name, number=number, other=other)
    return indices


def pair_up(
    format_: Format, players: list[Player], sides: list[GameHalves], notes: Notes, scale: Scale
) -> Tournament:
    """A tournament with each game once, by round, and the scale of the file's totals.

    Sides that disagree are errors. Totals that the results do not give are warnings.
    """
    notes.stop_at_errors()  # An entry that could not be read would also count as not returned.
    scale, totals_agree = _check_totals(players, sides, notes, scale)
    games = []
    for index, player in enumerate(players):
        for key, side in sides[index].items():
            if side.opponent is None:
                bye = Game(index, None, side.score, None, Kind.BYE, side.round, row=player.row)
                games.append(bye._replace(colours_known=False))
                continue
            if side.opponent == index:
                round_error("side.self", player, side.round, notes)
                continue
            theirs = sides[side.opponent].get(key)
            fault = _fault(index, side, theirs)
            if fault != "not_returned" and side.opponent < index:
                continue
            if fault:
                values = {
                    "who": in_round(player, side.round),
                    "value": excerpt(side.text),
                    "other": players[side.opponent].name,
                    "theirs": excerpt(theirs.text if theirs else ""),
                }
                if fault == "short" and {index, side.opponent} <= totals_agree:
                    notes.warn("ruling", player.row, **values)
                else:
                    fault = "results" if fault == "short" else fault
                    notes.error(f"side.{fault}", player.row, **values)
            if theirs:
                games.append(_game(index, side, theirs, player.row))
    notes.stop_at_errors()
    games.sort(key=lambda game: game.round or 0)
    return Tournament(format_, players, games, scale=scale)


def add_schedule(
    event: Tournament, first: date | None, last: date | None, rounds: dict[int, date], clock: Clock
) -> None:
    """Enter the days and the clock. The days of the rounds stand in for a missing end."""
    event.first_day = first or rounds.get(1)
    event.last_day = last or max(rounds.values(), default=None)
    event.time_control = clock.control
    event.games = [
        game._replace(date=rounds.get(game.round or 0), minutes=clock.minutes)
        for game in event.games
    ]


def _fault(index: int, side: GameHalf, theirs: GameHalf | None) -> str:
    if theirs is None or theirs.opponent != index:
        return "not_returned"
    if side.colour and side.colour == theirs.colour:
        return "colours"
    total = (side.score or 0) + (theirs.score or 0)
    if total > 1:
        return "results"
    if side.kind is not theirs.kind:  # a word such as 弃权 often stands on one side only
        is_forfeit = {side.kind, theirs.kind} == {Kind.FORFEIT, Kind.PLAYED}
        is_forfeit &= not (side.text.endswith(("+", "-")) or theirs.text.endswith(("+", "-")))
        return "" if is_forfeit and {side.score, theirs.score} == {0, 1} else "results"
    return "short" if total < 1 and side.kind is Kind.PLAYED else ""


def _game(index: int, side: GameHalf, theirs: GameHalf, row: int | None) -> Game:
    kind = Kind.FORFEIT if theirs.kind is Kind.FORFEIT else side.kind
    assert side.opponent is not None
    pair = [(index, side.score), (side.opponent, theirs.score)]
    if side.colour == "b" or theirs.colour == "w":
        pair.reverse()
    (white, white_score), (black, black_score) = pair
    known = side.colour in ("w", "b") or theirs.colour in ("w", "b")
    return Game(
        white, black, white_score, black_score, kind, side.round, colours_known=known, row=row
    )


def _total(entries: GameHalves, scale: Scale, own_points: bool) -> float:
    worth = {1: scale.win, 0.5: scale.draw}
    return sum(
        side.points if own_points and side.points is not None else worth.get(side.score or 0, 0)
        for side in entries.values()
    )


def _check_totals(
    players: list[Player], sides: list[GameHalves], notes: Notes, written: Scale
) -> tuple[Scale, set[int]]:
    """The totals' scale, and the players whose total is right.

    A table may write 1, ½ and 0 in its cells and still count 3/1/0 in its totals.
    """
    given = {at: player.points for at, player in enumerate(players) if player.points is not None}
    candidates = [written, *SCALES] if written == SCALES[0] else [written]
    totals = {
        scale: {index: _total(sides[index], scale, scale == written) for index in given}
        for scale in candidates
    }
    votes = {s: sum(totals[s][index] == given[index] for index in given) for s in totals}
    scale = max(votes, key=votes.__getitem__)
    if votes[scale] * 2 < len(given):
        scale = written
    agree = set()
    for index, counted in totals[scale].items():
        player, points, entries = players[index], given[index], sides[index].values()
        unscored = sum(side.kind is Kind.BYE and side.score is None for side in entries)
        if counted <= points <= counted + unscored * scale.win:
            agree.add(index)
        else:
            notes.wrong_totals += 1
            notes.warn("points", player.row, name=player.name, counted=counted, points=points)
    return scale, agree
