"""The tournament page's form, and the empty frame that its script fills with the result."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from functools import partial
from pathlib import Path

from ratingpages.evaluation.evaluator import all_options, evaluators
from ratingpages.evaluation.options import Option
from ratingpages.registry import all_systems
from ratingpages.render.controls import button, card, details, error_line, radios, text_box
from ratingpages.render.html import Content, Html, escape, join, tag
from ratingpages.site import runtime
from ratingpages.site.context import Place
from ratingpages.site.sections import table_page
from ratingpages.site.tournament.file_card import (
    file_attributes,
    file_card,
    file_picker,
    file_template,
    form_field,
    paste_box,
)
from ratingpages.text.language import Language


def _only_under(systems: Collection[str], shown: str) -> dict[str, object]:
    """The attributes of an element that the script hides under the other systems."""
    return {"data_systems": " ".join(systems), "hidden": shown not in systems}


def _choices(t: Language, by_system: Mapping[str, Option], shown: str) -> Iterator[Html]:
    yield tag("option", t(next(iter(by_system.values())).unset), value="")
    labels = {value: key for own in by_system.values() for value, key in own.choices.items()}
    for value, label in labels.items():
        systems = [name for name, own in by_system.items() if value in own.choices]
        yield tag("option", t(label), value=value, **_only_under(systems, shown))


def _option(t: Language, by_system: Mapping[str, Option], shown: str) -> Html:
    """Systems that share an option share its field, each with its own label and choices."""
    option, outer = next(iter(by_system.values())), _only_under(by_system, shown)
    label: Content = t(option.label)
    if any(other.label != option.label for other in by_system.values()):
        label = [
            tag("span", t(variant.label), **_only_under([name], shown))
            for name, variant in by_system.items()
        ]
    if option.choices:
        choices = _choices(t, by_system, shown)
        return form_field(option.name, label, partial(tag, "select", choices), outer)
    box = {"inputmode": option.inputmode, "placeholder": t(option.unset)}
    return form_field(option.name, label, text_box, outer, **box)


def _rules_card(t: Language, systems: Sequence[str]) -> Html:
    def say(key: str) -> str:
        return t(f"tournament.form.{key}")

    names = {code: t(f"tournament.system.{code}") for code in systems}
    options = (_option(t, by_system, systems[0]) for by_system in all_options(systems).values())
    choose = file_picker("players", say("players_choose"), "button")
    remembered = button(say("remembered"), "remembered", hidden=True)
    players = details(
        say("players"),
        tag("p", say("players_hint"), class_="hint"),
        tag("div", choose, remembered, class_="actions"),
        tag("ul", class_="files", data_part="players", data_collects=True),
        error_line("players"),
        paste_box("players_text", say("players_text"), say("players_pasted")),
        data_part="players-drop",
    )
    fields = tag("div", options, class_="fields")
    return card(say("system"), radios("system", names, systems[0]), fields, players)


def _filtered(t: Language) -> Html:
    """A sentence with gaps that the script fills. It is printed too."""
    sentence = escape(t("tournament.result.filtered", typed="\0typed", shown="\0count"))
    for gap in ("typed", "count"):
        sentence = sentence.replace(f"\0{gap}", tag("span", **{f"data_{gap}": True}))
    return Html(sentence)


def _result(t: Language) -> Html:
    def say(key: str) -> str:
        return t(f"tournament.result.{key}")

    downloads = (
        button(say(label), data_download=name, data_file=say(f"file_{name}"))
        for name, label in (("results", "csv"), ("stored", "stored_csv"))
    )
    return tag(
        "section",
        tag("div", data_part="read"),
        tag(
            "p",
            tag("span", say("earlier")),
            button(say("bring_back"), "bring-back"),
            data_part="earlier",
            class_="notice offer screen-only",
            hidden=True,
        ),
        tag("div", data_part="notes"),
        tag("div", data_part="picks"),
        tag(
            "div",
            text_box(type="search", name="find", aria_label=say("find"), placeholder=say("find")),
            downloads,
            button(say("print"), "print"),
            button(say("reset"), "reset", hidden=True),
            button(say("redo"), "redo", hidden=True),
            class_="actions screen-only",
        ),
        tag("p", say("hint"), class_="hint screen-only"),
        tag("p", _filtered(t), data_part="filtered", hidden=True),
        tag("div", data_part="table", class_="scroll"),
        tag("p", say("nobody"), data_part="nobody", hidden=True),
        button(say("more"), "more", style="button screen-only", hidden=True),
        tag("div", data_part="legend"),
        data_part="result",
        hidden=True,
    )


def _editor(t: Language, field: str, keyboard: str) -> Html:
    control = text_box(keyboard, data_edit=field)
    return tag(
        "div",
        tag("label", tag("span", t(f"tournament.column.{field}")), control),
        tag("p", t(f"tournament.edit.{field}"), class_="hint"),
        class_=f"field {field}",
    )


def _templates(t: Language, systems: Sequence[str]) -> Html:
    example = (Path(__file__).parent / "example.csv").read_text(encoding="utf-8")
    contents = {
        "example": tag("pre", t("tournament.example.name"), "\n", example),
        "cell": text_box("numeric"),
    }
    for code in systems:
        fields, keyboards = evaluators()[code].fields, evaluators()[code].keyboards
        editors = (_editor(t, field, keyboards.get(field, "numeric")) for field in fields)
        parts = tag("div", editors, class_="fields"), tag("div", data_part="games")
        cell = tag("td", tag("div", parts, class_="opened"))
        contents[code] = tag("tr", cell, class_="remark")
    return join(tag("template", content, data_name=name) for name, content in contents.items())


def widget(place: Place) -> Html:
    t, sections = place.t, place.site.settings.systems
    records = (all_systems()[name] for name in evaluators())
    systems = [system.name for system in records if system.section in sections or system.default]
    place.need(
        "sortable.css",
        "tournament.css",
        "tournament-reading.css",
        "tournament-table.css",
        "tournament.js",
    )
    place.wide = True
    example = button(t("tournament.form.example"), "example")
    files = file_card(t, example, refused=tag("div", data_part="refused"))
    return tag(
        "div",
        tag("form", files, _rules_card(t, systems), class_="screen-only", autocomplete="off"),
        runtime.status(place, table_page(all_systems()[systems[0]].section), "tournament"),
        tag(
            "div",
            tag("p", role="status", data_part="status"),
            tag("progress", aria_label=t("tournament.status.working"), hidden=True),
            class_="status screen-only",
        ),
        _result(t),
        file_template(t),
        _templates(t, systems),
        class_="tournament",
        data_system=systems[0],
        data_root=place.link(""),
        data_sections=" ".join(sections),
        **file_attributes(t),
        data_not_kept=t("tournament.form.not_kept"),
        data_unread=t("tournament.status.unread"),
        data_working=t("tournament.status.working"),
    )
