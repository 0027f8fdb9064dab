"""Each list's page for sending in an event, and the state that it and the calculator fetch."""

from ratingpages.forecast.newcomers import newcomers
from ratingpages.forecast.publishing import state_json
from ratingpages.site.context import Site
from ratingpages.site.frame import Frame
from ratingpages.site.list_pages.view import Published, View, published_lists, search_key
from ratingpages.site.sending.page import sending_page, state_path
from ratingpages.text.language import Language


def _state(site: Site, published: Published) -> str:
    known = newcomers(published.rated, (own.rated for own in site.once(published_lists)))
    keys = {person: search_key((person.name, person.entry.label)) for person in known}
    return state_json(published.rated, published.search_keys | keys, known)


def write(site: Site, t: Language, frame: Frame) -> None:
    for published in site.once(published_lists):
        frame.write(sending_page(View(site, t, published)))
        if t.code == site.settings.default_language:
            site.write(state_path(published), _state(site, published))
