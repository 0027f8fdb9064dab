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
from ratingpages.lists.model import ListFile, ListGame, RatingList
from ratingpages.people.person import joined_spellings
from ratingpages.rules.games import Kind
from ratingpages.text.messages import Message, msg

_SETTINGS = {"column": "[columns]", "date_order": "date_order"}
"""The setting in list.toml that settles each option's guesses."""


def _between_unrated(rated: RatingList) -> set[ListGame]:
    """The games that count for neither player. Only an unrated player can have such a game."""
    doubtful = {
        share.game
        for person in rated.people
        if person.start.rating is None
        for period in person.periods
        for share in period.rated.shares(person)
        if share.game.kind is Kind.PLAYED
    }
    for person in filter(None, {side for game in doubtful for side in (game.white, game.black)}):
        for period in person.periods:
            if period.rated.outcome(person).games:
                doubtful -= {share.game for share in period.rated.shares(person) if share.counts}
    return doubtful


def game_counts(rated: RatingList) -> dict[ListFile, GameCount]:
    """For each file: its games found, which are those rated and those that are not, by reason."""
    played = Counter(game.file for game in rated.games if game.kind is Kind.PLAYED)
    unrated = Counter(game.file for game in _between_unrated(rated))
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
    silent = {"encoding"} if rated.settings.skip_rapid else {"encoding", "time_control"}
    lines = {}
    for file, count in game_counts(rated).items():
        tournament = file.tournament
        guesses = zip(tournament.account.guesses, guess_lines(tournament, _SETTINGS), strict=True)
        lines[file.name] = [
            msg("lists.check.read_as", format=tournament.format.label),
            games_line(count),
            *table_account_lines(tournament),
            *(line for guess, line in guesses if guess.field not in silent),
        ]
    if several := joined_spellings(rated.people):
        lines[f"lists/{rated.id}"] = [msg("formats.guess.one_player", names=several)]
    return lines
