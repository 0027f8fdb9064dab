"""An evaluation as JSON, as CSV and as text."""

from collections.abc import Iterator
from fractions import Fraction

from ratingpages.evaluation import summary
from ratingpages.evaluation.evaluate import Evaluation, unmatched
from ratingpages.evaluation.marks import ASSUMPTIONS
from ratingpages.evaluation.model import Entry
from ratingpages.evaluation.systems import Column
from ratingpages.formats.model import Player
from ratingpages.formats.spreadsheet import Cell, write_csv
from ratingpages.render.report import Row, Table
from ratingpages.render.report_text import figures_text, table_text
from ratingpages.rules.rounding import round_scaled
from ratingpages.text.language import Language


def _player_json(evaluation: Evaluation, player: Player, entry: Entry) -> dict[str, object]:
    result: dict[str, object] = {"name": player.name, "games": entry.games}
    result |= {column.name: column.value(entry) for column in evaluation.columns}
    if evaluation.system == "dwz":
        result |= {"new_index": entry.new_index, "stored": entry.stored or None}
    codes = [mark.code for mark in entry.marks]
    return result | {"marks": codes, "assumed": any(code in ASSUMPTIONS for code in codes)}


def as_json(evaluation: Evaluation, t: Language) -> dict[str, object]:
    tournament = evaluation.tournament
    return {
        "system": evaluation.system,
        "rules": t.say(evaluation.rated.rules),
        "name": tournament.name or None,
        "format": tournament.format.value,
        "encoding": tournament.encoding,
        "first_day": tournament.first_day and tournament.first_day.isoformat(),
        "last_day": tournament.last_day and tournament.last_day.isoformat(),
        "rounds": tournament.rounds,
        "games": tournament.games_played,
        "players": [_player_json(evaluation, *row) for row in evaluation.rows()],
        "unmatched": unmatched(tournament.players, evaluation.matches),
        "notes": [note.text for note in summary.notes(evaluation, t)],
        "warnings": summary.file_warnings(tournament, t),
        "skipped": [t.problem(problem) for problem in tournament.skipped],
    }


def marks_text(entry: Entry, t: Language) -> str:
    return " · ".join([t.say(mark.label) for mark in entry.marks])


def _csv_columns(evaluation: Evaluation) -> Iterator[Column]:
    """One number in each cell: a spreadsheet would take 3/5 for a date."""
    for column in evaluation.columns:
        if column.name == "score":
            yield Column("games")
        yield column._replace(digits=2) if column.name in ("change", "new_rating") else column
    if evaluation.system == "dwz":
        yield Column("new_index")


def results_csv(evaluation: Evaluation, t: Language) -> str:
    columns = list(_csv_columns(evaluation))

    def number(column: Column, entry: Entry) -> Cell:
        value, digits = column.value(entry), column.digits
        return None if value is None else Fraction(round_scaled(value, digits), 10**digits)

    labels = [column.label(t) for column in columns]
    rows: list[list[Cell]] = [[t("tournament.column.name"), *labels, t("tournament.column.marks")]]
    for player, entry in evaluation.rows():
        rows.append([player.name, *(number(c, entry) for c in columns), marks_text(entry, t)])
    return write_csv(rows, t)


def stored_csv(evaluation: Evaluation, t: Language) -> str:
    """The Restpartien, as a players file for the next tournament."""
    header = [t(f"tournament.column.{name}") for name in ("name", "fide_id", "stored")]
    rows = ([p.name, p.fide_id, entry.stored] for p, entry in evaluation.rows() if entry.stored)
    return write_csv([header, *rows], t)


def as_text(evaluation: Evaluation, t: Language) -> str:
    tournament, columns = evaluation.tournament, evaluation.columns
    rows = [
        Row([player.name, *(column.text(entry, t) for column in columns)], marks_text(entry, t))
        for player, entry in evaluation.rows()
    ]
    labels = [t("tournament.column.name"), *(column.label(t) for column in columns)]
    stored = [(player.name, entry.stored) for player, entry in evaluation.rows() if entry.stored]

    def listed(key: str, lines: list[str]) -> list[str]:
        return [t(f"tournament.{key}"), *(f"- {line}" for line in lines)] if lines else []

    def paired(pairs: list[tuple[str, str]]) -> list[str]:
        return [t("input.placed", place=first, message=second) for first, second in pairs]

    parts = [
        [tournament.name, figures_text(summary.read_figures(tournament, t), t)],
        listed("read.warnings", summary.file_warnings(tournament, t)),
        listed("read.skipped", [t.problem(problem) for problem in tournament.skipped]),
        [note.text for note in summary.notes(evaluation, t)],
        [table_text(Table(t.say(evaluation.rated.rules), labels, rows), left=(0,))],
        listed("legend", paired(summary.legend(evaluation, t))),
        listed("column.stored", paired(stored)),
    ]
    return "\n\n".join("\n".join(filter(None, lines)) for lines in parts if lines)
