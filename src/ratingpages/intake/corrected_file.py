"""Telling a corrected file of a tournament from the file of another one."""

from collections.abc import Sequence
from functools import cache
from itertools import combinations
from typing import Any
from zlib import crc32

from ratingpages.formats.model import Tournament
from ratingpages.intake.given import File, Hints, read_results
from ratingpages.text.messages import InputError
from ratingpages.text.names import name_key

_SAMPLE = 200

Signature = dict[str, Any]
"""It goes to the page and comes back, so it is small and plain JSON."""


def _pairings(tournament: Tournament) -> list[int]:
    """A number for each pairing, whatever its colours and its result."""
    names = [crc32(name_key(player.name).encode()) for player in tournament.players]
    pairs = (game for game in tournament.games if game.black is not None)
    return sorted({names[g.white] + names[g.black or 0] + (g.round or 0) for g in pairs})


def _title_and_day(tournament: Tournament) -> list[str]:
    day = tournament.first_day
    return [name_key(tournament.name), day.isoformat() if day else ""]


def _sides(tournament: Tournament) -> set[object]:
    """Each pairing with its colours, since a return round has the same players."""
    names = [name_key(player.name) for player in tournament.players]
    pairs = (game for game in tournament.games if game.black is not None)
    return {(names[g.white], names[g.black or 0], g.round) for g in pairs}


def superseded(files: Sequence[File], hints: Hints) -> list[int]:
    """The positions of the files that a later one of the same name corrects.

    It has half of their pairings, or differs only in the lines that had errors. Others stay.
    """

    @cache
    def read(at: int) -> Tournament | InputError:
        try:
            return read_results([files[at]], hints)[0]
        except InputError as error:
            return error

    def corrects(later: int, earlier: int) -> bool:
        if files[later] == files[earlier]:
            return True
        new, old = read(later), read(earlier)
        if isinstance(old, InputError):
            before, now = (set[object](files[at].content.splitlines()) for at in (earlier, later))
            return len(before - now) <= min(len(old.problems), len(before & now) - 1)
        if isinstance(new, InputError):
            return False
        pairings = _sides(old)
        is_alike = 2 * len(pairings & _sides(new)) >= len(pairings)
        return is_alike and is_same_event(signature(old), new)

    pairs = combinations(range(len(files)), 2)
    return sorted({a for a, b in pairs if files[a].name == files[b].name and corrects(b, a)})


def signature(tournament: Tournament) -> Signature:
    pairings = _pairings(tournament)
    return {
        "labels": _title_and_day(tournament),
        "count": len(pairings),
        "sample": pairings[:: len(pairings) // _SAMPLE + 1],
    }


def is_same_event(earlier: Signature, tournament: Tournament) -> bool:
    """Neither title nor first day differs, and half of the shorter file's pairings are in both."""
    labels = zip(earlier["labels"], _title_and_day(tournament), strict=True)
    if any(before and now and before != now for before, now in labels):
        return False
    pairings, sample = set(_pairings(tournament)), earlier["sample"]
    shared = len(pairings.intersection(sample)) * earlier["count"] / len(sample)
    return bool(2 * shared >= min(earlier["count"], len(pairings)))
