"""The address of a calculator with its inputs. `game_text` reads the same spelling."""

from collections.abc import Iterable, Mapping
from typing import Any
from urllib.parse import quote

from ratingpages.rules.games import Game
from ratingpages.tools.game_lists import read_games
from ratingpages.tools.game_text import UNRATED, spell_result
from ratingpages.tools.registry import find_tool


def spell_games(games: Iterable[Any]) -> str:
    """From Games, or from their JSON objects."""
    items = []
    for given in games:
        game = given if isinstance(given, Game) else read_games([given])[0]
        result = spell_result(game.result, game.forfeit)
        opponent = str(game.opponent or UNRATED)
        items.append(f"{opponent}:{result}" if result or len(opponent) < 3 else opponent)
    return ",".join(items)


def _spell_event(event: Mapping[str, Any]) -> str:
    player = f"{event.get('rating') or ''}" + (f"k{event['k']}" if event.get("k") else "")
    return f"{event.get('date') or ''}{'@' if player else ''}{player}/{spell_games(event['games'])}"


def _spell(name: str, value: object) -> str:
    if not isinstance(value, list | tuple):
        return f"{value:g}" if isinstance(value, float) else str(value)
    return ";".join(map(_spell_event, value)) if name == "events" else spell_games(value)


def address(tool: str, /, **fields: object) -> str:
    """Within a language, such as fide/change/#rating=1800&k=20&games=1900:1,1850:0.5."""
    spelt = ((name, _spell(name, value)) for name, value in fields.items() if value is not None)
    pairs = (f"{name}={quote(text, safe=',:;@/+')}" for name, text in spelt if text)
    return f"{find_tool(tool).page}#{'&'.join(pairs)}"
