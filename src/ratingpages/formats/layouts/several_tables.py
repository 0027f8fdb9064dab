"""One tournament from a file's tables: groups, further stages, and other views of its games."""

from collections import Counter
from typing import NamedTuple

from ratingpages.formats.model import Tournament
from ratingpages.formats.notes import Notes
from ratingpages.rules.games import Kind

_TELLING_LETTERS = 15
"""Tables of one page may cut a name at different lengths."""


class Part(NamedTuple):
    tournament: Tournament
    file: str
    """With the sheet's name where there are several."""
    row: int | None
    sheets: list[str]


def _names(event: Tournament) -> list[str]:
    return [player.name.casefold()[:_TELLING_LETTERS] for player in event.players]


def _fullest(events: list[Tournament]) -> set[int]:
    """Of tables with the same players only the fullest counts. Other tables are other groups."""
    players = [set(_names(event)) for event in events]
    games = [event.games_played for event in events]

    def choose(order: list[int]) -> set[int]:
        names: set[str] = set()
        kept = set()
        for index in order:
            if len(players[index] & names) * 2 < max(len(players[index]), 1):
                kept.add(index)
                names |= players[index]
        return kept

    order = sorted(range(len(events)), key=lambda index: -games[index])
    # The pairings of several groups may beat each group's table, and still lose to all together.
    tables_first = sorted(order, key=lambda index: not events[index].format.goes_by_player)
    return max(choose(tables_first), choose(order), key=lambda kept: sum(games[i] for i in kept))


def _results(event: Tournament) -> Counter[object]:
    names = _names(event)
    return Counter(
        frozenset({(names[game.white], game.white_score), (names[game.black], game.black_score)})
        for game in event.games
        if game.black is not None and game.kind is Kind.PLAYED
    )


def combine(parts: list[Part], notes: Notes) -> Tournament:
    """A sheet that the user added counts too, unless it only repeats the games."""
    if len(parts) == 1:
        return parts[0].tournament
    file, groups = notes.file, _fullest([part.tournament for part in parts])
    whole, kept = parts[min(groups)].tournament, Counter[object]()
    for index in groups:
        kept.update(_results(parts[index].tournament))
    stages = []
    for index, (tournament, notes.file, row, sheets) in enumerate(parts):
        if index in groups:
            if tournament is not whole:
                notes.warn("group", row)
                _append(whole, tournament, 0)
            continue
        results = _results(tournament)
        equal = (results & kept).total()
        is_new = equal < 0.9 * results.total()
        # One or two equal results may be chance, where the same players meet again in a final.
        if (is_new or equal < 3) and any(map(notes.corrections.adds, sheets)):
            kept.update(results)
            stages.append((tournament, sheets[0]))
            continue
        notes.leave_out("other_table", len(tournament.games))
        if is_new and all(sheets):
            notes.account.spare_sheets += sheets
            notes.warn("spare_sheet", row, name=sheets)
        else:
            notes.warn("same_players", row)
    for stage, sheet in stages:
        # Its rounds go on from the last. With none, only a name of its own puts it behind them.
        is_in_order = stage.rounds or not whole.rounds
        stage.name = whole.name if is_in_order else f"{whole.name} {sheet}".strip()
        stage.first_day = whole.first_day
        _append(whole, stage, whole.rounds or 0)
        whole.last_day = max(filter(None, (whole.last_day, stage.last_day)), default=None)
    notes.file = file
    return whole


def _append(whole: Tournament, part: Tournament, rounds_before: int) -> None:
    same_days, offset = part.first_day == whole.first_day, len(whole.players)
    whole.players += part.players
    whole.games += [
        game._replace(
            white=game.white + offset,
            black=None if game.black is None else game.black + offset,
            round=game.round and game.round + rounds_before,
            event=game.event or ("" if part.name == whole.name else part.name),
            date=game.date or (None if same_days else part.first_day),
            control=game.control or part.time_control,
        )
        for game in part.games
    ]
