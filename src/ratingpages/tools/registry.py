"""All calculators by name."""

from collections.abc import Mapping

from ratingpages.render.report import Report
from ratingpages.text.language import Language
from ratingpages.text.messages import InputError, msg
from ratingpages.text.typed import excerpt
from ratingpages.tools import (
    dwz,
    dwz_uplift,
    fide_change,
    fide_expected,
    fide_first,
    fide_k,
    fide_performance,
    xiangqi,
)
from ratingpages.tools.tool import Tool, read_request

_MODULES = (
    fide_change,
    fide_expected,
    fide_first,
    fide_performance,
    fide_k,
    dwz,
    dwz_uplift,
    xiangqi,
)
TOOLS: dict[str, Tool] = {module.TOOL.name: module.TOOL for module in _MODULES}


def find_tool(name: str) -> Tool:
    if name not in TOOLS:
        raise InputError(msg("input.choice", value=excerpt(name), choices=list(TOOLS)))
    return TOOLS[name]


def run(name: str, fields: Mapping[str, object], t: Language) -> Report:
    tool = find_tool(name)
    return tool.run(read_request(tool, fields), t)
