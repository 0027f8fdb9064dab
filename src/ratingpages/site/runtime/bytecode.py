"""Bytecode for Pyodide's Python: from pyodide-build on a matching host, else from Node."""

import logging
import sys
from importlib.util import MAGIC_NUMBER, find_spec
from pathlib import Path
from tempfile import TemporaryDirectory

from ratingpages.site.runtime import cache, node, programs
from ratingpages.site.runtime.pyodide import PYTHON_VERSION, Pyodide
from ratingpages.site.runtime.sources import Files, unzipped, zipped
from ratingpages.text.messages import msg

# Python 3.14's magic number, then flags, date and size, none of which is checked without a source.
HEADER = b"\x2b\x0e\r\n" + bytes(12)

log = logging.getLogger("mkdocs.ratingpages")


def compiler() -> str:
    matches = HEADER.startswith(MAGIC_NUMBER) and find_spec("pyodide_build")
    return "pyodide-build" if matches else "Node"


def _with_pyodide_build(sources: Files) -> Files:
    with TemporaryDirectory() as name:
        archive = Path(name) / "modules.zip"
        archive.write_bytes(zipped(sources))
        failed = msg("runtime.build.py_compile")
        # -E, since PYTHONOPTIMIZE would drop the libraries' assertions.
        command = [sys.executable, "-E", "-m", "pyodide_cli", "py-compile", archive.name]
        programs.run(command, archive.parent, missing=failed, failed=failed)
        compiled = unzipped(archive.read_bytes())
    return {path: compiled[f"{path}c"][len(HEADER) :] for path in sources}


def _key(path: str, source: bytes, route: str) -> str:
    return cache.key("code", PYTHON_VERSION if route == "Node" else sys.version, path, source)


def _cached_code(files: Files) -> Files:
    route = compiler()
    sources = (path for path in files if path.endswith(".py"))
    return {path: code for path in sources if (code := cache.load(_key(path, files[path], route)))}


def _replaced(files: Files, code: Files) -> Files:
    others = {path: content for path, content in files.items() if path not in code}
    return others | {f"{path}c": HEADER + code[path] for path in code}


def partly_compiled(files: Files) -> Files:
    """With a .pyc in place of each .py that has been compiled before."""
    return _replaced(files, _cached_code(files))


def compiled(pyodide: Pyodide, groups: dict[str, Files]) -> dict[str, Files]:
    """With a .pyc in place of each .py. What the cache lacks is compiled in one run."""
    files = {path: content for group in groups.values() for path, content in group.items()}
    code, route = _cached_code(files), compiler()
    if lacking := {p: files[p] for p in sorted(files) if p.endswith(".py") and p not in code}:
        log.info("Compiling %d modules for the browser with %s", len(lacking), route)
        if route == "Node":
            code |= node.compile_sources(pyodide, lacking)
        else:
            code |= _with_pyodide_build(lacking)
        for path, source in lacking.items():
            cache.store(_key(path, source, route), code[path])
    return {
        name: _replaced(group, {path: code[path] for path in group if path in code})
        for name, group in groups.items()
    }
