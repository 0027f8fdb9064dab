"""All calculators by name. Each is imported when asked for, since a page needs only its own."""

from collections.abc import Mapping
from functools import cache
from importlib import import_module

from ratingpages.registry import all_systems
from ratingpages.render.report import Report
from ratingpages.text.language import Language
from ratingpages.text.messages import InputError, msg
from ratingpages.text.typed import excerpt
from ratingpages.tools.tool import Tool, calculate

MODULES = {
    name: system.module(part)
    for system in all_systems().values()
    for name, part in system.calculators.items()
}


@cache
def find_tool(name: str) -> Tool:
    if name not in MODULES:
        raise InputError(msg("input.choice", value=excerpt(name), choices=list(MODULES)))
    tool: Tool = import_module(MODULES[name]).TOOL
    return tool


def all_tools() -> dict[str, Tool]:
    return {name: find_tool(name) for name in MODULES}


def run(name: str, fields: Mapping[str, object], t: Language) -> Report:
    return calculate(find_tool(name), fields, t)
