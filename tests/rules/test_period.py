"""What the contract promises holds under every system."""

from datetime import date

import pytest
from hypothesis import given
from hypothesis import strategies as st

from ratingpages.formats.model import Game
from ratingpages.rules.dwz.period import DwzRules
from ratingpages.rules.elo.period import EloRules
from ratingpages.rules.fide.period import FideRules
from ratingpages.rules.games import Kind
from ratingpages.rules.period import Entrant, PeriodEvent, Unit

DAY = date(2026, 9, 12)
RULES = {
    "fide": FideRules(),
    "dwz": DwzRules(),
    "game": EloRules(),
    "event": EloRules(unit=Unit.EVENT),
}
RATINGS = st.lists(st.none() | st.integers(1100, 2700), min_size=5, max_size=5)
GAMES = st.lists(
    st.builds(
        lambda white, step, score, kind: Game(white, (white + step) % 5, score, 1 - score, kind),
        st.integers(0, 4),
        st.integers(1, 4),
        st.sampled_from([0, 0.5, 1]),
        st.sampled_from([Kind.PLAYED, Kind.PLAYED, Kind.FORFEIT]),
    ),
    max_size=25,
)


@pytest.mark.parametrize("rules", RULES.values(), ids=RULES)
@given(ratings=RATINGS, games=GAMES)
def test_each_pairing_has_a_share_and_the_shares_add_up(rules, ratings, games):
    rated = rules.rate_period(
        dict(enumerate(map(Entrant, ratings))), [PeriodEvent(games, DAY, DAY)]
    )
    for at in range(5):
        shares, outcome = rated.shares(at), rated.outcome(at)
        assert [share.game for share in shares] == [g for g in games if at in (g.white, g.black)]
        assert not any(share.counts for share in shares if share.game.kind is Kind.FORFEIT)
        assert sum(share.change or 0 for share in shares) == pytest.approx(
            outcome.change or 0, abs=1e-9
        )


def test_the_rating_after_is_not_the_rating_before_plus_the_change():
    draw, loss = [PeriodEvent([Game(0, 1, 0.5, 0.5)], DAY)], [PeriodEvent([Game(0, 1, 0, 1)])]
    rounded = FideRules().rate_period({0: Entrant(2400), 1: Entrant(2435)}, draw)
    assert (rounded.outcome(0).change, rounded.after[0].rating) == (0.5, 2401)
    floored = DwzRules().rate_period(dict.fromkeys((0, 1), Entrant(1105, own={"index": 5})), loss)
    assert floored.outcome(0).change == pytest.approx(-15.9)
    assert (floored.after[0].rating, floored.after[0].own["index"]) == (1100, 6)
