"""What the runtime ships of other people's work."""

import re
import tomllib
from importlib.metadata import distribution
from pathlib import Path
from typing import NamedTuple

from ratingpages.site.runtime import npm, packs, pyodide

NOTICES = Path(__file__).parent / "notices"

_LIBRARY_LICENCES = {
    "chardet": "0BSD",
    "openpyxl": "MIT",
    "et_xmlfile": "MIT AND PSF-2.0",
    "xlrd": "BSD-3-Clause AND BSD-4-Clause",
}


class Component(NamedTuple):
    name: str
    version: str
    """Empty where the package that holds it does not say."""
    licence: str
    text: str
    """Its notice. What is in the public domain has none."""


def installed(package: str, licence: str) -> Component:
    found = distribution(package)
    metadata = (file for file in found.files or () if file.parts[0].endswith(".dist-info"))
    files = sorted(file for file in metadata if re.match("LICEN[CS]E", file.name))
    text = "\n\n".join(file.read_text(encoding="utf-8") for file in files)
    return Component(package, found.version, licence, text)


def _built_in(name: str, licence: str, version: str = "", notice: str = "") -> Component:
    return Component(name, version, licence, notice and (NOTICES / notice).read_text("utf-8"))


def components() -> list[Component]:
    index = tomllib.loads((NOTICES / "index.toml").read_text("utf-8"))
    libraries = (package for pack in packs.LIBRARIES.values() for package in pack)
    return [
        *(installed(package, _LIBRARY_LICENCES[package]) for package in libraries),
        _built_in("Unicode CLDR", "Unicode-3.0", notice="unicode.txt"),
        # Its archive has no licence file. The script's opening comment names these three.
        _built_in(npm.XZ.name, "MIT", npm.XZ.version, "xz-decompress.txt"),
        _built_in("XZ Embedded", "public domain"),
        _built_in("walloc", "MIT", notice="walloc.txt"),
        _built_in("Pyodide", "MPL-2.0", pyodide.VERSION, "mpl-2.0.txt"),
        *(_built_in(name, **facts) for name, facts in index.items()),
    ]
