"""The tournament page's requests.

Each request carries all input, so its answer never depends on an earlier one. Steps whose input
is the same as last time are not repeated.
"""

from collections import Counter
from collections.abc import Callable, Sequence
from typing import Any, NamedTuple, TypeVar

from ratingpages.evaluation import export, view
from ratingpages.evaluation.evaluate import Evaluation, evaluate
from ratingpages.evaluation.facts import Facts, parse_facts
from ratingpages.evaluation.matching import Matches, match_players
from ratingpages.evaluation.model import Detail, Entry
from ratingpages.evaluation.options import parse_options
from ratingpages.evaluation.players_file import PlayersFile, read_players
from ratingpages.evaluation.systems import SYSTEMS, likely_system
from ratingpages.formats.model import Player, Tournament
from ratingpages.formats.reader import read_tournament
from ratingpages.text.language import Language
from ratingpages.text.messages import InputError, Problem

T = TypeVar("T")
Payload = dict[str, Any]
Progress = Callable[[float], None]

_DOWNLOADS = {"results": export.results_csv, "stored": export.stored_csv}
_last: dict[str, tuple[object, Any]] = {}


def _step(name: str, inputs: object, compute: Callable[[], T]) -> T:
    if name not in _last or _last[name][0] != inputs:
        _last.pop(name, None)
        _last[name] = inputs, compute()
    result: T = _last[name][1]
    return result


class _Error(NamedTuple):
    field: str | None
    """The name of an input, or None for the evaluation as a whole."""
    text: str
    player: int | None = None


def _files(payload: Payload, data: bytes) -> list[tuple[bytes | str, str]]:
    """The tournament, then the players files. Their bytes come one after another."""
    files: list[tuple[bytes | str, str]] = []
    start = 0
    for file in payload["files"]:
        content = data[start : (start := start + file["size"])]
        files.append((content.decode() if file["pasted"] else content, file["name"]))
    return files


def player_keys(players: Sequence[Player]) -> list[str]:
    """What edits are kept under, so that they still apply when a corrected file is opened."""
    counts = Counter(player.name for player in players)
    return [
        player.name if counts[player.name] == 1 else f"{player.name}\n{at}\n{player.rating}"
        for at, player in enumerate(players)
    ]


def _matches(
    tournament: Tournament, source: object, files: list[tuple[bytes | str, str]], t: Language
) -> list[Matches]:
    def read() -> list[PlayersFile]:
        return [read_players(*file, lang=t.code) for file in files]

    lists = _step("players", (files, t.code), read)
    return _step(
        "matches",
        (source, files),
        lambda: [match_players(tournament.players, listed) for listed in lists],
    )


def _edits(
    payload: Payload, players: Sequence[Player], system: str, t: Language, errors: list[_Error]
) -> dict[int, Facts]:
    edits = {}
    for at, key in enumerate(player_keys(players)):
        if typed := payload["edits"].get(key):
            edits[at], problems = parse_facts({f: typed.get(f, "") for f in SYSTEMS[system].fields})
            errors += [_Error(problem.field, t.say(problem.message), at) for problem in problems]
    return edits


def _without_results(evaluation: Evaluation) -> Evaluation:
    """The players and what is known of them, so that an entry can be corrected."""
    k_is_input = "k" in SYSTEMS[evaluation.system].fields
    entries = [
        Entry(entry.rating, entry.index, entry.age, entry.k if k_is_input else None)
        for entry in evaluation.rated.entries
    ]
    rated = evaluation.rated._replace(entries=entries, detail=lambda at: Detail([]), notes=[])
    return evaluation._replace(rated=rated)


def _evaluate(
    payload: Payload, data: bytes, t: Language, progress: Progress
) -> tuple[Evaluation, list[_Error]]:
    settings = payload["settings"]
    (content, name), *others = _files(payload, data)
    reading: Payload = {
        option: settings.get(option) or None for option in ("encoding", "date_order")
    }
    source = content, name, reading, t.code

    def read() -> Tournament:
        return read_tournament(
            content, name, lang=t.code, progress=lambda s: progress(s / 2), **reading
        )

    tournament = _step("tournament", source, read)

    def compute() -> tuple[Evaluation, list[_Error]]:
        system = settings.get("system") or likely_system(tournament)
        if system not in payload["systems"]:
            system = payload["systems"][0]
        options, problems = parse_options({o: settings.get(o) for o in SYSTEMS[system].options})
        errors = [_Error(problem.field, t.say(problem.message)) for problem in problems]
        edits = _edits(payload, tournament.players, system, t, errors)
        try:
            matches = _matches(tournament, source, others, t)
        except InputError as error:
            matches = []
            errors += _file_errors("players", error.problems, t)
        evaluation = evaluate(
            tournament, system, options, matches, edits, lambda s: progress(0.55 + s * 0.3)
        )
        if not errors:
            errors = [_Error(None, t.problem(problem)) for problem in evaluation.rated.problems]
        return (_without_results(evaluation) if errors else evaluation), errors

    inputs = source, others, settings, payload["edits"], payload["systems"]
    return _step("evaluation", inputs, compute)


def _file_errors(field: str, problems: Sequence[Problem], t: Language) -> list[_Error]:
    return [_Error(field, t.problem(problem)) for problem in problems]


def _status(evaluation: Evaluation, errors: list[_Error], t: Language) -> str:
    if not errors:
        return t(
            "tournament.status.done",
            system=t(f"tournament.system.{evaluation.system}"),
            players=len(evaluation.tournament.players),
            games=evaluation.tournament.games_played,
        )
    field, text, player = errors[0]
    if field is None:
        return text
    if player is None:
        return t("tournament.status.fix", place=t(f"tournament.form.{field}"))
    name = evaluation.tournament.players[player].name
    cell = t("tournament.status.cell", name=name, field=t(f"tournament.column.{field}"))
    return t("tournament.status.fix", place=cell)


def answer(payload: Payload, t: Language, data: bytes | None, progress: Progress) -> Payload:
    """`want` is "table", "players" for the opened ones alone, or the name of a download."""
    try:
        evaluation, errors = _evaluate(payload, data or b"", t, progress)
    except InputError as error:
        unread = [e._asdict() for e in _file_errors("file", error.problems, t)]
        return {"errors": unread, "status": t("tournament.status.unread")}
    tournament, want = evaluation.tournament, payload["want"]
    result: Payload = {"errors": [e._asdict() for e in errors]}
    if want in _DOWNLOADS:
        return result if errors else result | {"csv": _DOWNLOADS[want](evaluation, t)}

    keys = player_keys(tournament.players)
    root = (
        payload["root"] if SYSTEMS[evaluation.system].calculators in payload["sections"] else None
    )
    opened = set(payload["opened"])
    result["opened"] = [
        (at, view.player_html(evaluation, at, t, root))
        for at, key in enumerate(keys)
        if key in opened
    ]
    if want == "players":
        return result
    progress(0.85)
    return result | {
        "status": _status(evaluation, errors, t),
        "system": evaluation.system,
        "read": view.read_html(tournament, payload["files"][0]["name"], t),
        "notes": view.notes_html(evaluation, t),
        "caption": t.say(evaluation.rated.rules),
        "head": view.head_html(evaluation, t),
        "keys": keys,
        "rows": view.rows_html(evaluation, t),
        "legend": view.legend_html(evaluation, t),
        "stored": any(entry.stored for entry in evaluation.rated.entries),
    }
