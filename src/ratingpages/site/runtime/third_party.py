"""What the runtime ships of other people's work."""

import re
import sysconfig
from importlib.metadata import distribution
from pathlib import Path
from typing import NamedTuple

from ratingpages.site.runtime import packs, pyodide


class Component(NamedTuple):
    name: str
    version: str
    """Empty for what is linked into Pyodide."""
    licence: str
    """An SPDX name."""
    text: str | None = None
    """Pyodide's archive holds no licence texts."""


_LINKED_INTO_PYODIDE = {
    "Emscripten": "MIT",
    "musl": "MIT",
    "LLVM runtime libraries": "Apache-2.0 WITH LLVM-exception",
    "hiwire": "MPL-2.0",
    "error-stack-parser": "MIT",
    "bzip2": "bzip2-1.0.6",
    "Expat": "MIT",
    "HACL*": "MIT",
    "libffi": "MIT",
    "liblzma": "0BSD",
    "mpdecimal": "BSD-2-Clause",
    "SQLite": "blessing",
    "zlib": "Zlib",
    "Zstandard": "BSD-3-Clause",
}
_LIBRARY_LICENCES = {
    "chardet": "0BSD",
    "openpyxl": "MIT",
    "et_xmlfile": "MIT AND PSF-2.0",
    "xlrd": "BSD-3-Clause AND BSD-4-Clause",
}


def _library(package: str) -> Component:
    installed = distribution(package)
    files = sorted(file for file in installed.files or () if re.match("LICEN[CS]E", file.name))
    text = "\n\n".join(file.read_text(encoding="utf-8") for file in files)
    return Component(package, installed.version, _LIBRARY_LICENCES[package], text or None)


def components() -> list[Component]:
    licence = Path(sysconfig.get_path("stdlib"), "LICENSE.txt")
    python_text = licence.read_text(encoding="utf-8") if licence.is_file() else None
    return [
        Component("Pyodide", pyodide.VERSION, "MPL-2.0"),
        Component("Python", pyodide.PYTHON_VERSION, "PSF-2.0", python_text),
        *(_library(package) for packages in packs.LIBRARIES.values() for package in packages),
        *(Component(name, "", licence) for name, licence in _LINKED_INTO_PYODIDE.items()),
    ]
