"""Results as the federations published them, each beside what the core makes of its inputs."""

import json
from collections.abc import Mapping, Sequence
from fractions import Fraction
from pathlib import Path
from typing import Any, NamedTuple

from ratingpages.text.messages import Message


class PublishedFigure(NamedTuple):
    name: str
    published: float | Fraction | None
    ours: float | Fraction | None
    remark: Message | None = None
    """What is known about a difference."""
    tolerance: float = 0
    """How far the rounding of the published inputs can move it."""

    @property
    def agrees(self) -> bool:
        if self.published is None or self.ours is None:
            return self.published == self.ours
        return abs(float(self.published) - float(self.ours)) <= self.tolerance


class Published(NamedTuple):
    groups: Mapping[str, Sequence[PublishedFigure]]
    """Each group's name is that of a message in `content.check.SECTION`."""
    credits: Sequence[str]
    """The public repositories that keep copies of the figures."""


def load(module_file: str) -> Any:
    """The published.json beside a module."""
    return json.loads(Path(module_file).with_suffix(".json").read_text(encoding="utf-8"))


def credited(node: Any) -> list[str]:
    """The values of every `via` in the data, each once."""
    names: list[str] = []
    if isinstance(node, dict):
        via = node.get("via", [])
        names, node = [via] if isinstance(via, str) else via, list(node.values())
    if isinstance(node, list):
        names = [*names, *(name for child in node for name in credited(child))]
    return list(dict.fromkeys(names))
