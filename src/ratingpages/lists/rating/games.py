"""Which of its files' games a list rates."""

from collections import Counter
from datetime import date

from ratingpages.intake.model import Intake, played_among
from ratingpages.lists.folder.settings import FileSettings, ListSettings
from ratingpages.lists.model import ListFile, ListPlayer, RatingList
from ratingpages.rules.games import Kind


def _kinds(file: ListFile, own: FileSettings) -> list[str]:
    """Each game's time control. A bye or a forfeit has that of its event's games."""
    marked = {game.event_name: game.control for game in file.games if game.control}
    if own.time_control and len({game.control for game in file.games} - {None}) <= 1:
        return [own.time_control] * len(file.games)
    otherwise = own.time_control or own.unmarked or own.assumed
    return [
        game.control or (game.kind is not Kind.PLAYED and marked.get(game.event_name)) or otherwise
        for game in file.games
    ]


def for_list(file: ListFile, settings: ListSettings, own: FileSettings | None = None) -> ListFile:
    """Without the games of another time control, and without players who have no game.

    With no settings of its `own`, the file is taken as one in the list's own folder.
    """
    if wanted := settings.time_control:
        kinds = zip(file.games, _kinds(file, own or FileSettings(assumed=wanted)), strict=True)
        others = {game for game, kind in kinds if kind != wanted}
        file.passed_over["time_control"] = len(played_among(others))
        file.games = [game for game in file.games if game not in others]
        kept = {game.event_name for game in file.games}
        file.has_events_left_out = any(game.event_name not in kept for game in others)
    playing = {game.white_as for game in file.games} | {game.black_as for game in file.games}
    file.players = [player for player in file.players if player in playing]
    return file


def keep_due(rated: RatingList, intake: Intake[ListPlayer]) -> None:
    """Gives the list the games that have a result and lie within its dates, and their events."""
    since, as_of, left_out = rated.settings.since or date.min, rated.settings.as_of, set()
    still_open = Kind.OPEN
    for game in intake.games:
        is_due = since <= game.day <= as_of
        if not is_due:
            game.event.complete &= game.day <= as_of
            game.file.passed_over["dates"] += game.kind is Kind.PLAYED
        if not is_due or game.kind is still_open:
            left_out.add(game)
    for event in {game.event for game in left_out}:
        event.games = [game for game in event.games if game not in left_out]
        event.last_day = event.games[-1].day if event.games else event.last_day
    late = Counter(game.file for game in played_among(left_out) if game.day > as_of)
    for file, count in late.items():
        rated.found.warn("late", file.name, count=count, day=as_of)
    rated.people, rated.files = intake.people, intake.files
    rated.games = [game for game in intake.games if game not in left_out]
    rated.events = [event for event in intake.events if event.games]
