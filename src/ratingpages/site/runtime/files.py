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


def _gzipped(content: bytes) -> bytes:
    """Without the header's date and operating system, so that a file's name outlasts a build."""
    packed = gzip.compress(content, mtime=0)
    return packed[:9] + b"\xff" + packed[10:]


def _compressed(name: str, content: bytes) -> Download:
    """The page unpacks it, so neither the host's compression nor its MIME types matter.

    It is not named .gz, which some hosts take as a reason to relabel or refuse a file.
    """
    packed = cache.cached(cache.key("packed", content), partial(_gzipped, content))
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


def startup_assets(site: Site, lang: str) -> list[str]:
    """What a calculator needs for its first answer, from the site's root."""
    return [
        site.once(published)[key] for key in ("wasm", "worker", *packs.packs_for("calculate", lang))
    ]


def lazy_assets(site: Site) -> list[str]:
    """The files that no calculator needs in order to start."""
    needed = {path for lang in site.settings.languages for path in startup_assets(site, lang)}
    return [path for path in site.once(published).values() if path not in needed]


def fallback_assets(site: Site) -> list[str]:
    """The lazy files that an ordinary visit never asks for."""
    return [site.once(published)[key] for key in (PLAIN_WORKER, packs.SPARE)]
