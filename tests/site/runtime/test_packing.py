import lzma
import sys
from pathlib import Path

import pytest

import ratingpages
from ratingpages.browser import OPERATIONS
from ratingpages.registry import all_systems
from ratingpages.site import runtime
from ratingpages.site.context import Site
from ratingpages.site.runtime import bytecode, node, packs, pyodide, sources
from ratingpages.site.runtime.files import downloads
from ratingpages.site.runtime.third_party import NOTICES, components
from ratingpages.site.settings import Settings
from ratingpages.text import catalogue


@pytest.fixture(scope="module")
def loaded():
    return pyodide.load()


@pytest.fixture(scope="module")
def plan(loaded):
    return packs.plan(loaded)


def test_imports_are_followed_into_functions_but_not_past_a_stop():
    files = {
        "a/__init__.py": b"import os",
        "a/b.py": b"from a import c\nif TYPE_CHECKING:\n import never\ndef f():\n import x.y",
        "a/c.py": b"try:\n import a.far\nexcept OSError:\n from re import compile",
        "a/far.py": b"import csv",
        "a/unused.py": b"import ssl",
    }
    reached = {"a", "a.b", "a.c", "os", "re", "re.compile", "x", "x.y"}
    assert sources.reach(files, ["a.b"], ("a.far",)) == reached
    assert sources.reach(files, ["a.b"]) == reached | {"a.far", "csv"}


def test_all_that_the_core_imports_is_packed_or_built_into_pyodide(loaded, plan):
    packed = {module for files in plan.values() for module in sources.modules_of(files)}
    assert set(OPERATIONS.values()) <= packed
    imported = sources.reach(sources.own_files(), ["bridge", *OPERATIONS.values()])
    unpacked = {name.partition(".")[0] for name in imported} - packed
    assert unpacked <= sys.stdlib_module_names
    only_startup = bytecode.partly_compiled(plan["python"])
    node.trace(loaded, [sorted(unpacked)], only_startup, {})  # fails on one that is not there


def test_a_calculator_starts_without_readers_libraries_or_build_code(plan):
    first = packs.packs_for("calculate", "en", *all_systems())
    at_start = {module for pack in first for module in sources.modules_of(plan[pack])}
    heavy = {"asyncio", "dataclasses", "inspect", "pathlib", "tomllib", "zipfile", "chardet"}
    assert not at_start & (heavy | {"ratingpages.formats", "ratingpages.evaluation"})

    def holders(*starts):
        return {pack for pack, files in plan.items() for path in files if path.startswith(starts)}

    assert holders("ratingpages/site/", "ratingpages/cli/") == set()
    of_lists = ("lists", "forecast", "sending", "list_calculator")
    assert holders(*(f"ratingpages/{name}/" for name in of_lists)) == {"sending"}
    assert b'"send.link"' not in plan["messages-en"]["messages/en.py"]


@pytest.mark.parametrize("system", all_systems())
def test_a_calculator_starts_without_the_other_systems_calculators(plan, system):
    paths = [path for pack in packs.packs_for("calculate", "en", system) for path in plan[pack]]
    assert {path.split("/")[2] for path in paths if "/calculators/" in path} == {system}


def test_the_browser_has_each_function_of_the_catalogue_module():
    from ratingpages.site.runtime.guest import catalogue as stand_in

    def functions(module):
        """Python 3.14 adds `__annotate__` to a module with annotated variables."""
        named = vars(module).items()
        own = {n for n, v in named if getattr(v, "__module__", "") == module.__name__}
        return own - {"__annotate__"}

    assert functions(stand_in) == functions(catalogue)


def test_bytecode_does_not_depend_on_what_was_compiled_with_it(loaded, plan, tmp_path, monkeypatch):
    """So a build from an empty cache gives the same bytes as one from a cache with a history."""
    some = {"some": dict(sorted(plan["core"].items())[1::2])}
    before = bytecode.compiled(loaded, some)
    monkeypatch.setenv("RATINGPAGES_CACHE", str(tmp_path))
    assert bytecode.compiled(loaded, some) == before


def test_assertions_stay_in_the_bytecode(loaded):
    code = bytecode.compiled(loaded, {"a": {"a.py": b"assert x, 'still checked'"}})["a"]["a.pyc"]
    assert b"still checked" in code


def test_a_second_build_runs_no_program_and_gives_the_same_bytes(tmp_path, monkeypatch):
    first = downloads(Site(Settings(tmp_path), tmp_path))
    monkeypatch.setattr("ratingpages.site.runtime.programs.run", None)
    assert downloads(Site(Settings(tmp_path), tmp_path)) == first

    places = [str(Path(path)).encode() for path in (ratingpages.__path__[0], sys.prefix + "/lib")]
    for name in first.keys() - {"wasm", "worker", "xz", "plain-worker", "plain-xz", packs.SPARE}:
        content = lzma.decompress(first[name].content)
        assert not [path for path in sources.unzipped(content) if path.endswith(".py")]
        assert not [place for place in places if place in content]


def test_the_runtime_leaves_room_for_a_page_within_the_budget(tmp_path):
    site = Site(Settings(tmp_path), tmp_path)
    assets = runtime.startup_assets(site, "pl", *all_systems())
    assert sum((tmp_path / path).stat().st_size for path in assets) < 3.0e6


def test_each_shipped_part_comes_with_its_notice():
    parts = components()
    assert [part.name for part in parts if not part.text] == ["XZ Embedded", "liblzma", "SQLite"]
    assert all("copyright" in part.text.lower() for part in parts if part.text)
    shipped = {part.text for part in parts}
    assert [f.name for f in NOTICES.glob("*.txt") if f.read_text("utf-8") not in shipped] == []


def test_the_notices_are_for_the_versions_in_the_wasm(loaded):
    """An upgrade of Pyodide fails here until its parts' notices have been looked at again."""
    names = [part.name for part in components()]
    built_in = components()[names.index("Pyodide") + 1 :]
    # mimalloc's version is not in the wasm as text. It is that in the headers of this Python.
    versions = [part.version for part in built_in if part.name != "mimalloc"]
    assert [version for version in versions if version.encode() not in loaded.wasm] == []
