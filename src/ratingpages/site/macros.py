"""Fills the {{ }} in our Markdown pages, so that every number in the prose comes from the core."""

import re

from jinja2 import Environment, StrictUndefined

from ratingpages.render.html import Html
from ratingpages.site import features
from ratingpages.site.context import Place
from ratingpages.site.sections import offered


class Macros:
    """Text goes in before Markdown runs. `Html` goes in afterwards, which is faster and exact."""

    def __init__(self, place: Place) -> None:
        self.place = place
        self._held: list[Html] = []

    def _finalize(self, value: object) -> str:
        if not isinstance(value, Html):
            return self.place.t.say(value)
        self._held.append(value)
        return f"<!--held:{len(self._held) - 1}-->"

    def expand(self, markdown: str) -> str:
        place = self.place
        names: dict[str, object] = {
            "t": place.t,
            "link": place.link,
            "offered": lambda path: offered(place.site.settings, path),
        }
        for macros in features.run("macros", place):
            names |= macros
        # Jinja's usual {# would clash with Markdown's {#heading-id}.
        environment = Environment(
            undefined=StrictUndefined, finalize=self._finalize, comment_start_string="{##"
        )
        return environment.from_string(markdown).render(names)

    def restore(self, html: str) -> Html:
        return Html(re.sub(r"<!--held:(\d+)-->", lambda match: self._held[int(match[1])], html))
