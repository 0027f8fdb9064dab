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
            "name": person.full_name,
            "detail": " · ".join([t.number(person.rating), *whereabouts(person)]),
            "find": words,
            "rating": t.number(person.rating, 2),
            "k": str(k_factor(tiers, person.games, person.rating)),
        }
        for person, words in view.published.search_keys.items()
    ]
    return {"players": players}


def picker(place: Place) -> Html | None:
    return tag("div", len(place.site.once(published_lists)))
