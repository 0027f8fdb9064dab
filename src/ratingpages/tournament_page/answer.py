"""The tournament page's requests.

Each request carries all input, so its answer never depends on an earlier one. Steps whose input
is the same as last time are not repeated.
"""

from collections import Counter
from collections.abc import Sequence
from typing import Any, NamedTuple

from ratingpages.evaluation import export
from ratingpages.evaluation.evaluate import Evaluation, evaluate
from ratingpages.evaluation.evaluator import evaluators, likely_system
from ratingpages.evaluation.options import parse_options
from ratingpages.file_pages.request import files_of, hints_of, step
from ratingpages.file_pages.view import choosing_html, read_html, refused_html
from ratingpages.formats.containers.source import Legacy
from ratingpages.formats.garbage import collector_paused
from ratingpages.formats.model import Player, Tournament
from ratingpages.intake.corrected_file import is_same_event, signature, superseded
from ratingpages.intake.given import File, Hints, Progress, members_lists, read_results
from ratingpages.intake.tournament import Joined, join
from ratingpages.people.facts import Facts, parse_facts
from ratingpages.people.players_file import PlayersFile, read_players
from ratingpages.registry import all_systems
from ratingpages.render import html
from ratingpages.rules.games import KLimits
from ratingpages.text.language import Language
from ratingpages.text.messages import InputError
from ratingpages.tournament_page import view
from ratingpages.tournament_page.player_view import player_html

Payload = dict[str, Any]

_DOWNLOADS = {"results": export.results_csv, "stored": export.stored_csv}


class _Error(NamedTuple):
    field: str | None
    """The name of an input."""
    text: str
    player: int | None = None


class _Input(NamedTuple):
    """What the tournament is read from."""

    files: list[File]
    hints: Hints

    def read(self, progress: Progress) -> list[Tournament]:
        return step("files", self, lambda: read_results(*self, lambda s: progress(s / 2)))

    def joined(self, progress: Progress, tables: Sequence[PlayersFile] = ()) -> Joined:
        name, given = "matched" if tables else "joined", self.hints.corrections()
        return step(name, (self, tables), lambda: join(self.read(progress), tables, given))


def player_keys(players: Sequence[Player]) -> list[str]:
    """What edits are kept under, so that they still apply when a corrected file is opened."""
    counts = Counter(player.name for player in players)
    return [
        player.name if counts[player.name] == 1 else f"{player.name}\n{at}\n{player.rating}"
        for at, player in enumerate(players)
    ]


def _players_files(files: list[File], legacy: Legacy, k_limits: KLimits) -> list[PlayersFile]:
    def read() -> list[PlayersFile]:
        return [read_players(f.plain or f.content, f.name, legacy, k_limits) for f in files]

    return step("players", (files, legacy, k_limits), read)


def _edits(
    payload: Payload, players: Sequence[Player], system: str, t: Language, errors: list[_Error]
) -> dict[int, Facts]:
    edits: dict[int, Facts] = {}
    evaluator = evaluators()[system]
    for at, key in enumerate(player_keys(players)):
        if typed := payload["edits"].get(key):
            texts = {field: typed.get(field, "") for field in evaluator.fields}
            edits[at], problems = parse_facts(texts, k_limits=evaluator.k_limits)
            errors += [_Error(problem.field, t.say(problem.message), at) for problem in problems]
    return edits


def _evaluate(
    payload: Payload, source: _Input, others: list[File], t: Language, progress: Progress
) -> tuple[Evaluation, list[_Error]]:
    settings, made = payload["settings"], payload.get("corrections", {})

    def compute() -> tuple[Evaluation, list[_Error]]:
        joined = source.joined(progress)
        system = settings.get("system") or likely_system(joined.tournament, payload["systems"])
        if system not in payload["systems"]:
            system = payload["systems"][0]
        options, problems = parse_options(evaluators()[system].options, settings)
        errors = [_Error(problem.field, t.say(problem.message)) for problem in problems]
        try:
            tables = _players_files(others, source.hints.legacy, evaluators()[system].k_limits)
            joined = source.joined(progress, tables or ())
        except InputError as error:
            errors += [_Error("players", t.problem(problem)) for problem in error.problems]
        edits = _edits(payload, joined.tournament.players, system, t, errors)
        picked, keys = made.get("picks", {}), player_keys(joined.tournament.players)
        picks = {at: int(picked[key]) for at, key in enumerate(keys) if key in picked}
        progress(0.55)
        evaluation = evaluate(joined, system, options, picks, edits)
        return (evaluation.without_results() if errors else evaluation), errors

    inputs = source, others, settings, payload["edits"], made, payload["systems"]
    return step("evaluation", inputs, compute)


def _status(evaluation: Evaluation, errors: list[_Error], t: Language) -> str:
    if not errors:
        return t(
            "tournament.status.done",
            system=t(f"tournament.system.{evaluation.system}"),
            players=len(evaluation.tournament.players),
            games=evaluation.tournament.games_played,
        )
    field, _, player = errors[0]
    if player is None:
        return t("tournament.status.fix", place=t(f"tournament.form.{field}"))
    name = evaluation.tournament.players[player].name
    cell = t("tournament.status.cell", name=name, field=t(f"tournament.column.{field}"))
    return t("tournament.status.fix", place=cell)


def _still_fitting(
    earlier: Payload, source: _Input, lang: str, progress: Progress
) -> Payload | None:
    """The earlier fields and corrections that apply, if the files are of the earlier event."""
    fields, made = earlier["typed"]["fields"], earlier["typed"]["corrections"]

    def attempt(own: Payload, chosen: Payload) -> Tournament | None:
        try:
            return _Input(source.files, hints_of(own, chosen, lang)).joined(progress).tournament
        except InputError:
            return None

    # A corrected file may have been saved as Unicode, or may no longer have what was corrected.
    choices: list[Payload] = [made, {}] if made else [{}]
    for corrections in choices:
        if fields.get("encoding"):
            unset = attempt(fields | {"encoding": ""}, corrections)
            if unset and (unset.encoding or "utf").lower().startswith("utf"):
                fields = fields | {"encoding": ""}
        tournament = attempt(fields, corrections)
        if tournament and is_same_event(earlier["event"], tournament):
            return {"fields": fields, "corrections": corrections}
    return None


@collector_paused()
def answer(payload: Payload, t: Language, data: bytes | None, progress: Progress) -> Payload:
    """`want` is "table", "players" for the opened ones alone, or the name of a download.

    The first `result_files` of the files are the tournament's. In place of a table, the answer may
    be `players_files`, `superseded` or `same_event`: the page then changes its input to suit, and
    asks again.
    """
    files, count = files_of(payload, data or b""), payload.get("result_files", 1)
    made = payload.get("corrections", {})
    source = _Input(files[:count], hints_of(payload["settings"], made, t.code))
    if lists := step("lists", source.files, lambda: members_lists(source.files)):
        return {"players_files": lists}
    if old := step("superseded", source.files, lambda: superseded(*source)):
        return {"superseded": old}
    earlier = payload.get("earlier")
    if earlier and (kept := _still_fitting(earlier, source, t.code, progress)):
        return {"same_event": kept}
    try:
        evaluation, errors = _evaluate(payload, source, files[count:], t, progress)
    except InputError as error:
        return {
            "errors": [_Error("file", t.problem(own))._asdict() for own in error.problems],
            "status": t("tournament.status.unread"),
            "refused": refused_html(error, made, t),
        }
    tournament, want = evaluation.tournament, payload["want"]
    result: Payload = {"errors": [e._asdict() for e in errors]}
    if want in _DOWNLOADS:
        return result if errors else result | {"csv": _DOWNLOADS[want](evaluation, t)}

    keys = player_keys(tournament.players)
    has_calculators = all_systems()[evaluation.system].section in payload["sections"]
    root = payload["root"] if has_calculators else None
    opened = set(payload["opened"])
    result["opened"] = [
        (at, player_html(evaluation, at, t, root)) for at, key in enumerate(keys) if key in opened
    ]
    if want == "players":
        return result
    progress(0.85)
    unset = evaluation.evaluator.unset_options()
    ways = {option.name: t("tournament.quoted", name=t(option.label)) for option in unset}
    title = files[0].name + (f" +{count - 1}" if count > 1 else "")
    shown = tournament, made, ways
    return result | {
        "status": _status(evaluation, errors, t),
        "system": evaluation.system,
        "read": step("read", shown, lambda: read_html(tournament, title, made, t, ways)),
        "refused": choosing_html(tournament, made, t),
        "event": step("event", source, lambda: signature(source.joined(progress).tournament)),
        "picks": html.join(view.picks_html(evaluation, keys, made.get("picks", {}), t)),
        "notes": view.notes_html(evaluation, t),
        "caption": t.say(evaluation.evaluator.caption),
        "head": view.head_html(evaluation, t),
        "keys": keys,
        "rows": view.rows_html(evaluation, t),
        "legend": view.legend_html(evaluation, t),
        "stored": any(own.stored for own in evaluation.results),
    }
