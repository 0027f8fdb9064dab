"""Pages with nothing but the runtime, whose `python` the tests call directly."""

from pathlib import Path

from ratingpages.render.html import join, tag
from ratingpages.site import runtime
from ratingpages.site.context import Place, Site
from ratingpages.site.scripts import link_script
from ratingpages.site.settings import Settings
from ratingpages.text.language import language


def write_probe(out):
    """A page at probe/ in each language."""
    site = Site(Settings(out), out)
    script = site.publish("probe.js", link_script(Path(__file__).with_suffix(".js")))
    for code in site.settings.languages:
        place = Place(site, language(code), "probe/")
        page = join(
            tag("meta", charset="utf-8"),
            tag("link", rel="icon", href=place.root(site.publish("icon.svg", "<svg/>"))),
            tag("link", rel="stylesheet", href=place.root(site.asset("runtime.css"))),
            runtime.status(place, "fide/table/"),
            tag("script", src=place.root(script)),
        )
        site.write(place.address + "index.html", "<!doctype html>" + page)
    return site
