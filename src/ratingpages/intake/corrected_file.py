"""Telling a corrected file of a tournament from the file of another one."""

from typing import Any
from zlib import crc32

from ratingpages.formats.model import Tournament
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
