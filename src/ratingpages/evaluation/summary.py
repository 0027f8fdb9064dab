"""What was rated and what was assumed, in words that the page and the terminal share."""

from ratingpages.evaluation.evaluate import Evaluation
from ratingpages.evaluation.options import flag
from ratingpages.evaluation.tally import tally
from ratingpages.formats.account import count_games, games_line
from ratingpages.render.report import Note
from ratingpages.rules.period import Remark
from ratingpages.text.language import Language
from ratingpages.text.messages import Message, msg


def games_text(evaluation: Evaluation, t: Language) -> str:
    """The games found are the rated ones and the others, by reason. Empty without results."""
    if not evaluation.period:
        return ""
    reasons, one_sided = tally(evaluation.evaluator, evaluation.period)
    text = t.say(games_line(count_games(evaluation.tournament, reasons)))
    return t("tournament.tally.one_sided", tally=text, count=one_sided) if one_sided else text


def flag_ways(evaluation: Evaluation) -> dict[str, str]:
    """The flag of `rate` that settles each kind of guess."""
    own = [option.name for option in evaluation.evaluator.unset_options()]
    names = "encoding", "date_order", "column", *own
    return {name: flag(name) for name in names}


def notes(evaluation: Evaluation, t: Language) -> list[Note]:
    """Warnings first."""
    evaluator, counts = evaluation.evaluator, evaluation.marks()
    notices = evaluator.notices if evaluation.period else []
    found = [Note(t.say(message), warning) for message, warning in notices]
    if codes := [code for code in evaluator.assumptions if counts[code]]:
        assumed = [_counted(code, counts[code], t) for code in codes]
        found.append(Note(t("tournament.note.assumed", marks=assumed), warning=True))
    return sorted(found, key=lambda note: not note.warning)


def mark_label(mark: Remark) -> Message:
    label = msg(f"tournament.mark.{mark.code}.label")
    return label if mark.value is None else msg("input.placed", place=label, message=mark.value)


def mark_meaning(evaluation: Evaluation, code: str) -> Message:
    return msg(f"tournament.mark.{code}.meaning", **evaluation.evaluator.figures)


def _counted(code: str, count: int, t: Language) -> str:
    return t("tournament.marked", label=mark_label(Remark(code)), count=count)


def legend(evaluation: Evaluation, t: Language) -> list[tuple[str, str]]:
    """Each mark that occurs, and what it means."""
    return [
        (_counted(code, count, t), t.say(mark_meaning(evaluation, code)))
        for code, count in evaluation.marks().items()
    ]
