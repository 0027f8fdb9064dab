"""Pages with nothing but the runtime, whose `python` the tests call directly."""

import json
import re
from base64 import b64encode
from pathlib import Path

from ratingpages.browser import respond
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
        status = runtime.status(place, "fide/table/", systems=["fide"])
        page = join(
            tag("meta", charset="utf-8"),
            place.first_script,
            tag("link", rel="icon", href=place.root(site.publish("icon.svg", "<svg/>"))),
            tag("link", rel="stylesheet", href=place.root(site.asset("runtime.css"))),
            status,
            tag("script", src=place.root(script)),
        )
        site.write(place.address + "index.html", "<!doctype html>" + page)
    return site


CALL_ALL = """async (requests) => {
  const answers = [];
  for (const [operation, payload, data] of JSON.parse(requests)) {
    const bytes = data === null ? undefined : Uint8Array.from(atob(data), (c) => c.charCodeAt(0));
    answers.push(await python.call(operation, payload, { bytes }));
  }
  return JSON.stringify(answers);
}"""


def in_browser(page, requests):
    """The answers to each (operation, payload, bytes or None)."""
    sent = [
        (*asked, None if data is None else b64encode(data).decode()) for *asked, data in requests
    ]
    return json.loads(page.evaluate(CALL_ALL, json.dumps(sent)))


def in_cpython(lang, requests):
    def ask(operation, payload, data):
        request = json.dumps({"operation": operation, "lang": lang, "payload": payload})
        return json.loads(respond(request, data, lambda share: None))

    return [ask(*request) for request in requests]


def watch_downloads(page):
    """A growing list of the runtime's files that the page asks for, by their short names.

    The script that unpacks them is left out, as it comes with each batch.
    """
    names = []

    def note(request):
        if match := re.search(r"/pyodide-(?!xz)([\w-]+)\.\w+\.bin$", request.url):
            names.append(match[1])

    page.on("request", note)
    return names
