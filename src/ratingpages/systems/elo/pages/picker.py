"""Lets the xiangqi calculator take two players from a list."""

from ratingpages.render.controls import details, error_line, labelled, select, text_box
from ratingpages.render.html import Html, tag
from ratingpages.site.context import Place, Site, compact_json
from ratingpages.site.list_pages.view import Published, View, published_lists, whereabouts
from ratingpages.systems.elo.lists import EloList
from ratingpages.text.language import Language


def _elo_lists(site: Site) -> list[Published]:
    """The calculator would give a wrong change for a list under other rules."""
    lists = site.once(published_lists)
    return [listed for listed in lists if isinstance(listed.rated.settings.system, EloList)]


def write_data(site: Site, t: Language) -> None:
    for published in _elo_lists(site):
        view = View(site, t, published)
        site.write(view.place().address + "picker.json", compact_json(_data(view)))


def _data(view: View) -> dict[str, object]:
    """What the picker's script fetches. Every value is text, ready for its field."""
    t, system = view.t, view.rated.settings.system
    players = [
        {
            "label": person.full_name,
            "detail": " · ".join([t.number(person.rating), *whereabouts(person)]),
            "find": words,
            "rating": t.number(person.rating, 2),
            "k": t.say(system.next_k(person.state, view.rated.settings.as_of)),
        }
        for person, words in view.published.search_keys.items()
        if person.rating is not None
    ]
    return {"players": players}


def _field(name: str, label: str, control: Html) -> Html:
    return labelled(label, f"pick-{name}", control, style="field full")


def picker(place: Place) -> Html | None:
    """Goes inside the calculator's form. None if no list has anyone to pick."""
    t, options = place.t, {}
    for published in _elo_lists(place.site):
        if published.players:
            label = published.rated.title(t.code)
            if published.rated.settings.made_up:
                label = t("lists.picker.made_up", title=label)
            options[place.link(published.path + "picker.json")] = label
    if not options:
        return None
    place.need("suggest.css", "list-picker.js")
    fields = [_field("list", t("lists.picker.list"), select(options, id="pick-list"))]
    for name in ("player", "opponent"):
        box = text_box(id=f"pick-{name}", placeholder=t("lists.picker.hint"))
        fields.append(_field(name, t(f"lists.picker.{name}"), box))
    return details(
        t("lists.picker.title"),
        tag("div", fields, class_="fields"),
        error_line(role="alert"),
        class_="list-picker",
        data_failed=t("lists.picker.failed"),
        data_none=t("lists.filter.none"),
    )
