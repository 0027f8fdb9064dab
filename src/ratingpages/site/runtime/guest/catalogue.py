"""Takes the place of `ratingpages.text.catalogue`: the build has parsed each language already."""

import json
from importlib import import_module


def language_codes() -> tuple[str, ...]:
    return tuple(import_module("messages").CODES)


def read_catalogue(code: str) -> dict[str, str]:
    messages: dict[str, str] = json.loads(import_module(f"messages.{code}").JSON)
    return messages


def read_own_area(code: str, area: str) -> dict[str, str]:
    return dict(import_module(f"messages.area_{area}").MESSAGES[code])


read_cldr = read_catalogue


def own_headings() -> dict[str, dict[str, str]]:
    return dict(import_module("messages").HEADINGS)


def read_words(area: str) -> dict[str, dict[str, str]]:
    return dict(import_module(f"messages.words_{area}").WORDS)
