"""An evaluation as JSON and as CSV."""

from collections.abc import Iterator
from dataclasses import replace
from fractions import Fraction

from ratingpages.evaluation import summary
from ratingpages.evaluation.evaluate import Evaluation
from ratingpages.evaluation.matched import choices, unmatched
from ratingpages.evaluation.model import Column, PlayerResult, start_numbers
from ratingpages.evaluation.tally import tally
from ratingpages.formats.account import account_json
from ratingpages.formats.model import Player
from ratingpages.formats.spreadsheet import Cell, write_csv
from ratingpages.intake.account import file_warnings
from ratingpages.rules.rounding import round_scaled
from ratingpages.text.language import Language


def _player_json(evaluation: Evaluation, player: Player, result: PlayerResult) -> dict[str, object]:
    evaluator = evaluation.evaluator
    fields: dict[str, object] = {"name": player.name, "games": result.games}
    fields |= {c.name: c.value(result) for c in (*evaluator.columns, *evaluator.exported)}
    if "stored" in evaluator.fields:
        fields["stored"] = result.stored or None
    fields |= {"club": player.team or None, "fide_id": player.fide_id or None, "choices": []}
    fields["pending"] = result.pending and {"score": result.pending[0], "games": result.pending[1]}
    codes = [mark.code for mark in result.marks]
    return fields | {"marks": codes, "assumed": any(c in evaluator.assumptions for c in codes)}


def _reading_json(evaluation: Evaluation, t: Language) -> dict[str, object]:
    tournament, period = evaluation.tournament, evaluation.period
    reasons, one_sided = tally(evaluation.evaluator, period) if period else ([], 0)
    return account_json(tournament, t, reasons) | {
        "one_sided": one_sided,
        "suspected_byes": tournament.account.suspected_byes,
        "similar_names": [list(pair) for pair in tournament.account.similar_names],
    }


def as_json(evaluation: Evaluation, t: Language) -> dict[str, object]:
    tournament = evaluation.tournament
    players = [_player_json(evaluation, *row) for row in evaluation.rows()]
    for player, number in zip(players, start_numbers(tournament.players), strict=True):
        player["number"] = number
    for at, rows in choices(evaluation.matches).items():
        players[at]["choices"] = [{"row": row, "text": t.say(text)} for row, text in rows.items()]
    return {
        "system": evaluation.system,
        "rules": t.say(evaluation.evaluator.caption),
        "name": tournament.name or None,
        "format": tournament.format.value,
        "encoding": tournament.encoding,
        "first_day": tournament.first_day and tournament.first_day.isoformat(),
        "last_day": tournament.last_day and tournament.last_day.isoformat(),
        "rounds": tournament.rounds,
        "games": tournament.games_played,
        "reading": _reading_json(evaluation, t),
        "players": players,
        "unmatched": unmatched(tournament.players, evaluation.matches),
        "notes": [note.text for note in summary.notes(evaluation, t)],
        "warnings": file_warnings(tournament, summary.flag_ways(evaluation), t),
        "skipped": [t.problem(problem) for problem in tournament.skipped],
    }


def marks_text(result: PlayerResult, t: Language) -> str:
    return " · ".join([t.say(summary.mark_label(mark)) for mark in result.marks])


def _csv_columns(evaluation: Evaluation) -> Iterator[Column]:
    """One number in each cell: a spreadsheet would take 3/5 for a date."""
    for column in evaluation.evaluator.columns:
        if column.name == "score":
            yield Column("games")
        yield column._replace(digits=2) if column.name in ("change", "new_rating") else column
    yield from evaluation.evaluator.exported


def results_csv(evaluation: Evaluation, t: Language) -> str:
    columns = list(_csv_columns(evaluation))

    def number(column: Column, result: PlayerResult) -> Cell:
        if result.pending:  # As on the page, a player who stays unrated shows the score so far.
            result = replace(result, score=result.pending[0], games=result.pending[1])
        value = column.value(result)
        if value is None or isinstance(value, str):
            return value
        digits = column.digits_for(value)
        return Fraction(round_scaled(value, digits), 10**digits)

    last = map(Column, ("marks", "number", "club", "fide_id"))
    rows: list[list[Cell]] = [[column.label(t) for column in (Column("name"), *columns, *last)]]
    numbers = start_numbers(evaluation.tournament.players)
    for start, (player, result) in zip(numbers, evaluation.rows(), strict=True):
        figures = [number(column, result) for column in columns]
        marks = marks_text(result, t)
        rows.append([player.name, *figures, marks, start, player.team, player.fide_id])
    return write_csv(rows, t)


def stored_csv(evaluation: Evaluation, t: Language) -> str:
    """The Restpartien, as a players file for the next tournament."""
    header = [t(f"tournament.column.{name}") for name in ("name", "fide_id", "stored")]
    rows = ([p.name, p.fide_id, result.stored] for p, result in evaluation.rows() if result.stored)
    return write_csv([header, *rows], t)
