"""The fixed parts of each list's calculator. Its script is web/js/pages/list-calculator.js."""

from ratingpages.forecast.state import VERSION
from ratingpages.list_calculator.link import CALCULATOR
from ratingpages.list_calculator.question import MOST_GAMES, SCORES
from ratingpages.list_calculator.view import RESULTS
from ratingpages.render.controls import button, error_line, labelled, select, text_box
from ratingpages.render.html import Html, tag
from ratingpages.site import runtime
from ratingpages.site.context import Page, Site
from ratingpages.site.frame import Frame
from ratingpages.site.list_pages.view import View, published_lists
from ratingpages.site.sending.page import state_path
from ratingpages.text.language import Language


def _field(t: Language, name: str, control: Html, *below: Html, hidden: bool = False) -> Html:
    label = t(f"forecast.page.{name}")
    return labelled(label, name, control, below, error_line(name), hidden=hidden)


def _box(name: str, **attributes: str) -> Html:
    return text_box(id=name, name=name, aria_describedby=f"{name}-error", **attributes)


def _game_template(t: Language) -> Html:
    """The script gives each control its id."""
    results = {"": t("forecast.result.open")}
    results |= {text: t(f"forecast.result.{RESULTS[score]}") for text, score in SCORES.items()}
    controls = {
        t("forecast.page.opponent"): text_box(data_game="opponent", autocapitalize="words"),
        t("send.page.result"): select(results, data_game="result"),
    }
    fields = (tag("div", tag("label", text), box, class_="field") for text, box in controls.items())
    remove = button("×", "remove", aria_label=t("tournament.form.remove"))
    figures = tag("div", data_part="game", aria_live="polite")
    row = tag("div", fields, remove, error_line(), figures, role="group")
    return tag("template", tag("li", row), data_name="game")


def _form(t: Language) -> Html:
    player = _box("player", autocapitalize="words")
    events = select({"": t("forecast.page.own_event")}, id="event", name="event")
    why = tag("p", t("forecast.page.born_hint"), class_="hint")
    games = {"data_label": t("send.page.game", number="#"), "data_most": MOST_GAMES}
    return tag(
        "form",
        _field(t, "player", player, tag("div", data_part="player", aria_live="polite")),
        _field(t, "event", events, hidden=True),
        _field(t, "born", _box("born", inputmode="numeric"), why, hidden=True),
        tag("ol", class_="typed-games", **games),
        error_line("games"),
        _field(t, "day", _box("day", type="date")),
        class_="card",
    )


def _page(view: View) -> Page:
    t, place = view.t, view.place(CALCULATOR)
    place.noindex = True
    place.need("suggest.css", "list-calculator.css", "list-calculator.js")
    method = tag("a", t("forecast.page.method"), href="../#method")
    widget = tag(
        "div",
        tag("p", t("forecast.page.unloaded"), class_="notice warning", id="unloaded", hidden=True),
        runtime.status(place, view.published.path, "list"),
        _form(t),
        tag("div", data_part="total", aria_live="polite"),
        _game_template(t),
        class_="list-calculator",
        data_list=place.root(state_path(view.published)),
        data_version=VERSION,
        data_nobody=t("send.page.nobody"),
    )
    intro = t("forecast.page.intro")
    return view.subpage(place, t("forecast.link"), intro, tag("p", intro), widget, tag("p", method))


def write(site: Site, t: Language, frame: Frame) -> None:
    for published in site.once(published_lists):
        frame.write(_page(View(site, t, published)))
