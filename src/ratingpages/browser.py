"""What a page can ask of the core. Requests and answers are JSON text."""

import json
from collections.abc import Callable
from importlib import import_module

from ratingpages.registry import all_systems
from ratingpages.text.language import language

# Each module has `answer(payload, t, data, progress)`, and is imported when it is first asked.
OPERATIONS = {
    "calculate": "ratingpages.tools.answer",
    "tournament": "ratingpages.tournament_page.answer",
    "send": "ratingpages.sending.answer",
    "list": "ratingpages.list_calculator.answer",
} | {
    name: system.module(part)
    for system in all_systems().values()
    for name, part in system.operations.items()
}


def respond(request: str, data: bytes | None, progress: Callable[[float], None]) -> str:
    """`request` has `operation`, `lang` and `payload`. With no payload, it only gets ready."""
    asked = json.loads(request)
    answer = import_module(OPERATIONS[asked["operation"]]).answer
    t = language(asked["lang"])
    result = answer(asked["payload"], t, data, progress) if "payload" in asked else {}
    if "language.default" in t.messages:
        # Only the pack of a language that borrows words has this module.
        result = import_module("ratingpages.render.borrowed").answer(result, t)
    return json.dumps(result, allow_nan=False, separators=(",", ":"))
