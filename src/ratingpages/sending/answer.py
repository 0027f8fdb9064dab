"""The sending page's requests. Each carries all input, and the list's state as its last file."""

from collections.abc import Sequence
from functools import partial
from typing import Any

from ratingpages.file_pages.request import Made, files_of, hints_of, step
from ratingpages.file_pages.view import choosing_html, read_html, refused_html
from ratingpages.forecast.figures import with_own_messages
from ratingpages.forecast.rating import forecast
from ratingpages.forecast.state import State, read_state
from ratingpages.formats.corrections import by_heading
from ratingpages.formats.model import Tournament
from ratingpages.formats.reader import read_tournament
from ratingpages.intake.account import days_text
from ratingpages.intake.corrected_file import superseded
from ratingpages.intake.given import File, Hints, Progress, read_results
from ratingpages.intake.tournament import Joined, join
from ratingpages.render import html
from ratingpages.render.html import tag
from ratingpages.sending import event_details, notices, view
from ratingpages.sending.clean_file import clean_csv, file_name
from ratingpages.sending.names import Match, listed_rows, match_names
from ratingpages.sending.typed import typed_tournament
from ratingpages.text.language import Language
from ratingpages.text.messages import InputError, Problem, msg

Payload = dict[str, Any]


def _with_list(read: list[Tournament], hints: Hints, state: State) -> Joined:
    return join(read, [listed_rows(state.players, read)], hints.corrections())


def _read(files: list[File], hints: Hints, state: State, progress: Progress) -> Joined:
    """Typing the event's name does not read the files again."""
    inputs, read = (files, hints, state), partial(read_results, files, hints, progress)
    return step("sent", inputs, lambda: _with_list(read(), hints, state))


def _hints(fields: Payload, made: Made, state: State, lang: str) -> Hints:
    """The list's byes and headings apply here too. Its column numbers may be for another layout."""
    settings = state.settings
    columns = by_heading(settings.columns)
    return hints_of(fields, made, lang)._replace(list_columns=columns, list_byes=settings.byes)


def _check_choices(tournament: Tournament, matches: Sequence[Match]) -> None:
    if any(match.must_choose for match in matches):
        raise InputError(Problem(msg("send.error.choose"), "names"))
    for game in tournament.games:
        if game.black is not None and matches[game.white].name == matches[game.black].name:
            names = {"name": matches[game.white].key, "other": matches[game.black].key}
            raise InputError(Problem(msg("send.error.met", **names), "names"))


def _result(
    tournament: Tournament, joined: Joined, matches: Sequence[Match], state: State, t: Language
) -> Payload:
    """The figures come from the clean file as the build will read it, not from the input."""
    csv = clean_csv(tournament, joined, matches, state, t)
    name = file_name(tournament, state.events)
    result = forecast(read_tournament(csv.encode(), name), state)
    warnings = [t.say(line) for line in notices.warnings(tournament, result, state)]
    if undecided := [match.key for match in matches if match.candidates]:
        warnings.append(t("send.warning.undecided", names=" · ".join(undecided)))
    parts = [tag("h2", t("send.changes.title"))]
    parts += [tag("p", line, class_="notice warning") for line in warnings]
    if result.changes:
        assumed = notices.assumptions(tournament, result, state)
        parts += [
            view.changes_html(result, state.settings, t),
            tag("h3", t("send.assumed.title")),
            tag("ul", (tag("li", t.say(line)) for line in assumed), class_="assumed"),
        ]
    played = {"days": days_text(tournament, t), "number": tournament.games_played}
    status = t("send.status.done", event=tournament.name, **played)
    return {"changes": html.join(parts), "csv": csv, "file_name": name, "status": status}


def answer(payload: Payload, t: Language, data: bytes | None, progress: Progress) -> Payload:
    """The input is `games` if they were typed, and else the files. It goes as far as it can."""
    t = with_own_messages(t)
    *files, state_file = files_of(payload, data or b"")
    state, fields, made = read_state(state_file.content), payload["fields"], payload["corrections"]
    result: Payload = {"errors": []}
    try:
        if "games" in payload:
            if not (typed_games := typed_tournament(payload["games"])):
                return result
            joined, name = _with_list([typed_games], Hints(), state), ""
        else:
            hints = _hints(fields, made, state, t.code)
            if old := step("superseded", files, lambda: superseded(files, hints)):
                return result | {"superseded": old}
            try:
                joined = _read(files, hints, state, progress)
            except InputError as error:
                result["read"] = refused_html(error, made, t)
                raise
            read = read_html(joined.tournament, files[0].name, made, t)
            result["read"] = html.join(choosing_html(joined.tournament, made, t), read)
            name = "" if payload["files"][0]["pasted"] else files[0].name
        tournament = joined.tournament
        found = event_details.found_details(tournament, name)
        result["found"] = {field: t.say(value or "") for field, value in found._asdict().items()}
        result["fields"] = event_details.open_fields(tournament)
        matches = match_names(joined, made.get(view.CHOICES, {}))
        result["names"] = view.names_html(matches, t)
        tournament = event_details.settled(tournament, found, fields)
        _check_choices(tournament, matches)
        return result | _result(tournament, joined, matches, state, t)
    except InputError as error:
        own = (*event_details.EventDetails._fields, "names", "games")
        for problem in error.problems:
            if problem.field in own:
                result["errors"].append({"field": problem.field, "text": t.say(problem.message)})
            else:
                field = "games" if "games" in payload else "file"
                result["errors"].append({"field": field, "text": t.problem(problem)})
        return result | {"status": t("send.status.blocked", problem=result["errors"][0]["text"])}
