"""The npm packages that a site ships: fetched by name, checked against their hash and cached."""

import os
import tarfile
from functools import partial
from hashlib import sha256
from io import BytesIO
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

from ratingpages.site.runtime import cache, programs
from ratingpages.text.messages import InputError, Problem, msg

ARCHIVE_VARIABLE = "RATINGPAGES_PYODIDE_ARCHIVE"


class Package(NamedTuple):
    name: str
    version: str
    sha256: str

    def __str__(self) -> str:
        return f"{self.name}@{self.version}"


PYODIDE = Package(
    "pyodide", "314.0.7", "66b7949e5a0cba2250b586d7e368bf12fb482800748d182c4618254b685ffaa0"
)
XZ = Package(
    "xz-decompress", "0.2.3", "b590b7ea774bd82e812d74c572d6c9fcd4abef4da752c974e8d335439f63e69c"
)


def _download(package: Package) -> bytes:
    advice = {"package": str(package), "packages": f"{PYODIDE} {XZ}", "variable": ARCHIVE_VARIABLE}
    with TemporaryDirectory() as folder:
        programs.run(
            ["npm", "pack", str(package), "--loglevel=error", "--fetch-retries=1"],
            Path(folder),
            missing=msg("runtime.build.no_npm", **advice),
            failed=msg("runtime.build.download", **advice),
        )
        content = b"".join(path.read_bytes() for path in Path(folder).glob("*.tgz"))
    if (found := sha256(content).hexdigest()) != package.sha256:
        hashes = {"found": found, "wanted": package.sha256}
        raise InputError(msg("runtime.build.hash", package=str(package), **hashes))
    return content


def _read(package: Package, path: Path) -> bytes:
    try:
        content = path.read_bytes()
    except OSError as error:
        problem = msg("runtime.build.no_copy", package=str(package), reason=error.strerror)
        raise InputError(Problem(problem, file=str(path))) from error
    if (found := sha256(content).hexdigest()) != package.sha256:
        hashes = {"found": found, "wanted": package.sha256}
        problem = msg("runtime.build.wrong_copy", package=str(package), **hashes)
        raise InputError(Problem(problem, file=str(path)))
    return content


def archive(package: Package, pyodide_copy: Path | None = None) -> bytes:
    """The environment's copy of Pyodide goes before the setting's, and that before a download.

    Any other package may lie beside that copy, under the name that `npm pack` gave it.
    """
    if named := os.environ.get(ARCHIVE_VARIABLE) or pyodide_copy:
        if package == PYODIDE:
            return _read(package, Path(named))
        beside = Path(named).with_name(f"{package.name}-{package.version}.tgz")
        if beside.exists():
            return _read(package, beside)
    return cache.cached(cache.key(package.name, package.sha256), partial(_download, package))


def files(package: Package, pyodide_copy: Path | None = None) -> dict[str, bytes]:
    with tarfile.open(fileobj=BytesIO(archive(package, pyodide_copy)), mode="r|gz") as tar:
        return {
            member.name.removeprefix("package/"): file.read()
            for member in tar
            if (file := tar.extractfile(member))
        }
