"""Lets the xiangqi calculator take two players from a list."""

from ratingpages.render.html import Html, tag
from ratingpages.rules.elo import k_factor
from ratingpages.site.context import Place
from ratingpages.site.list_pages.view import View, published_lists, whereabouts


def picker_data(view: View) -> dict[str, object]:
    """What the picker's script fetches. Every value is text, ready for its field."""
    t, tiers = view.t, view.rated.settings.k
    players = [
        {
            "label": person.full_name,
            "detail": " · ".join([t.number(person.rating), *whereabouts(person)]),
            "find": words,
            "rating": t.number(person.rating, 2),
            "k": t.say(k_factor(tiers, person.games, person.rating)),
        }
        for person, words in view.published.search_keys.items()
    ]
    return {"players": players}


def _field(name: str, label: str, control: Html) -> Html:
    return tag("div", tag("label", label, for_=f"pick-{name}"), control, class_="field full")


def picker(place: Place) -> Html | None:
    """Goes inside the calculator's form. None if no list has anyone to pick."""
    t, options = place.t, []
    for own in place.site.once(published_lists):
        if own.players:
            title = own.rated.title(t.code)
            label = t("lists.picker.made_up", title=title) if own.rated.settings.made_up else title
            options.append(tag("option", label, value=place.link(own.path + "picker.json")))
    if not options:
        return None
    place.need("suggest.css", "list-picker.js")
    fields = [_field("list", t("lists.picker.list"), tag("select", options, id="pick-list"))]
    for name in ("player", "opponent"):
        box = tag(
            "input",
            type="text",
            id=f"pick-{name}",
            placeholder=t("lists.picker.hint"),
            autocomplete="off",
            spellcheck="false",
        )
        fields.append(_field(name, t(f"lists.picker.{name}"), box))
    return tag(
        "details",
        tag("summary", t("lists.picker.title")),
        tag("div", fields, class_="fields"),
        tag("p", class_="error", role="alert"),
        class_="list-picker",
        data_failed=t("lists.picker.failed"),
        data_none=t("lists.filter.none"),
    )
