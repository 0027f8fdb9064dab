"""The parts of the site, and the steps of a build in which they take part.

A part is a module with any of these functions:

    prepare(site)             before anything is written; an error here leaves the old site alone
    macros(place) -> dict     names that our Markdown pages may use in {{ }}
    write(site, t, frame)     its files for one language, after the Markdown pages
    finish(site)              after the last language
"""

from typing import Any

from ratingpages.registry import parts
from ratingpages.site import (
    calculators,
    content,
    embedding,
    guide,
    home,
    hosting,
    list_calculator,
    list_pages,
    runtime,
    sending,
    tournament,
)

# `embedding` writes what those before it asked for, and `hosting` sees the finished site.
_PARTS = (
    list_pages,
    *parts("pages").values(),
    runtime,
    home,
    content,
    calculators,
    tournament,
    sending,
    list_calculator,
    guide,
    embedding,
    hosting,
)


def run(step: str, *arguments: object) -> list[Any]:
    return [getattr(part, step)(*arguments) for part in _PARTS if hasattr(part, step)]
