"""`ratingpages tune`: which starts and K would have predicted a list's games best."""

import argparse
import json
from collections.abc import Mapping

from ratingpages.cli.lists import folder_argument, lists_in
from ratingpages.lists.model import RatingList
from ratingpages.lists.rating.tuning import LEAST_GAMES, Trial, Tuning, tune
from ratingpages.render.report import Row, Table
from ratingpages.render.report_text import table_text
from ratingpages.text.language import Language, language
from ratingpages.text.messages import Message, msg

_TRIALS_SHOWN = 6


def arguments(parser: argparse.ArgumentParser) -> None:
    folder_argument(parser)
    parser.add_argument("--json", action="store_true", help="print JSON, with every trial")


def _toml(value: object) -> str:
    if isinstance(value, list):
        return f"[{', '.join(map(_toml, value))}]"
    return f"{{ {', '.join(_lines(value))} }}" if isinstance(value, dict) else json.dumps(value)


def _lines(settings: Mapping[str, object]) -> list[str]:
    return [f"{name} = {_toml(value)}" for name, value in settings.items()]


def _tuned(rated: RatingList) -> Tuning | Message:
    """A message says why the list cannot be tuned."""
    if rated.rated_games < LEAST_GAMES:
        return msg("tune.too_few", games=rated.rated_games, least=LEAST_GAMES)
    return tune(rated) or msg("tune.fixed", system=rated.settings.system.name)


def _text(tuning: Tuning, t: Language) -> str:
    def row(trial: Trial) -> Row:
        losses = [t.number(loss, 4) for loss in (trial.earlier, trial.later, trial.overall)]
        return Row(losses, "; ".join(_lines(trial.settings)) or t("tune.present"))

    best = tuning.trials[0]
    rows = [row(trial) for trial in (tuning.present, *tuning.trials[:_TRIALS_SHOWN])]
    caption = t(
        "tune.caption", earlier=tuning.chosen_on, later=tuning.judged_on, tried=len(tuning.trials)
    )
    columns = [t(f"tune.{name}") for name in ("earlier", "later", "overall")]
    table = table_text(Table(caption, columns, rows))
    if not tuning.matters:
        return f"{table}\n\n{t('tune.keep')}"
    advice = t("tune.change", gain=t.number(tuning.present.later - best.later, 4))
    return "\n".join([table, "", advice, "", *_lines(best.settings)])


def _json(tuning: Tuning) -> dict[str, object]:
    return tuning._asdict() | {
        "present": tuning.present._asdict(),
        "trials": [trial._asdict() for trial in tuning.trials],
        "lines": _lines(tuning.trials[0].settings) if tuning.matters else [],
    }


def run(args: argparse.Namespace) -> None:
    t = language(args.lang)
    results = {rated.id: _tuned(rated) for rated in lists_in(args.folder, t)}
    if args.json:
        data = {
            name: _json(result) if isinstance(result, Tuning) else {"skipped": t.say(result)}
            for name, result in results.items()
        }
        print(json.dumps(data, ensure_ascii=False, indent=2))
        return
    for name, result in results.items():
        print(f"{name}\n{_text(result, t) if isinstance(result, Tuning) else t.say(result)}\n")
