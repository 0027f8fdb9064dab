"""Which games are one event, and the order of play."""

from collections.abc import Iterator, Set
from datetime import date, timedelta
from itertools import groupby
from operator import attrgetter

from ratingpages.intake.model import UNDATED, Event, EventGame, played_among
from ratingpages.people.person import P
from ratingpages.rules.games import Kind
from ratingpages.text.names import name_key

SERIES_GAP = timedelta(180)
"""After a longer gap, a name is that of another event whatever its rounds."""
_PAUSE = timedelta(3)
"""From one day with games to the next, with two free days between them."""


def _split_at_gaps(
    games: list[EventGame[P]], longest: timedelta, since: str
) -> list[list[EventGame[P]]]:
    """The games go by "first_day". A gap counts `since` that or the "day" of those before it."""
    if games[-1].first_day - games[0].first_day <= longest:
        return [games]
    parts: list[list[EventGame[P]]] = []
    end = UNDATED
    for game in games:
        if not parts or game.first_day - end > longest:
            parts.append([])
        parts[-1].append(game)
        end = max(end, getattr(game, since))
    return parts


def _while_rounds_go_on(sittings: list[list[EventGame[P]]]) -> Iterator[list[list[EventGame[P]]]]:
    """The rounds start again where someone plays one twice, so a postponed game goes on."""
    stretch: list[list[EventGame[P]]] = []
    played: set[tuple[P | None, int]] = set()
    for games in sittings:
        paired = [game for game in games if game.black and game.kind is not Kind.OPEN] or games
        rounds = {(side, g.round) for g in paired if g.round for side in (g.white, g.black) if side}
        if stretch and not (rounds and played and played.isdisjoint(rounds)):
            yield stretch
            stretch, played = [], set()
        stretch.append(games)
        played |= rounds
    yield stretch


def _events_of_series(games: list[EventGame[P]]) -> Iterator[list[EventGame[P]]]:
    sittings = _split_at_gaps(games, _PAUSE, "day")
    if len(sittings) == 1:
        yield games
        return
    for stretch in _while_rounds_go_on(sittings):
        # Evenings that all begin with the same round are events of their own, whoever came.
        if len({min(game.round or 0 for game in sitting) for sitting in stretch}) == 1:
            yield from stretch
        else:
            yield [game for sitting in stretch for game in sitting]


def _date_by_rounds(games: list[EventGame[P]]) -> None:
    """Among dated files, an undated one is put behind the rounds before its own."""
    dated = [game for game in games if game.day != UNDATED]
    if dated and len(dated) < len(games):
        days = {game.round or 0: game.day for game in sorted(dated, key=attrgetter("day"))}
        for game in games:
            if game.day == UNDATED:
                earlier = [day for round_, day in days.items() if round_ <= (game.round or 0)]
                game.first_day = game.day = max(earlier, default=min(days.values()))


def find_events(games: list[EventGame[P]], kept_together: Set[str]) -> list[Event[P]]:
    """`kept_together` has the `name_key` of events that only a gap of half a year ends."""
    by_name: dict[str, list[EventGame[P]]] = {}
    for name, run in groupby(games, attrgetter("event_name")):
        by_name.setdefault(name_key(name), []).extend(run)
    events = []
    for key, named in by_name.items():
        _date_by_rounds(named)
        name = min({game.event_name for game in named})
        named.sort(key=attrgetter("first_day"))
        for series in _split_at_gaps(named, SERIES_GAP, "first_day"):
            first: Event[P] | None = None
            for own in [series] if key in kept_together else _events_of_series(series):
                last_day = max(map(attrgetter("day"), own))
                event = Event(name, own[0].first_day, last_day, [], {}, first, name)
                for game in own:
                    game.event, event.files[game.file] = event, None
                    for copy in game.copies:
                        event.files[copy.file] = None
                events.append(event)
                first = first or event
    return sorted(events, key=attrgetter("first_day", "name"))


def in_order_of_play(games: list[EventGame[P]]) -> list[EventGame[P]]:
    """By day, time, event and round. Games that are level keep their order.

    The time counts where each game of the day has one, or else each of that day and event.
    """
    untimed = {(game.day, game.event) for game in played_among(games) if game.time is None}
    untimed_days = {day for day, _ in untimed}

    def key(game: EventGame[P]) -> tuple[date, int, str, int, int]:
        time = game.time if game.time and (game.day, game.event) not in untimed else 0
        first = 0 if game.day in untimed_days else time
        return game.day, first, game.event.name, time, game.round or 0

    return sorted(games, key=key)
