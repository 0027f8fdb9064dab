"""An evaluation as the text that `rate` prints."""

from collections import Counter
from collections.abc import Iterator
from shlex import quote

from ratingpages.evaluation import summary
from ratingpages.evaluation.evaluate import Evaluation
from ratingpages.evaluation.evaluator import MOST_NAMES
from ratingpages.evaluation.export import marks_text
from ratingpages.evaluation.matched import choices
from ratingpages.intake.account import account, file_warnings, read_figures
from ratingpages.render.report import Row, Table
from ratingpages.render.report_text import figures_text, table_text
from ratingpages.text.language import Language


def _flags(evaluation: Evaluation, t: Language) -> Iterator[str]:
    """Each flag that would settle a doubt, ready to be copied."""
    found = evaluation.tournament.account
    for name in found.suspected_byes[:MOST_NAMES]:
        yield f"--bye {quote(name)}"
    for name, other in found.similar_names[:MOST_NAMES]:
        yield f"--merge {quote(f'{other}={name}')}"
    players = evaluation.tournament.players
    counts = Counter(player.name for player in players)
    for at, rows in choices(evaluation.matches).items():
        if any(at in m.namesakes or at in m.doubts for m in evaluation.matches):
            player = players[at]
            who = player.number if counts[player.name] > 1 and player.number else player.name
            for row, described in [*rows.items(), (0, t("tournament.pick.nobody"))]:
                yield f"--pick {quote(f'{who}={row}')}  {t.say(described)}"


def as_text(evaluation: Evaluation, t: Language) -> str:
    tournament, columns = evaluation.tournament, evaluation.evaluator.columns
    rows = [
        Row([player.name, *(column.text(result, t) for column in columns)], marks_text(result, t))
        for player, result in evaluation.rows()
    ]
    labels = [t("tournament.column.name"), *(column.label(t) for column in columns)]
    stored = [(player.name, result.stored) for player, result in evaluation.rows() if result.stored]

    ways, figures = summary.flag_ways(evaluation), figures_text(read_figures(tournament, t), t)

    def listed(key: str, lines: list[str]) -> list[str]:
        return [t(f"tournament.{key}"), *(f"- {line}" for line in lines)] if lines else []

    def paired(pairs: list[tuple[str, str]]) -> list[str]:
        return [t("input.placed", place=first, message=second) for first, second in pairs]

    parts = [
        [tournament.name, figures, *account(tournament, ways, t)],
        listed("read.warnings", file_warnings(tournament, ways, t)),
        listed("read.skipped", [t.problem(problem) for problem in tournament.skipped]),
        [summary.games_text(evaluation, t), *(note.text for note in summary.notes(evaluation, t))],
        listed("result.flags", list(_flags(evaluation, t))),
        [table_text(Table(t.say(evaluation.evaluator.caption), labels, rows), left=(0,))],
        listed("legend", paired(summary.legend(evaluation, t))),
        listed("column.stored", paired(stored)),
    ]
    return "\n\n".join("\n".join(filter(None, lines)) for lines in parts if lines)
