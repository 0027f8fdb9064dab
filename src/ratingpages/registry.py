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


@cache
def all_systems() -> dict[str, System]:
    names = import_module("ratingpages.systems").PARTS
    found = (import_module(f"ratingpages.systems.{name}").SYSTEM for name in names)
    return {system.name: system for system in sorted(found, key=lambda system: system.position)}


def modules_with(part: str) -> dict[str, str]:
    """By system, its module "facts", "tournament", "lists", "pages" or the like, if it has one."""
    present = import_module("ratingpages.systems").PARTS
    return {name: own.module(part) for name, own in all_systems().items() if part in present[name]}


def parts(part: str) -> dict[str, Any]:
    """The same modules, which are imported only now."""
    return {name: import_module(module) for name, module in modules_with(part).items()}


def by_section() -> dict[str, System]:
    return {system.section: system for system in all_systems().values()}


def default_system() -> System:
    return next(system for system in all_systems().values() if system.default)
