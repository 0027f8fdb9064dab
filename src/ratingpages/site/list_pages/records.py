"""A player's wins, draws and losses: by colour, and against each opponent."""

from collections.abc import Mapping
from functools import lru_cache
from typing import NamedTuple

from ratingpages.lists.model import ListPlayer
from ratingpages.lists.rating.history import History
from ratingpages.render.html import Html
from ratingpages.rules.games import Kind
from ratingpages.site.list_pages.view import View
from ratingpages.text.language import score_text

Record = list[int]
"""Losses, draws and wins: the index is twice the score."""

_COLUMNS = ("games", "wins", "draws", "losses", "score")


class Records(NamedTuple):
    by_opponent: dict[ListPlayer | None, str]
    """The cells of each one's row, in the table's order. Hidden opponents share that of None."""
    by_side: dict[bool | None, Record]
    """True for the side that moves first, and None where the file does not say."""


def records(past: History, alphabet: Mapping[ListPlayer, int]) -> Records:
    """Of the games that were played, whether or not they moved the rating."""
    by_opponent: dict[ListPlayer | None, Record] = {}
    by_side: dict[bool | None, Record] = {True: [0, 0, 0], False: [0, 0, 0], None: [0, 0, 0]}
    played = Kind.PLAYED
    for _, shares in past:
        for share in shares:
            game, opponent, score = share.game, share.opponent, share.score
            if game.kind is played and score is not None:
                key, result = None if opponent.hidden else opponent, int(score * 2)
                (by_opponent.get(key) or by_opponent.setdefault(key, [0, 0, 0]))[result] += 1
                by_side[share.white if game.colours_known else None][result] += 1
    named = sorted(filter(None, by_opponent), key=alphabet.__getitem__)
    named.sort(key=lambda other: sum(by_opponent[other]), reverse=True)
    cells = {key: _cells(*by_opponent[key]) for key in (*named, None) if key in by_opponent}
    return Records(cells, by_side)


@lru_cache(maxsize=4096)
def _cells(losses: int, draws: int, wins: int) -> str:
    """A count of none is left empty, so that the stylesheet can mark the others."""
    counts = "".join(f"<td>{count or ''}" for count in (wins, draws, losses))
    return f"<td>{losses + draws + wins}{counts}<td>{score_text(wins + draws / 2)}"


def _table(view: View, first_column: str, rows: list[str], results: Records) -> Html:
    total = _cells(*map(sum, zip(*results.by_side.values(), strict=True)))
    foot = f"<tfoot><tr><td>{view.text('page.total')}{total}"
    return view.table("record", (first_column, *_COLUMNS), [*rows, foot])


def sides_table(view: View, results: Records) -> Html:
    first, second = view.side_names
    names = {True: first, False: second, None: view.phrase("listing.player.side_unknown")}
    played = {side: record for side, record in results.by_side.items() if any(record)}
    rows = [f"<tr><td>{names[side]}{_cells(*record)}" for side, record in played.items()]
    return _table(view, "side", rows if played.keys() != {None} else [], results)


def opponent_chooser(view: View, has_unplayed: bool) -> str:
    """web/js/opponent.js adds the opponents, from their table."""
    label, everyone = view.text("head.opponent"), view.phrase("listing.filter.all")
    hint = f"<p class=hint hidden>{view.phrase('ranking.unplayed')}</p>" if has_unplayed else ""
    return (
        f"<div class=versus><label>{label} <select><option value>{everyone}</select></label>"
        f"<p role=status></p>{hint}</div>"
    )


def opponents_table(view: View, results: Records) -> Html:
    links, hidden = view.links_from_player, view.hidden_name
    against = results.by_opponent.items()
    rows = [f"<tr><td>{links[other] if other else hidden}{cells}" for other, cells in against]
    return _table(view, "opponent", rows, results)
