"""A tournament, players files and edits together give an evaluation."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from ratingpages.evaluation.evaluator import Evaluator, evaluators, quoted_names
from ratingpages.evaluation.matched import Matches, match_marks, note_matches, with_picks
from ratingpages.evaluation.model import PlayerResult
from ratingpages.evaluation.options import Options
from ratingpages.formats.model import Player, Tournament
from ratingpages.intake.tournament import Joined
from ratingpages.people.facts import Facts, Origin, PlayerFacts, file_facts
from ratingpages.rules.games import Kind, age_in
from ratingpages.rules.period import RatedPeriod, Remark, Unit
from ratingpages.rules.rounding import round_whole


class Evaluation(NamedTuple):
    system: str
    evaluator: Evaluator
    tournament: Tournament
    matches: Sequence[Matches]
    results: list[PlayerResult]
    period: RatedPeriod | None
    """None where the results hold only what is known of the players."""

    def rows(self) -> Iterator[tuple[Player, PlayerResult]]:
        return zip(self.tournament.players, self.results, strict=True)

    def marks(self) -> Counter[str]:
        """How many players have each mark."""
        return Counter(mark.code for result in self.results for mark in result.marks)

    def without_results(self) -> "Evaluation":
        """The players and what is known of them, so that an entry can be corrected."""
        inputs = []
        editable = {*self.evaluator.fields, *(c.name for c in self.evaluator.columns if c.field)}
        for result in self.results:
            k = result.k if "k" in self.evaluator.fields else None
            before = {name: own for name, own in result.own.items() if name in editable}
            inputs.append(PlayerResult(result.rating, result.age, k, own=before))
        return self._replace(results=inputs, period=None)


def evaluate(
    joined: Joined,
    system: str,
    options: Options,
    picks: Mapping[int, int] | None = None,
    edits: Mapping[int, Facts] | None = None,
) -> Evaluation:
    """Of several players files, the later one wins. `picks` and `edits` go by position."""
    tournament, edits, players = joined.tournament, edits or {}, joined.tournament.players
    matches = [with_picks(joined, file, picks or {}) for file in joined.tables]
    facts = []
    for at, player in enumerate(players):
        listed = [(Origin.PLAYERS, m.found[at].facts) for m in reversed(matches) if at in m.found]
        layers = [(Origin.EDIT, edits.get(at, {})), *listed, (Origin.FILE, file_facts(player))]
        facts.append(PlayerFacts(layers, joined.fact_names))
    evaluator = evaluators()[system](tournament, facts, options)
    entrants = {at: evaluator.entrant(at) for at in range(len(players))}
    period = evaluator.rules.rate_period(entrants, [evaluator.event])
    if names := [players[at].name for at in period.unsettled]:
        evaluator.note("unsettled", warning=True, names=quoted_names(names))
    results = [_result(evaluator, period, at) for at in entrants]
    for at, (player, result) in enumerate(zip(players, results, strict=True)):
        if edits.get(at):
            result.marks.append(Remark("edited"))
        result.marks += match_marks(at, matches)
        in_file = evaluator.rating_in_file(player)
        if in_file and not _is_same(in_file, result.rating):
            result.marks.append(Remark("file_differs", in_file))
    evaluator.notices += evaluator.review(results)
    _note_event(evaluator, len(joined.intake.events))
    note_matches(evaluator, matches)
    return Evaluation(system, evaluator, tournament, matches, results, period)


def _is_same(in_file: float, used: float | None) -> bool:
    """Either may be the other, rounded."""
    return used is not None and (
        used in (in_file, round_whole(in_file)) or round_whole(used) == in_file
    )


def _result(evaluator: Evaluator, period: RatedPeriod, at: int) -> PlayerResult:
    outcome, after = period.outcome(at), period.after[at]
    before, new = outcome.before, {f"new_{name}": value for name, value in after.own.items()}
    details = evaluator.details(at, outcome, after)
    return PlayerResult(
        before.rating,
        age=age_in(evaluator.age_day, before.birth_year) if before.birth_year else None,
        k=outcome.k,
        games=outcome.games,
        score=outcome.score,
        expected=outcome.expected,
        performance=outcome.performance,
        change=outcome.change,
        new_rating=None if after.borrowed else after.rating,
        pending=outcome.pending,
        stored=evaluator.stored_text(after),
        own={**before.own, **({} if after.borrowed else new), **details},
        marks=evaluator.marks(at, outcome),
    )


def _note_event(evaluator: Evaluator, events: int) -> None:
    games = evaluator.tournament.games
    if not evaluator.suits(evaluator.tournament):
        evaluator.note(evaluator.tournament.sport, warning=True)
    if "date" in evaluator.given:
        evaluator.note("date_set", day=evaluator.given["date"])
    if events > 1 and evaluator.rules.unit is not Unit.GAME:
        evaluator.note("events", warning=True, count=events)
    if waiting := sum(game.kind is Kind.OPEN for game in games):
        evaluator.note("open", count=waiting)
