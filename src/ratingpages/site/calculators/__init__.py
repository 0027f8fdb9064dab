"""The calculators' pages: a form and a worked example, both made from the tool's declaration."""

from functools import partial
from itertools import groupby

from ratingpages.registry import by_section
from ratingpages.render.controls import button, details
from ratingpages.render.html import Content, Html, tag
from ratingpages.site import runtime
from ratingpages.site.calculators.fields import control, recent_panel, row_template
from ratingpages.site.context import Place
from ratingpages.site.embedding import embeddable
from ratingpages.site.sections import section_of, table_page
from ratingpages.site.system_pages import system_pages
from ratingpages.tools import registry
from ratingpages.tools.answer import result_html
from ratingpages.tools.tool import Tool


def _picker(tool: Tool, place: Place) -> Html | None:
    picker = system_pages()[section_of(tool.page)].pickers.get(tool.name)
    return picker(place) if picker else None


def _form(tool: Tool, place: Place) -> Html:
    t = place.t
    parts: list[Content] = []
    for group, fields in groupby(tool.fields, lambda field: field.group):
        controls = (control(field, tool.example.get(field.name, ""), t) for field in fields)
        grid = tag("div", controls, class_="fields")
        parts.append(details(t(f"form.group.{group}"), grid) if group else grid)
    top = tag(
        "div",
        tag("p", t("form.example"), class_="hint example-note"),
        button(t("form.clear"), "clear"),
        button(t("form.undo"), "undo", hidden=True),
        class_="form-top",
    )
    return tag(
        "form", top, _picker(tool, place), parts, recent_panel(t), class_="card", autocomplete="off"
    )


def _result(tool: Tool, place: Place) -> Html:
    t = place.t
    example = result_html(tool, tool.example, registry.run(tool.name, tool.example, t), t)
    return tag(
        "section",
        tag("h2", t("form.example_result"), id="result-heading"),
        tag("div", example, class_="report"),
        tag(
            "div",
            button(t("form.copy_text"), "copy-text"),
            button(t("form.copy_link"), "copy-link"),
            button(t("form.print"), "print"),
            class_="actions screen-only",
        ),
        tag("textarea", aria_label=t("form.copy_by_hand"), readonly=True, hidden=True, rows=6),
        class_="card result",
        aria_labelledby="result-heading",
    )


def _calculator(tool: Tool, place: Place) -> Html:
    place.need("calculator.css", "calculator.js")
    place.wide = True
    texts = ("result", "waiting", "failed", "copied")
    summary = tag("p", class_="summary", role="status")
    system = by_section()[section_of(tool.page)]
    return tag(
        "div",
        runtime.status(place, table_page(system.section), systems=[system.name]),
        tag("div", _form(tool, place), summary, class_="entry screen-only"),
        _result(tool, place),
        row_template(place.t),
        class_="calculator",
        data_tool=tool.name,
        data_state="example",
        **{f"data_{key}": place.t(f"form.{key}") for key in texts},
    )


def macros(place: Place) -> dict[str, object]:
    def calculator(name: str, title: str) -> Html:
        return embeddable(place, title, partial(_calculator, registry.find_tool(name)))

    return {"calculator": calculator}
