"""Which of its files' games a list rates."""

from ratingpages.intake.model import Intake
from ratingpages.lists.folder.settings import ListSettings
from ratingpages.lists.model import ListFile, ListPlayer
from ratingpages.rules.games import Kind


def for_list(file: ListFile, settings: ListSettings) -> ListFile:
    """Without the games of another time control, and without players who have no game."""
    if settings.skip_rapid:
        fast = {game for game in file.games if game.control in ("rapid", "blitz")}
        file.passed_over["rapid"] = sum(game.kind is Kind.PLAYED for game in fast)
        file.games = [game for game in file.games if game not in fast]
    playing = {game.white_as for game in file.games} | {game.black_as for game in file.games}
    file.players = [player for player in file.players if player in playing]
    return file


def keep_due(intake: Intake[ListPlayer], settings: ListSettings) -> None:
    """Leaves the games that have a result and lie within the list's dates, and their events."""
    left_out = set()
    for game in intake.games:
        if game.day > settings.as_of or (settings.since and game.day < settings.since):
            game.event.complete &= game.day <= settings.as_of
            game.file.passed_over["dates"] += game.kind is Kind.PLAYED
            left_out.add(game)
        elif game.kind is Kind.OPEN:
            left_out.add(game)
    for event in {game.event for game in left_out}:
        event.games = [game for game in event.games if game not in left_out]
        event.last_day = event.games[-1].day if event.games else event.last_day
    intake.games = [game for game in intake.games if game not in left_out]
    intake.events = [event for event in intake.events if event.games]
