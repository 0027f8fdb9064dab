"""A player's wins, draws and losses: by colour, and against each opponent."""

from collections.abc import Iterable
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


_MOST_OPPONENTS = 40
"""Beyond this, those who were met once share a row. Each has one in the table of games."""


class Records(NamedTuple):
    by_opponent: dict[ListPlayer | None, Record]
    """Hidden opponents share that of None."""
    by_side: dict[bool | None, Record]
    """True for the side that moves first, and None where the file does not say."""


def records(past: History) -> Records:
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
    return Records(by_opponent, by_side)


@lru_cache(maxsize=4096)
def _cells(losses: int, draws: int, wins: int) -> str:
    """A count of none is left empty, so that the stylesheet can mark the others."""
    counts = "".join(f"<td>{count or ''}" for count in (wins, draws, losses))
    return f"<td>{losses + draws + wins}{counts}<td>{score_text(wins + draws / 2)}"


def _sum_cells(some: Iterable[Record]) -> str:
    return _cells(*map(sum, zip(*some, strict=True)))


def _table(view: View, first_column: str, rows: list[str], results: Records) -> Html:
    foot = f"<tfoot><tr><td>{view.text('page.total')}{_sum_cells(results.by_side.values())}"
    return view.table("record", (first_column, *_COLUMNS), [*rows, foot])


def sides_table(view: View, results: Records) -> Html:
    first, second = view.side_names
    names = {True: first, False: second, None: view.phrase("listing.player.side_unknown")}
    played = {side: record for side, record in results.by_side.items() if any(record)}
    rows = [f"<tr><td>{names[side]}{_cells(*record)}" for side, record in played.items()]
    return _table(view, "side", rows if played.keys() != {None} else [], results)


def opponent_chooser(view: View, has_unplayed: bool) -> str:
    """web/js/opponent.js adds the opponents, from the table of games."""
    label, everyone = view.text("head.opponent"), view.phrase("listing.filter.all")
    hint = f"<p class=hint hidden>{view.phrase('ranking.unplayed')}</p>" if has_unplayed else ""
    return (
        f"<div class=versus><label>{label} <select><option value>{everyone}</select></label>"
        f"<p role=status></p>{hint}</div>"
    )


def opponents_table(view: View, results: Records) -> Html:
    against = results.by_opponent
    games = {other: sum(record) for other, record in against.items() if other}
    once = [against[other] for other in games if games[other] == 1]
    are_joined = len(games) > _MOST_OPPONENTS and len(once) > 1
    named = [other for other in games if games[other] > 1] if are_joined else list(games)
    named.sort(key=lambda other: (-games[other], view.published.alphabet[other]))
    rows = [f"<tr><td>{view.links_from_player[other]}{_cells(*against[other])}" for other in named]
    if are_joined:
        rows.append(f"<tr><td><i>{view.text('page.met_once')}</i>{_sum_cells(once)}")
    if None in against:
        rows.append(f"<tr><td>{view.hidden_name}{_cells(*against[None])}")
    return _table(view, "opponent", rows, results)
