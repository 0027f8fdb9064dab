"""A tournament, players files and edits together give an evaluation."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from ratingpages.evaluation.evaluator import Evaluator, evaluators, quoted_names
from ratingpages.evaluation.matched import match_marks, note_matches
from ratingpages.evaluation.model import PlayerResult
from ratingpages.evaluation.options import Options
from ratingpages.evaluation.player_facts import Origin, PlayerFacts
from ratingpages.formats.model import Player, Tournament
from ratingpages.people.facts import Facts, file_facts
from ratingpages.people.matching import Matches
from ratingpages.people.stored import format_stored
from ratingpages.rules.games import Kind, age_in
from ratingpages.rules.period import RatedPeriod, Remark, Unit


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
        k_is_input = "k" in self.evaluator.fields
        inputs = [
            PlayerResult(
                result.rating,
                result.age,
                result.k if k_is_input else None,
                own={
                    name: value for name, value in result.own.items() if not name.startswith("new_")
                },
            )
            for result in self.results
        ]
        return self._replace(results=inputs, period=None)


def evaluate(
    tournament: Tournament,
    system: str,
    options: Options,
    matches: Sequence[Matches] = (),
    edits: Mapping[int, Facts] | None = None,
) -> Evaluation:
    """Of several players files, the later one wins. `edits` are by position among the players."""
    edits, players = edits or {}, tournament.players
    facts = [_facts(at, player, matches, edits) for at, player in enumerate(players)]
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
        if evaluator.file_rating(player) not in (None, result.rating):
            result.marks.append(Remark("file_differs", evaluator.file_rating(player)))
    _note_event(evaluator)
    note_matches(evaluator, matches)
    return Evaluation(system, evaluator, tournament, matches, results, period)


def _facts(
    at: int, player: Player, matches: Sequence[Matches], edits: Mapping[int, Facts]
) -> PlayerFacts:
    listed = [(Origin.PLAYERS, m.found[at].facts) for m in reversed(matches) if at in m.found]
    return PlayerFacts(
        [(Origin.EDIT, edits.get(at, {})), *listed, (Origin.FILE, file_facts(player))]
    )


def _result(evaluator: Evaluator, period: RatedPeriod, at: int) -> PlayerResult:
    outcome, after = period.outcome(at), period.after[at]
    before, new = outcome.before, {f"new_{name}": value for name, value in after.own.items()}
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
        stored=format_stored(after.stored) if "stored" in evaluator.fields else "",
        own={**before.own, **({} if after.borrowed else new)},
        marks=evaluator.marks(at, outcome),
    )


def _note_event(evaluator: Evaluator) -> None:
    games = evaluator.tournament.games
    if evaluator.tournament.xiangqi and evaluator.chess_only:
        evaluator.note("xiangqi", warning=True)
    if "date" in evaluator.given:
        evaluator.note("date_set", day=evaluator.given["date"])
    events = {game.event for game in games if game.event}
    if len(events) > 1 and evaluator.rules.unit is not Unit.GAME:
        evaluator.note("events", warning=True, count=len(events))
    if waiting := sum(game.kind is Kind.OPEN for game in games):
        evaluator.note("open", count=waiting)
