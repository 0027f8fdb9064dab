"""How each of a list's files was understood, for `check`."""

from collections import Counter

from ratingpages.formats.account import (
    GameCount,
    Reason,
    games_line,
    guess_lines,
    some_of,
    table_account_lines,
)
from ratingpages.intake.model import played_among
from ratingpages.lists.model import ListFile, RatingList
from ratingpages.lists.rating.history import history
from ratingpages.people.person import joined_spellings
from ratingpages.rules.clock import TimeControl
from ratingpages.text.messages import Message, msg

_SETTINGS = {"column": "[columns]", "date_order": "date_order"}
"""The setting in list.toml that settles each option's guesses."""


def game_counts(rated: RatingList) -> dict[ListFile, GameCount]:
    """For each file: its games found, which are those rated and those that are not, by reason."""
    counted = {
        share.game
        for person in rated.people
        for period, shares in history(person)
        if person.start.rating is not None or period.rated.outcome(person).games
        for share in shares
        if share.counts
    }
    played = Counter(game.file for game in played_among(rated.games))
    unrated = played - Counter(game.file for game in counted)
    counts = {}
    for file in rated.files:
        own = file.passed_over + Counter(unrated=unrated[file])
        reasons = [Reason(key, msg(f"lists.not_rated.{key}"), n) for key, n in own.items()]
        found, _, of_the_file = file.as_read
        counts[file] = GameCount(found, played[file] - unrated[file], reasons + of_the_file)
    return counts


def assumed_kinds(lists: list[RatingList]) -> list[Message]:
    """For each time control: the files that are taken for it because they name none."""
    kinds = {file: kind for rated in lists for file, kind in rated.assumed_kinds.items()}
    by_kind = {kind: [file for file in kinds if kinds[file] is kind] for kind in TimeControl}
    return [
        msg("federation.check.assumed", kind=kind, number=len(files), files=some_of(files))
        for kind, files in by_kind.items()
        if files
    ]


def account(rated: RatingList) -> dict[str, list[Message]]:
    """A few sentences for each file. A guess at the encoding is among the warnings."""
    # The time control matters only to a list that takes one kind of game.
    options = {None, *_SETTINGS, "time_control" if rated.settings.time_control else None}
    lines = {}
    for file, count in game_counts(rated).items():
        tournament = file.tournament
        lines[file.name] = [
            msg("lists.check.read_as", format=tournament.format.label),
            games_line(count),
            *table_account_lines(tournament),
            *guess_lines(tournament, _SETTINGS, options),
        ]
    if several := joined_spellings(rated.people):
        lines[rated.folder] = [msg("formats.guess.one_player", names=several)]
    return lines
