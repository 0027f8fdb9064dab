"""Pyodide's npm archive: fetched by name, checked against its hash and cached."""

import os
import tarfile
from hashlib import sha256
from io import BytesIO
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

from ratingpages.site.assets import WEB
from ratingpages.site.runtime import cache, programs
from ratingpages.site.runtime.exports import without_unused
from ratingpages.site.scripts import link_script
from ratingpages.text.messages import InputError, Problem, msg

VERSION = "314.0.7"
PYTHON_VERSION = "3.14.2"
SHA256 = "66b7949e5a0cba2250b586d7e368bf12fb482800748d182c4618254b685ffaa0"
PACKAGE = f"pyodide@{VERSION}"
ARCHIVE_VARIABLE = "RATINGPAGES_PYODIDE_ARCHIVE"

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


def _download() -> bytes:
    with TemporaryDirectory() as folder:
        programs.run(
            ["npm", "pack", PACKAGE, "--loglevel=error", "--fetch-retries=1"],
            Path(folder),
            missing=msg("runtime.build.no_npm", package=PACKAGE, variable=ARCHIVE_VARIABLE),
            failed=msg("runtime.build.download", package=PACKAGE, variable=ARCHIVE_VARIABLE),
        )
        content = b"".join(path.read_bytes() for path in Path(folder).glob("*.tgz"))
    if (found := sha256(content).hexdigest()) != SHA256:
        raise InputError(msg("runtime.build.hash", package=PACKAGE, found=found, wanted=SHA256))
    return content


def _local_copy(path: Path) -> bytes:
    try:
        content = path.read_bytes()
    except OSError as error:
        problem = msg("runtime.build.no_copy", package=PACKAGE, reason=error.strerror)
        raise InputError(Problem(problem, file=str(path))) from error
    if (found := sha256(content).hexdigest()) != SHA256:
        problem = msg("runtime.build.wrong_copy", package=PACKAGE, found=found, wanted=SHA256)
        raise InputError(Problem(problem, file=str(path)))
    return content


def archive(local_copy: Path | None = None) -> bytes:
    """The environment's local copy goes before the setting's, and that before a download."""
    if path := os.environ.get(ARCHIVE_VARIABLE) or local_copy:
        return _local_copy(Path(path))
    return cache.cached(cache.key("pyodide", SHA256), _download)


def unpack(content: bytes) -> dict[str, bytes]:
    with tarfile.open(fileobj=BytesIO(content), mode="r|gz") as tar:
        return {
            member.name.removeprefix("package/"): file.read()
            for member in tar
            if (file := tar.extractfile(member))
        }


def load(local_copy: Path | None = None) -> Pyodide:
    files = unpack(archive(local_copy))
    wasm, glue = without_unused(files["pyodide.asm.wasm"], files["pyodide.asm.mjs"], _CALLED)
    return Pyodide(wasm, glue, files["python_stdlib.zip"])
