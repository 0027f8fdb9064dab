"""The runtime's files as the site serves them."""

import gzip
from functools import partial
from typing import NamedTuple

from ratingpages.site.context import Site
from ratingpages.site.runtime import cache, packs, pyodide

PLAIN_WORKER = "plain-worker"
"""The worker once more, for a host whose Content-Security-Policy forbids blob: workers."""


class Download(NamedTuple):
    name: str
    content: bytes
    size: int
    """Once unpacked."""


def _compressed(name: str, content: bytes) -> Download:
    """The page unpacks it, so neither the host's compression nor its MIME types matter.

    It is not named .gz, which some hosts take as a reason to relabel or refuse a file.
    """
    packed = cache.cached(cache.key("gzip", content), partial(gzip.compress, content, mtime=0))
    return Download(f"pyodide-{name}.bin", packed, len(content))


def downloads(site: Site) -> dict[str, Download]:
    runtime = pyodide.load(site.settings.pyodide_archive)
    worker = runtime.script("python-worker.js")
    return {
        "wasm": _compressed("wasm", runtime.wasm),
        "worker": _compressed("worker", worker),
        PLAIN_WORKER: Download("pyodide-worker.js", worker, len(worker)),
    } | {name: _compressed(name, pack) for name, pack in packs.build(runtime).items()}


def published(site: Site) -> dict[str, str]:
    """Writes the files, and gives each one's path from the site's root."""
    return {
        key: site.publish(file.name, file.content) for key, file in site.once(downloads).items()
    }
