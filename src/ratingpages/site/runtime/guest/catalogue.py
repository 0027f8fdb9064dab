"""Takes the place of `ratingpages.text.catalogue`: the build has parsed each language already."""

import json
from importlib import import_module


def language_codes() -> tuple[str, ...]:
    return tuple(import_module("messages").CODES)


def read_catalogue(code: str) -> dict[str, str]:
    messages: dict[str, str] = json.loads(import_module(f"messages.{code}").JSON)
    return messages
