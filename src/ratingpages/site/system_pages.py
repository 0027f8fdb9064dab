"""What a system adds to the site. Its package `pages` has PAGES, and may be a part of the build."""

from collections.abc import Callable, Mapping, Sequence
from typing import NamedTuple

from ratingpages.registry import by_section, parts
from ratingpages.render.html import Html
from ratingpages.site.context import Place
from ratingpages.site.published import Published
from ratingpages.site.reference import Reference
from ratingpages.text.language import Language

Curve = Callable[[int], float]
"""The expected score of a player who is so many points above the opponent."""

# Each card of the home page works out one game, a win against a stronger opponent.
SAMPLE_OWN, SAMPLE_OPPONENT, SAMPLE_K = 1800, 1900, 20


class SystemPages(NamedTuple):
    curve: Curve | None = None
    references: Sequence[Callable[[Language], Reference]] = ()
    sample: tuple[str, Mapping[str, object]] | None = None
    """The calculator and the fields for the home page's game."""
    curve_digits: int = 3
    facts: Callable[[Place], object] | None = None
    """The macro named after the section, from which its explanations take every number."""
    quoted: Callable[[Language], Mapping[str, object]] = lambda t: {}
    """The numbers that the pages on all systems quote."""
    published: Callable[[], Published] | None = None
    pickers: Mapping[str, Callable[[Place], Html | None]] = {}
    """By calculator, a way to fill its form by players' names."""


def system_pages() -> dict[str, SystemPages]:
    """By section."""
    given = {name: module.PAGES for name, module in parts("pages").items()}
    systems = by_section().items()
    return {section: given.get(system.name, SystemPages()) for section, system in systems}
