"""Pyodide under Node, for the work that only the browser's own Python can do."""

import marshal
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from ratingpages.site.runtime import programs
from ratingpages.site.runtime.pyodide import Pyodide
from ratingpages.site.runtime.sources import GUEST, Files, zipped
from ratingpages.text.messages import msg

JOB = (GUEST / "build_job.py").read_bytes()


def _run(
    pyodide: Pyodide, kind: str, job: Files | list[list[str]], stdlib: bytes, libraries: Files
) -> Any:
    given = {
        "node-job.mjs": pyodide.script("node-job.js"),
        "wasm": pyodide.wasm,
        "python": stdlib,
        "libraries": zipped(libraries),
        "script": JOB,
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


def compile_sources(pyodide: Pyodide, sources: Files) -> Files:
    """Each source's marshalled code."""
    code: Files = _run(pyodide, "compile", sources, pyodide.stdlib, {})
    return code


def trace(
    pyodide: Pyodide, stages: list[list[str]], stdlib: Files, libraries: Files
) -> list[list[str]]:
    """The modules that a fresh interpreter has read from files after each stage's imports."""
    loaded: list[list[str]] = _run(pyodide, "trace", stages, zipped(stdlib), libraries)
    return loaded
