"""How each of a list's files was understood, for `check`."""

from collections import Counter

from ratingpages.formats.account import (
    GameCount,
    Reason,
    count_games,
    games_line,
    guess_lines,
    table_account_lines,
)
from ratingpages.lists.model import ListFile, RatingList
from ratingpages.lists.rating.history import history
from ratingpages.people.person import joined_spellings
from ratingpages.rules.games import Kind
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
    played = Counter(game.file for game in rated.games if game.kind is Kind.PLAYED)
    unrated = played - Counter(game.file for game in counted)
    counts = {}
    for file in rated.files:
        own = file.passed_over + Counter(unrated=unrated[file])
        reasons = [Reason(key, msg(f"lists.not_rated.{key}"), n) for key, n in own.items()]
        found, _, of_the_file = count_games(file.tournament)
        counts[file] = GameCount(found, played[file] - unrated[file], reasons + of_the_file)
    return counts


def account(rated: RatingList) -> dict[str, list[Message]]:
    """A few sentences for each file. A guess at the encoding is among the warnings."""
    # The time control matters only to a list that leaves rapid games out.
    options = {None, *_SETTINGS, "time_control" if rated.settings.skip_rapid else None}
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
