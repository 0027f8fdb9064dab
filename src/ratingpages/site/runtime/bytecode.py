"""Bytecode for Pyodide's Python: from pyodide-build on a matching host, else from Node."""

import logging
import sys
from importlib.util import MAGIC_NUMBER, find_spec
from pathlib import Path
from tempfile import TemporaryDirectory

from ratingpages.site.runtime import cache, node, programs
from ratingpages.site.runtime.pyodide import SHA256, Pyodide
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


def compile_all(pyodide: Pyodide, sources: Files) -> Files:
    """The .pyc content for each path. Only what the cache lacks is compiled."""
    route = compiler()
    keys = {path: cache.key("code", SHA256, route, path, text) for path, text in sources.items()}
    code = {path: found for path in sources if (found := cache.load(keys[path]))}
    if lacking := {path: text for path, text in sources.items() if path not in code}:
        log.info("Compiling %d modules for the browser with %s", len(lacking), route)
        if route == "Node":
            code |= node.compile_sources(pyodide, lacking)
        else:
            code |= _with_pyodide_build(lacking)
        for path in lacking:
            cache.store(keys[path], code[path])
    return {path: HEADER + code[path] for path in sources}
