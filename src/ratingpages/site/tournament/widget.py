"""The tournament page's form, and the empty frame that its script fills with the result."""

from collections.abc import Mapping, Sequence
from pathlib import Path

from ratingpages.evaluation.options import RATING_KINDS
from ratingpages.evaluation.systems import SYSTEMS
from ratingpages.formats.notes import MAX_PLAYERS
from ratingpages.formats.source import MAX_BYTES, MAX_MEGABYTES
from ratingpages.render.html import Content, Html, join, tag
from ratingpages.rules.fide.editions import TimeControl
from ratingpages.site import runtime
from ratingpages.site.context import Place
from ratingpages.text.dates import ORDERS
from ratingpages.text.language import Language

_ENCODINGS = {
    "utf-8": "UTF-8",
    "utf-16": "UTF-16",
    "cp1252": "Windows-1252 (ä, é, ñ)",
    "cp1250": "Windows-1250 (ą, ł, č)",
    "iso-8859-2": "ISO 8859-2 (ą, ł, č)",
    "cp1251": "Windows-1251 (д, ж, я)",
    "cp850": "DOS 850 (ä, é, ñ)",
    "gb18030": "GB 18030 (简体)",
    "big5": "Big5 (繁體)",
}
_TYPED = {"autocomplete": "off", "autocapitalize": "off", "spellcheck": "false"}


def _button(label: str, action: str, *, style: str = "button", hidden: bool = False) -> Html:
    return tag("button", label, type="button", class_=style, data_action=action, hidden=hidden)


def _error(name: str) -> Html:
    return tag("p", class_="error", id=f"{name}-error")


def _field(name: str, label: Content, kind: str, *content: Content, **attributes: object) -> Html:
    """An option shows only under the systems that have it."""
    systems = " ".join(code for code, system in SYSTEMS.items() if name in system.options)
    control = tag(kind, content, id=name, name=name, aria_describedby=f"{name}-error", **attributes)
    parts = tag("label", label, for_=name), control, _error(name)
    return tag("div", parts, class_="field", data_systems=systems or None)


def _select(t: Language, name: str, unset: str, choices: Mapping[str, str]) -> Html:
    labels = {"": t(f"tournament.form.{unset}"), **choices}
    options = (tag("option", label, value=value) for value, label in labels.items())
    return _field(name, t(f"tournament.form.{name}"), "select", options)


def _picker(name: str, label: str, style: str) -> Html:
    """The label is the button. The input itself stays within reach of the keyboard."""
    control = tag(
        "input",
        type="file",
        name=name,
        class_="visually-hidden",
        multiple=name == "players",
        aria_describedby=f"{name}-error",
    )
    return tag("label", control, label, class_=style)


def _textarea(name: str, label: str, pasted: str) -> Html:
    return _field(name, label, "textarea", rows=6, wrap="off", data_name=pasted, **_TYPED)


def _file_card(t: Language) -> Html:
    def say(key: str, **values: object) -> str:
        return t(f"tournament.form.{key}", **values)

    return tag(
        "fieldset",
        tag("legend", say("file")),
        tag(
            "div",
            _picker("file", say("choose"), "button primary"),
            tag("span", say("drop"), class_="drop-hint"),
            _button(say("example"), "example"),
            class_="drop",
        ),
        tag("ul", class_="files", data_part="file"),
        _error("file"),
        tag("p", say("formats", megabytes=MAX_MEGABYTES, players=MAX_PLAYERS), class_="hint"),
        tag("details", tag("summary", say("paste")), _textarea("text", say("text"), say("pasted"))),
        tag(
            "details",
            tag("summary", say("reading")),
            tag(
                "div",
                _select(t, "encoding", "automatic", _ENCODINGS),
                _select(t, "date_order", "automatic", {order: say(order) for order in ORDERS}),
                class_="fields",
            ),
        ),
        class_="card",
    )


def _rules_card(t: Language, systems: Sequence[str]) -> Html:
    def say(key: str) -> str:
        return t(f"tournament.form.{key}")

    radios = (
        tag(
            "label",
            tag("input", type="radio", name="system", value=code, checked=code == systems[0]),
            t(f"tournament.system.{code}"),
        )
        for code in systems
    )
    day = (
        tag("span", say("first_day"), data_systems="fide"),
        tag("span", say("last_day"), data_systems="dwz"),
    )
    controls = {control.value: t(f"tournament.time_control.{control}") for control in TimeControl}
    options = (
        _field("date", day, "input", type="text", placeholder=say("from_file"), **_TYPED),
        _select(t, "time_control", "from_file", controls),
        _field(
            "k",
            say("k"),
            "input",
            type="text",
            inputmode="numeric",
            placeholder=say("k_placeholder"),
            **_TYPED,
        ),
        _select(t, "ratings", "automatic", {kind: say(f"ratings_{kind}") for kind in RATING_KINDS}),
    )
    players = tag(
        "details",
        tag("summary", say("players")),
        tag("p", say("players_hint"), class_="hint"),
        tag(
            "div",
            _picker("players", say("players_choose"), "button"),
            _button(say("remembered"), "remembered", hidden=True),
            class_="actions",
        ),
        tag("ul", class_="files", data_part="players"),
        _error("players"),
        _textarea("players_text", say("players_text"), say("players_pasted")),
        data_part="players-drop",
    )
    return tag(
        "fieldset",
        tag("legend", say("system")),
        tag("div", radios, class_="choices"),
        tag("div", options, class_="fields"),
        players,
        class_="card",
    )


def _result(t: Language) -> Html:
    def say(key: str) -> str:
        return t(f"tournament.result.{key}")

    downloads = (
        tag(
            "button",
            say(label),
            type="button",
            class_="button",
            data_download=name,
            data_file=say(f"file_{name}"),
        )
        for name, label in (("results", "csv"), ("stored", "stored_csv"))
    )
    return tag(
        "section",
        tag("div", data_part="read"),
        tag("div", data_part="notes"),
        tag(
            "div",
            tag(
                "input", type="search", name="find", aria_label=say("find"), placeholder=say("find")
            ),
            downloads,
            _button(say("print"), "print"),
            _button(say("reset"), "reset", hidden=True),
            class_="actions screen-only",
        ),
        tag("p", say("hint"), class_="hint screen-only"),
        tag("div", data_part="table", class_="scroll"),
        tag("p", say("nobody"), data_part="nobody", hidden=True),
        _button(say("more"), "more", style="button screen-only", hidden=True),
        tag("div", data_part="legend"),
        data_part="result",
        hidden=True,
    )


def _editor(t: Language, field: str) -> Html:
    control = tag(
        "input",
        type="text",
        data_edit=field,
        inputmode=None if field == "stored" else "numeric",
        **_TYPED,
    )
    return tag(
        "div",
        tag("label", tag("span", t(f"tournament.column.{field}")), control),
        tag("p", t(f"tournament.edit.{field}"), class_="hint"),
        class_=f"field {field}",
    )


def _templates(t: Language, systems: Sequence[str]) -> Html:
    remove = tag("button", t("tournament.form.remove"), type="button", class_="button")
    example = (Path(__file__).parent / "example.csv").read_text(encoding="utf-8")
    contents = {
        "file": tag("li", tag("span"), remove),
        "example": tag("pre", t("tournament.example.name"), "\n", example),
        "cell": tag("input", type="text", inputmode="numeric", **_TYPED),
    }
    for code in systems:
        editors = tag("div", (_editor(t, field) for field in SYSTEMS[code].fields), class_="fields")
        cell = tag("td", tag("div", editors, tag("div", data_part="games"), class_="opened"))
        contents[code] = tag("tr", cell, class_="remark")
    return join(tag("template", content, data_name=name) for name, content in contents.items())


def widget(place: Place) -> Html:
    t, sections = place.t, place.site.settings.systems
    systems = [code for code in SYSTEMS if code in sections or code == "elo"]
    place.need("sortable.css", "tournament.css", "tournament-table.css", "tournament.js")
    place.wide = True
    return tag(
        "div",
        tag(
            "form", _file_card(t), _rules_card(t, systems), class_="screen-only", autocomplete="off"
        ),
        runtime.status(place, f"{SYSTEMS[systems[0]].calculators}/table/", "tournament"),
        tag(
            "div",
            tag("p", role="status", data_part="status"),
            tag("progress", aria_label=t("tournament.status.working"), hidden=True),
            class_="status screen-only",
        ),
        _result(t),
        _templates(t, systems),
        class_="tournament",
        data_system=systems[0],
        data_root=place.link(""),
        data_sections=" ".join(sections),
        data_most_bytes=MAX_BYTES,
        data_too_large=t("formats.limit.size", most=MAX_MEGABYTES),
        data_unopened=t("tournament.form.unopened"),
        data_unread=t("tournament.status.unread"),
        data_working=t("tournament.status.working"),
    )
