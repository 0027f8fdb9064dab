"""The web app manifest, with which a phone installs the site."""

import json

from ratingpages.site.brand import OUR_COLOUR, pictures
from ratingpages.site.context import Place, Site
from ratingpages.site.head import MANIFEST
from ratingpages.text.language import Language


def write(site: Site, t: Language) -> None:
    """One for each language, so that the app opens in the language it was installed from."""
    home, shown = Place(site, t, ""), site.once(pictures)
    size = f"{shown.icon_side}x{shown.icon_side}"
    manifest = {
        "name": site.settings.name,
        "lang": t("language.tag"),
        "start_url": "./",
        "scope": home.root(),
        "display": "standalone",
        "theme_color": site.settings.colour or OUR_COLOUR,
        "icons": [{"src": home.root(shown.icon), "sizes": size, "type": "image/png"}],
    }
    site.write(home.address + MANIFEST, json.dumps(manifest, ensure_ascii=False))
