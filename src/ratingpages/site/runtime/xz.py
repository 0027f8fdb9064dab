"""xz at both ends: liblzma packs in the build, and xz-decompress unpacks in the browser."""

import lzma
from pathlib import Path

from ratingpages.site.assets import asset_source
from ratingpages.site.runtime import npm


def pack(content: bytes) -> bytes:
    """The dictionary is no larger than needed, since the browser sets that much memory aside."""
    settings = {"preset": 9 | lzma.PRESET_EXTREME, "lc": 3, "lp": 0, "pb": 0}
    filters = [{"id": lzma.FILTER_LZMA2, "dict_size": max(len(content), 4096)} | settings]
    return lzma.compress(content, check=lzma.CHECK_CRC32, filters=filters)


def unpacker(pyodide_copy: Path | None = None) -> bytes:
    """The script of the worker that unpacks: the library, and then web/js/workers/xz-worker.js."""
    library = npm.files(npm.XZ, pyodide_copy)["dist/package/xz-decompress.min.js"]
    # The library puts itself into `this`, which a module lacks.
    wrapped = b"(function () {\n%b\n}).call(globalThis);\n" % library
    return wrapped + asset_source("xz-worker.js").encode()
