"""Pyodide under Node, for the work that only the browser's own Python can do."""

import json
import marshal
from collections.abc import Iterable, Mapping
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from ratingpages.site.runtime import cache, programs
from ratingpages.site.runtime.pyodide import SHA256, Pyodide
from ratingpages.site.runtime.sources import GUEST, Files, zipped
from ratingpages.text.messages import msg

_JOB = (GUEST / "build_job.py").read_bytes()


def _run(pyodide: Pyodide, kind: str, job: Files | list[str], libraries: Files) -> Any:
    given = {
        "node-job.mjs": pyodide.script("node-job.js"),
        "wasm": pyodide.wasm,
        "python": pyodide.stdlib,
        "libraries": zipped(libraries),
        "script": _JOB,
        "job": marshal.dumps((kind, job)),
    }
    with TemporaryDirectory() as name:
        folder = Path(name)
        for file, content in given.items():
            (folder / file).write_bytes(content)
        programs.run(
            ["node", "node-job.mjs"],
            folder,
            missing=msg("runtime.build.no_node"),
            failed=msg("runtime.build.node"),
        )
        return marshal.loads((folder / "result").read_bytes())


def compile_sources(pyodide: Pyodide, sources: Mapping[str, bytes]) -> Files:
    """Each source's marshalled code."""
    code: Files = _run(pyodide, "compile", dict(sources), {})
    return code


def trace(pyodide: Pyodide, imports: Iterable[str], libraries: Files) -> set[str]:
    """Every module that a fresh interpreter reads from a file to start and to import these."""
    names = sorted(imports)
    found = cache.cached(
        cache.key("trace", SHA256, _JOB, *names, *libraries.values()),
        lambda: json.dumps(_run(pyodide, "trace", names, libraries)).encode(),
    )
    return set(json.loads(found))
