"""Each list's page for sending in an event, and the state that the page fetches."""

from ratingpages.forecast.publishing import state_json
from ratingpages.site.context import Site
from ratingpages.site.frame import Frame
from ratingpages.site.list_pages.view import View, published_lists
from ratingpages.site.sending.page import sending_page, state_path
from ratingpages.text.language import Language


def write(site: Site, t: Language, frame: Frame) -> None:
    for published in site.once(published_lists):
        frame.write(sending_page(View(site, t, published)))
        if t.code == site.settings.default_language:
            site.write(state_path(published), state_json(published.rated, published.search_keys))
