"""The rating systems that there are. Shared code reaches them only through here."""

from collections.abc import Mapping
from functools import cache
from importlib import import_module
from typing import Any, NamedTuple


class System(NamedTuple):
    """The record in a system's `__init__.py`. Every page loads it, so it only names things."""

    name: str
    """Its package in `systems/`, and the value of `--system` and of `system` in list.toml."""
    section: str
    """The folder of its pages, and its value in the setting `systems`."""
    position: int
    """Its place among the systems."""
    calculators: Mapping[str, str]
    """Each calculator's module within the package, by the calculator's name."""
    menu: Mapping[str, str]
    """The label of each page, as NAME in the message `nav.NAME`, by path."""
    operations: Mapping[str, str] = {}
    """Further modules that answer a page's requests. See `browser.py`."""
    default: bool = False
    """Whether it rates the lists that name no system, and the files that have no ratings."""

    def module(self, part: str) -> str:
        return f"ratingpages.systems.{self.name}.{part}"

    def load(self, part: str) -> Any:
        """The module "tournament", "lists" or "pages", which is imported only when needed."""
        return import_module(self.module(part))


@cache
def all_systems() -> dict[str, System]:
    names = import_module("ratingpages.systems").NAMES
    found = (import_module(f"ratingpages.systems.{name}").SYSTEM for name in names)
    return {system.name: system for system in sorted(found, key=lambda system: system.position)}


def by_section() -> dict[str, System]:
    return {system.section: system for system in all_systems().values()}


def default_system() -> System:
    return next(system for system in all_systems().values() if system.default)
