"""The games that were played and that the system does not rate, by reason."""

from collections import Counter
from collections.abc import Iterator, Sequence, Set

from ratingpages.evaluation.evaluator import Evaluator, reason_label
from ratingpages.formats.account import Reason
from ratingpages.rules.games import Kind
from ratingpages.rules.period import Key, Pairing, RatedPeriod, Share


def _uncounted(
    at: Key, games: Sequence[Pairing], unrated: Set[Key], period: RatedPeriod
) -> Iterator[tuple[Pairing, Share | None]]:
    """Those of a player's games that do not count for them.

    Shares are slow to make, so they are left out where the player's total already explains it.
    """
    outcome = period.outcome(at)
    if at not in unrated:
        if outcome.games == len(games):
            return
        against = [game for game in games if game.white in unrated or game.black in unrated]
        if outcome.games == len(games) - len(against):
            yield from ((game, None) for game in against)
            return
    for share in period.shares(at):
        if share.game.kind is Kind.PLAYED and not (share.counts and outcome.games):
            yield share.game, share


def tally(evaluator: Evaluator, period: RatedPeriod) -> tuple[list[Reason], int]:
    """Why games count for neither player, and how many count for only one."""
    reasons: Counter[str] = Counter()
    played: dict[Key, list[Pairing]] = {}
    for game in evaluator.event.games:
        if game.kind is Kind.PLAYED:
            played.setdefault(game.white, []).append(game)
            played.setdefault(game.black, []).append(game)
        elif (code := evaluator.left_out_as(game)) != game.kind:
            reasons[code] += 1
    unrated = {at for at in played if period.outcome(at).before.rating is None}
    # Two games can be equal in every field, so they are told apart by identity.
    one_sided: dict[int, Share | None] = {}
    for at, games in played.items():
        for game, share in _uncounted(at, games, unrated, period):
            if id(game) in one_sided:
                shares = [own for own in (one_sided.pop(id(game)), share) if own]
                reasons[evaluator.unrated_as(shares)] += 1
            else:
                one_sided[id(game)] = share
    return [Reason(code, reason_label(code), n) for code, n in reasons.items()], len(one_sided)
