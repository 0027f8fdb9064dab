"""What a calculator's page asks of Python, and what it gets back."""

from collections.abc import Callable, Mapping
from contextlib import suppress
from typing import Any

from ratingpages.render.html import Html, join, tag
from ratingpages.render.report import Report
from ratingpages.render.report_html import report_html
from ratingpages.render.report_text import figures_text, report_text
from ratingpages.text.language import Language
from ratingpages.text.messages import InputError, Problem
from ratingpages.tools.game_lists import game_cells, read_result
from ratingpages.tools.game_paste import Reading
from ratingpages.tools.game_text import spell_result
from ratingpages.tools.registry import find_tool, run
from ratingpages.tools.tool import (
    LISTS,
    MOST_CHARACTERS,
    Field,
    Tool,
    Unfilled,
    game_texts,
    is_blank,
)


def rows_of(reading: Reading) -> list[dict[str, str]]:
    """Games as the form's rows hold them. A result that no button has stays in the text box."""
    rows = []
    for opponent, text in reading.games:
        try:
            rows.append({"opponent": opponent, "result": spell_result(*read_result(text))})
        except InputError:
            rows.append({"opponent": f"{opponent}:{text}", "result": ""})
    return rows


def _shown(reading: Reading, t: Language) -> dict[str, object]:
    other = reading.other and _shown(reading.other, t) | {"label": t("calc.paste.reread")}
    remark = " ".join(map(t.say, reading.remarks))
    return {"rows": rows_of(reading), "remark": remark, "other": other}


def _understood(tool: Tool, fields: Mapping[str, object], t: Language) -> dict[str, object]:
    """For the controls that cannot show text as it came: its meaning, in their own terms."""
    shown: dict[str, object] = {}
    for field in tool.fields:
        value = fields.get(field.name)
        if is_blank(value) or (isinstance(value, str) and len(value) > MOST_CHARACTERS):
            continue
        with suppress(InputError):
            if field.control == "choice":
                shown[field.name] = _choice(field, value)
            readings = [
                None if text is None else _shown(game_cells(text, field.style), t)
                for text in game_texts(field, value)
            ]
            if any(readings):
                shown[field.name] = readings[0] if field.control == "games" else readings
    return shown


def _choice(field: Field, value: object) -> str:
    choice = field.read(str(value))
    return f"{choice:g}" if isinstance(choice, float) else str(choice).lower()


def _inputs_text(tool: Tool, fields: Mapping[str, object], t: Language) -> str:
    """The single values. The games stand in the report's tables."""
    parts = []
    for field in tool.fields:
        value = fields.get(field.name)
        if field.control not in LISTS and not is_blank(value):
            text = str(value).strip()
            if field.choices:
                text = t(f"form.choice.{_choice(field, value)}")
            parts.append(t("input.placed", place=t(f"form.label.{field.label}"), message=text))
    return " · ".join(parts)


def result_html(tool: Tool, fields: Mapping[str, object], report: Report, t: Language) -> Html:
    return join(tag("p", _inputs_text(tool, fields, t), class_="inputs"), report_html(report))


def _problem(problem: Problem, t: Language) -> dict[str, object]:
    return {
        "field": problem.field,
        "event": problem.event,
        "row": problem.row,
        "text": t.say(problem.message),
        "missing": isinstance(problem, Unfilled),
    }


def _summary(tool: Tool, problem: Problem, t: Language) -> str:
    labels = {field.name: t(f"form.label.{field.label}") for field in tool.fields}
    return t.problem(problem._replace(field=labels.get(problem.field or "")))


def answer(
    payload: dict[str, Any], t: Language, data: bytes | None, progress: Callable[[float], None]
) -> dict[str, object]:
    """`payload` has `tool` and `fields`, and `as_text` to get the result for the clipboard."""
    tool, fields = find_tool(payload["tool"]), payload["fields"]
    reply: dict[str, object] = {"understood": _understood(tool, fields, t)}
    try:
        report = run(tool.name, fields, t)
    except InputError as error:
        summary = _summary(tool, error.problems[0], t)
        return reply | {
            "html": tag("p", summary, class_="notice"),
            "summary": summary,
            "problems": [_problem(problem, t) for problem in error.problems],
        }
    if payload.get("as_text"):
        return {"text": f"{_inputs_text(tool, fields, t)}\n\n{report_text(report, t)}".strip()}
    main = report.figures[0]
    summary = figures_text([main], t)
    if main.value is None and report.reason:
        _, summary = report.reason
    return reply | {
        "html": result_html(tool, fields, report, t),
        "summary": summary,
        "problems": [],
    }
