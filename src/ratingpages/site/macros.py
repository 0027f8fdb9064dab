"""Fills the {{ }} in our Markdown pages, so that every number in the prose comes from the core."""

import re
from dataclasses import replace
from typing import Any

from jinja2 import Environment, StrictUndefined

from ratingpages.render.html import Html
from ratingpages.site import content, features
from ratingpages.site.context import Place
from ratingpages.site.sections import offered
from ratingpages.text.marks import marked, unmarked

# In a value these are text, since an owner may have put them into a message.
_MARKUP = re.compile(r'[<>&"*_`\[\]\\{}|]')
_BLOCK = re.compile(r"<(?:h[1-6]|p|ul|ol|dl|table|pre|blockquote)(?=[ >])")


class Macros:
    """Text goes in before Markdown runs. `Html` goes in afterwards, which is faster and exact.

    A site's own language has no Markdown. It gets another language's page, with the worked
    examples of its explanations, while its calculators, tables and lists are in its own words.
    """

    def __init__(self, place: Place) -> None:
        self.place = place
        self._held: list[Html] = []
        own, code = place.site.settings.own_languages, place.t.code
        self._lender = own.prose_language(code) if code in own.new else None
        self._prose = replace(place, t=own.for_prose[code]) if self._lender else place

    def borrowed(self, text: str) -> str:
        """A text of the Markdown file, for use outside its prose."""
        return marked(text, self._lender) if self._lender else text

    def _finalize(self, value: object) -> str:
        if not isinstance(value, Html):
            text = unmarked(self._prose.t.say(value))
            return _MARKUP.sub(lambda sign: f"&#{ord(sign[0])};", text)
        self._held.append(value)
        return f"<!--held:{len(self._held) - 1}-->"

    def expand(self, markdown: str) -> str:
        place = self.place
        names: dict[str, Any] = {
            "t": self._prose.t,
            "link": place.link,
            "offered": lambda path: offered(place.site.settings, path),
        }
        for macros in features.run("macros", place):
            names |= macros
        if self._lender:
            calculator = names["calculator"]
            names |= content.macros(self._prose) | {
                "reference_tables": names["reference_tables"],
                "calculator": lambda name, title: calculator(name, self.borrowed(title)),
            }
            if wheel_link := names.get("wheel_link"):  # It stands before its paragraph.
                names["wheel_link"] = lambda text: wheel_link(self.borrowed(text))
        # Jinja's usual {# would clash with Markdown's {#heading-id}.
        environment = Environment(
            undefined=StrictUndefined, finalize=self._finalize, comment_start_string="{##"
        )
        return environment.from_string(markdown).render(names)

    def restore(self, html: str) -> Html:
        if self._lender:
            html = _BLOCK.sub(rf'\g<0> lang="{self._lender}"', html)
        return Html(re.sub(r"<!--held:(\d+)-->", lambda match: self._held[int(match[1])], html))
