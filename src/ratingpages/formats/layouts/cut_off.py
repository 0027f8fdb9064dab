"""A file that goes by player and ends early gets one message, not one for each lost game."""

from collections.abc import Mapping, Sequence

from ratingpages.formats.model import Player
from ratingpages.formats.notes import Notes

Opponents = Mapping[int, int | None]
"""One player's entries: by round, the opponent's number."""


def refuse_if_cut(
    last: Player,
    numbers: Sequence[int],
    opponents: Sequence[Opponents],
    notes: Notes,
    announced: int | None = None,
) -> None:
    """`numbers` and `opponents` are in the file's order, which ends with the player `last`.

    One game that leads past the end may be a typo, unless the file `announced` more players.
    """
    present, last_round = set(numbers), max(opponents[-1], default=0)
    met = [(r, number) for entries in opponents for r, number in entries.items() if number]
    missing = [number for _, number in met if number not in present]
    lost = len(missing) + sum(number == numbers[-1] and r > last_round for r, number in met)
    if lost and announced and announced > len(numbers):
        notes.cut_off("announced", last.row, announced=announced, found=len(numbers))
    # A table in the order of places loses any start numbers, but a deleted row is only one.
    if lost > 1 and (len(set(missing)) != 1 or missing[0] > max(present)):
        notes.cut_off("table", last.row, name=last.name)
