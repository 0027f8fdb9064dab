"""Sorts the modules into packs, so that a visitor downloads only what their task needs.

Our own modules are found by following their imports. The standard library's share of each pack
is what Pyodide really loads for it.
"""

import json
from collections.abc import Iterable

from ratingpages.browser import OPERATIONS
from ratingpages.site.runtime import bytecode, node, sources
from ratingpages.site.runtime.pyodide import Pyodide
from ratingpages.site.runtime.sources import Files, modules_of
from ratingpages.text.catalogue import language_codes

# A pack for each library, with the packages that go into it.
LIBRARIES = {
    "chardet": ("chardet",),
    "openpyxl": ("openpyxl", "et_xmlfile"),
    "xlrd": ("xlrd",),
}

# What the standard library imports only in the middle of a task, where no trace sees it.
# tests/browser/test_runtime_packs.py fails if something is missing here.
_LATE = {
    "python": (),
    "readers": ("encodings.utf_8_sig", "encodings.latin_1", "encodings.ascii", "encodings.cp437"),
    "chardet": (
        "importlib.resources.readers",
        "importlib.readers",
        "importlib.resources._adapters",
    ),
    "openpyxl": ("xml.parsers.expat",),
    "xlrd": (),
}

STARTUP = ("python", "core")
SPARE = "spare"
"""The whole standard library as source: a net under the tests, which never let it be needed."""

_NOT_AT_STARTUP = ("ratingpages.formats", "ratingpages.evaluation")


def catalogue_pack(lang: str) -> str:
    return f"messages-{lang}"


def packs_for(operation: str, lang: str) -> list[str]:
    """What a page fetches at once."""
    return [*STARTUP, catalogue_pack(lang), *["readers"] * (operation != "calculate")]


def _select(files: Files, names: Iterable[str]) -> Files:
    paths = modules_of(files)
    return {paths[name]: files[paths[name]] for name in names if name in paths}


def plan(pyodide: Pyodide) -> dict[str, Files]:
    """The source files of each pack. A module that several libraries need is in each of theirs."""
    stdlib, own = sources.unzipped(pyodide.stdlib), sources.own_files()
    standard = modules_of(stdlib).keys()
    first = sources.reach(own, ["bridge", "messages", OPERATIONS["calculate"]], _NOT_AT_STARTUP)
    everything = sources.reach(own, [*first, *OPERATIONS.values()])

    def trace(pack: str, imports: Iterable[str], library: Files) -> set[str]:
        return node.trace(pyodide, {*imports, *_LATE[pack]}, library)

    for_startup = trace("python", first & standard, {})
    for_readers = trace("readers", everything & standard, {}) | for_startup
    packs = {
        "python": _select(stdlib, for_startup),
        "core": _select(own, first),
        "readers": _select(own, everything - first) | _select(stdlib, for_readers - for_startup),
        "codecs": _select(
            stdlib, {n for n in standard if n.startswith("encodings.")} - for_readers
        ),
    }
    for pack, packages in LIBRARIES.items():
        library = sources.library_files(*packages)
        packs[pack] = library | _select(stdlib, trace(pack, packages, library) - for_readers)
    return packs | {
        catalogue_pack(code): sources.catalogue_files(code) for code in language_codes()
    }


def build(pyodide: Pyodide) -> Files:
    """Each pack as a zip file of bytecode."""
    packs = plan(pyodide)
    index = {name: sorted(modules_of(files)) for name, files in packs.items()}
    packed = {module for modules in index.values() for module in modules}
    index[SPARE] = sorted(modules_of(sources.unzipped(pyodide.stdlib)).keys() - packed)
    packs["core"]["packs.json"] = json.dumps(index, separators=(",", ":")).encode()
    code = bytecode.compile_all(
        pyodide,
        {p: text for files in packs.values() for p, text in files.items() if p.endswith(".py")},
    )
    return {
        name: sources.zipped(
            dict((f"{p}c", code[p]) if p in code else (p, text) for p, text in files.items())
        )
        for name, files in packs.items()
    } | {SPARE: pyodide.stdlib}
