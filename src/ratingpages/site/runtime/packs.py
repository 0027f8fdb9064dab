"""Sorts the modules into packs, so that a visitor downloads only what their task needs.

Our own modules are found by following their imports. The standard library's share of each pack
is what Pyodide really loads for it.
"""

import json
from collections.abc import Iterable

from ratingpages.browser import OPERATIONS
from ratingpages.registry import all_systems, modules_with
from ratingpages.site.runtime import bytecode, cache, node, sources
from ratingpages.site.runtime.pyodide import VERSION, Pyodide
from ratingpages.site.runtime.sources import Files, modules_of
from ratingpages.text.catalogue import language_codes

# A pack for each library, with the packages that go into it.
LIBRARIES = {
    "chardet": ("chardet",),
    "openpyxl": ("openpyxl", "et_xmlfile"),
    "xlrd": ("xlrd",),
}

# A pack for each group of readers that the table of readers loads by name.
ON_DEMAND = {
    "web-pages": ("ratingpages.formats.programs.web_page",),
    "by-cells": ("ratingpages.formats.by_cells.reading",),
    "game-lines": ("ratingpages.formats.programs.game_lines",),
    "dsb-report": ("ratingpages.formats.programs.dsb_report",),
    "ubb": ("ratingpages.formats.programs.ubb",),
    "swiss-chess": ("ratingpages.formats.programs.swi", "ratingpages.formats.programs.swt"),
}

# What the standard library imports only in the middle of a task, where no trace sees it.
# The browser tests fail if something is missing here.
_LATE = {
    "readers": (
        "encodings.utf_8_sig",
        "encodings.latin_1",
        "encodings.ascii",
        "encodings.cp437",
        "heapq",
    ),
    "chardet": (
        "importlib.resources.readers",
        "importlib.readers",
        "importlib.resources._adapters",
    ),
    "openpyxl": ("xml.parsers.expat",),
}

_READING_PARTS = ("facts", "member_list", "tournament")
"""Those of a system's modules that come with the readers."""

SENDING = "sending"
"""The list code, which only a list's calculator and its page for sending in an event fetch."""
_OF_A_LIST = ("send", "list")

STARTUP = ("python", "core")
SPARE = "spare"
"""The whole standard library as source: a net under the tests, which never let it be needed."""

_NOT_AT_STARTUP = ("ratingpages.formats", "ratingpages.people", "ratingpages.evaluation")


def catalogue_pack(lang: str) -> str:
    return f"messages-{lang}"


def system_pack(system: str) -> str:
    """Its rules and calculators. The readers hold those of every system once more."""
    return f"system-{system}"


def packs_for(operation: str, lang: str, *systems: str) -> list[str]:
    """What a page fetches at once. `systems` are those of its calculators."""
    more = list(map(system_pack, systems)) if operation == "calculate" else ["readers"]
    if operation in _OF_A_LIST:
        more.append(SENDING)
    return [*STARTUP, catalogue_pack(lang), *more]


def _select(files: Files, names: Iterable[str]) -> Files:
    paths = modules_of(files)
    return {paths[name]: files[paths[name]] for name in names if name in paths}


def plan(pyodide: Pyodide) -> dict[str, Files]:
    """The source files of each pack. A module that several libraries need is in each of theirs."""
    stdlib, own = sources.unzipped(pyodide.stdlib), sources.own_files()
    # A pack has no folders to list, so the browser is told which systems there are.
    parts = {
        name: [part for part in (*_READING_PARTS, "lists") if name in modules_with(part)]
        for name in all_systems()
    }
    own["ratingpages/systems/__init__.py"] = f"PARTS = {parts!r}".encode()
    standard = modules_of(stdlib).keys()
    records = [f"ratingpages.systems.{name}" for name in parts]
    roots = ["bridge", "messages", OPERATIONS["calculate"], *records]
    core = sources.reach(own, roots, _NOT_AT_STARTUP)
    calculators = {
        name: sources.reach(own, map(system.module, system.calculators.values()), _NOT_AT_STARTUP)
        for name, system in all_systems().items()
    }
    first = core.union(*calculators.values())
    evaluators = [module for part in _READING_PARTS for module in modules_with(part).values()]
    operations = [module for name, module in OPERATIONS.items() if name not in _OF_A_LIST]
    everything = sources.reach(own, [*first, *operations, *evaluators])
    importable = standard | modules_of(own).keys() - {"bridge"}

    def trace(files: Files, **stages: Iterable[str]) -> list[set[str]]:
        imports = [sorted({*names, *_LATE.get(pack, ())}) for pack, names in stages.items()]

        def run() -> bytes:
            quicker = map(bytecode.partly_compiled, (stdlib, files))
            return json.dumps(node.trace(pyodide, imports, *quicker)).encode()

        name = cache.key("trace", VERSION, node.JOB, str(imports), sources.zipped(files))
        return [set(loaded) for loaded in json.loads(cache.cached(name, run))]

    for_startup, for_readers = trace(
        _select(own, everything), python=first & importable, readers=everything & importable
    )
    codecs = {name for name in standard if name.startswith("encodings.")}
    packs = {
        "python": _select(stdlib, for_startup),
        "core": _select(own, core) | sources.site_files(),
        **{system_pack(name): _select(own, needed - core) for name, needed in calculators.items()},
        "readers": _select(own, everything - core) | _select(stdlib, for_readers - for_startup),
        "codecs": _select(stdlib, codecs - for_readers),
    }
    for pack, packages in LIBRARIES.items():
        library = sources.library_files(*packages)
        [loaded] = trace(library, **{pack: packages})
        packs[pack] = library | _select(stdlib, loaded - for_readers)
    sending = (*(OPERATIONS[name] for name in _OF_A_LIST), *modules_with("lists").values())
    for pack, modules in (ON_DEMAND | {SENDING: sending}).items():
        needed = sources.reach(own, modules)
        [loaded] = trace(_select(own, needed | everything), **{pack: modules})
        packs[pack] = _select(own, needed - everything) | _select(stdlib, loaded - for_readers)
    packs[SENDING] |= sources.area_files("send") | sources.area_files("forecast")
    for code in language_codes():
        packs[catalogue_pack(code)] = sources.catalogue_files(code)
    index = {name: sorted(modules_of(files)) for name, files in packs.items()}
    index[SPARE] = sorted(standard - {module for modules in index.values() for module in modules})
    packs["core"]["packs.json"] = json.dumps(index, separators=(",", ":")).encode()
    return packs


def build(pyodide: Pyodide) -> Files:
    """Each pack as a zip file."""
    packs = bytecode.compiled(pyodide, plan(pyodide))
    return {name: sources.zipped(files) for name, files in packs.items()} | {SPARE: pyodide.stdlib}
