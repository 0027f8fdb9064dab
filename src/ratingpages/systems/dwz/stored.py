"""Restpartien as text: `2026-07-19/1500:0,1300:0.5;1420:1`, one group for each tournament."""

import re
from collections.abc import Iterable

from ratingpages.rules.games import StoredGames
from ratingpages.text.dates import parse_date
from ratingpages.text.messages import InputError, msg
from ratingpages.text.typed import excerpt
from ratingpages.tools.game_lists import read_games

MOST_STORED = 100

_DAY = re.compile(r"\s*([0-9]+[-.][0-9]+[-.][0-9]+)\s*/")


def _group(text: str) -> StoredGames:
    day = _DAY.match(text)
    try:
        games = read_games(text[day.end() if day else 0 :])
    except InputError:
        games = []
    played = [(g.opponent, g.result or 0) for g in games if g.opponent and not g.skip]
    if not games or len(played) < len(games):
        raise InputError(msg("tournament.error.stored", value=excerpt(text)))
    return StoredGames(parse_date(day[1]) if day else None, tuple(played))


def parse_stored(text: str) -> tuple[StoredGames, ...]:
    groups = tuple(map(_group, filter(str.strip, text.split(";"))))
    if sum(len(group.games) for group in groups) > MOST_STORED:
        raise InputError(msg("tournament.error.too_many_stored", most=MOST_STORED))
    return groups


def format_stored(groups: Iterable[StoredGames]) -> str:
    return ";".join(
        (f"{day}/" if day else "") + ",".join(f"{rating}:{score:g}" for rating, score in games)
        for day, games in groups
        if games
    )
