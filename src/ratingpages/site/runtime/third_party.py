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
    holder: str = ""
    """Who holds the copyright, where there is no text to say so."""


_LINKED_INTO_PYODIDE = {
    "Emscripten": ("MIT", "the Emscripten authors"),
    "musl": ("MIT", "Rich Felker and others"),
    "LLVM runtime libraries": ("Apache-2.0 WITH LLVM-exception", "the LLVM project's contributors"),
    "hiwire": ("MPL-2.0", "Hood Chatham"),
    "error-stack-parser": ("MIT", "Eric Wendelin and other contributors"),
    "bzip2": ("bzip2-1.0.6", "Julian Seward"),
    "Expat": ("MIT", "Thai Open Source Software Center, Clark Cooper and the Expat maintainers"),
    "HACL*": ("MIT", "INRIA, CMU, Microsoft and the HACL* contributors"),
    "libffi": ("MIT", "Anthony Green, Red Hat and others"),
    "liblzma": ("0BSD", "the XZ Utils authors"),
    "mpdecimal": ("BSD-2-Clause", "Stefan Krah"),
    "SQLite": ("blessing", ""),
    "zlib": ("Zlib", "Jean-loup Gailly and Mark Adler"),
    "Zstandard": ("BSD-3-Clause", "Meta Platforms and affiliates"),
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
        Component(
            "Pyodide", pyodide.VERSION, "MPL-2.0", holder="the Pyodide contributors and Mozilla"
        ),
        Component("Python", pyodide.PYTHON_VERSION, "PSF-2.0", python_text),
        *(_library(package) for packages in packs.LIBRARIES.values() for package in packages),
        *(
            Component(name, "", licence, holder=holder)
            for name, (licence, holder) in _LINKED_INTO_PYODIDE.items()
        ),
    ]
