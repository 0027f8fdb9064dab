"""Results as the federations published them, each beside what the core makes of its inputs."""

import json
from collections.abc import Iterator
from fractions import Fraction
from pathlib import Path
from typing import Any, NamedTuple

from ratingpages.text.messages import Message


class Case(NamedTuple):
    name: str
    published: float | Fraction | None
    ours: float | Fraction | None
    remark: Message | None = None
    """What is known about a difference."""

    @property
    def agrees(self) -> bool:
        return self.published == self.ours


def load(system: str) -> Any:
    return json.loads((Path(__file__).parent / f"{system}.json").read_text(encoding="utf-8"))


def sources(system: str) -> list[str]:
    """The public repositories that keep copies of the figures."""

    def credited(node: Any) -> Iterator[str]:
        if isinstance(node, dict):
            via = node.get("via", [])
            yield from [via] if isinstance(via, str) else via
            node = list(node.values())
        if isinstance(node, list):
            for child in node:
                yield from credited(child)

    return list(dict.fromkeys(credited(load(system))))
