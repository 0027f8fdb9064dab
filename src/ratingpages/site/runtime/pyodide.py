"""The parts of Pyodide that a site ships."""

import re
from functools import partial
from pathlib import Path
from typing import NamedTuple

from ratingpages.site.assets import WEB
from ratingpages.site.runtime import cache, glue, npm, wasm
from ratingpages.site.runtime.sources import unzipped, zipped
from ratingpages.site.scripts import link_script

VERSION = npm.PYODIDE.version
PYTHON_VERSION = "3.14.2"

# What our scripts use of the glue.
_USED = (b"FS", b"ENV", b"stringToNewUTF8", b"_free", b"_PyRun_SimpleString")
# The wasm only takes the addresses of these, and interpreter.js gives it none.
_OPEN_GL = re.compile(rb"emscripten_gl[A-Z]")


class Pyodide(NamedTuple):
    wasm: bytes
    glue: bytes
    """The JavaScript module that goes with the wasm."""
    stdlib: bytes
    """The standard library's source, as a zip file."""

    def script(self, worker: str) -> bytes:
        """One module of the glue and one of our scripts in js/workers."""
        return self.glue + b"\n" + link_script(WEB / "js" / "workers" / worker).encode()


def _trimmed(whole_wasm: bytes, whole_glue: bytes) -> bytes:
    imports = {link.name for link in wasm.imports(whole_wasm) if not _OPEN_GL.match(link.name)}
    exports = (link.name for link in wasm.exports(whole_wasm))
    script, needed = glue.trimmed(whole_glue, imports, exports, _USED)
    return zipped({"wasm": wasm.trimmed(whole_wasm, needed), "glue": script})


def load(local_copy: Path | None = None) -> Pyodide:
    files = npm.files(npm.PYODIDE, local_copy)
    rules = (Path(file).read_bytes() for file in (__file__, glue.__file__, wasm.__file__))
    name = cache.key("trimmed", npm.PYODIDE.sha256, *rules)
    trim = partial(_trimmed, files["pyodide.asm.wasm"], files["pyodide.asm.mjs"])
    parts = unzipped(cache.cached(name, trim))
    return Pyodide(parts["wasm"], parts["glue"], files["python_stdlib.zip"])
