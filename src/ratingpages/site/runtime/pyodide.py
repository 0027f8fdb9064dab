"""The parts of Pyodide that a site ships."""

from pathlib import Path
from typing import NamedTuple

from ratingpages.site.assets import WEB
from ratingpages.site.runtime import npm
from ratingpages.site.runtime.exports import without_unused
from ratingpages.site.scripts import link_script

VERSION = npm.PYODIDE.version
PYTHON_VERSION = "3.14.2"

# What interpreter.js calls, and the glue does not.
_CALLED = ("PyRun_SimpleString",)


class Pyodide(NamedTuple):
    wasm: bytes
    glue: bytes
    """The JavaScript module that goes with the wasm."""
    stdlib: bytes
    """The standard library's source, as a zip file."""

    def script(self, worker: str) -> bytes:
        """One module of the glue and one of our scripts in js/workers."""
        return self.glue + b"\n" + link_script(WEB / "js" / "workers" / worker).encode()


def load(local_copy: Path | None = None) -> Pyodide:
    files = npm.files(npm.PYODIDE, local_copy)
    wasm, glue = without_unused(files["pyodide.asm.wasm"], files["pyodide.asm.mjs"], _CALLED)
    return Pyodide(wasm, glue, files["python_stdlib.zip"])
