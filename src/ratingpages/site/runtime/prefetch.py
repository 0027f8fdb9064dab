"""What prefetch.js needs to start the download when a visitor points at a calculator's link."""

from ratingpages.render.html import Html, tag
from ratingpages.site.context import Place
from ratingpages.site.runtime.files import startup_assets
from ratingpages.tools.registry import all_tools

_PAGES = (*(tool.page for tool in all_tools().values()), "tournament/")


def prefetch_head(place: Place) -> Html:
    """All paths are from the site's root."""
    prefix = place.site.prefix(place.t.code)
    return tag(
        "meta",
        name="python-prefetch",
        content=" ".join(startup_assets(place.site, place.t.code)),
        data_pages=" ".join(prefix + page for page in _PAGES),
    )
