"""The runtime's files as the site serves them."""

from concurrent.futures import ThreadPoolExecutor
from functools import partial
from typing import NamedTuple

from ratingpages.registry import all_systems
from ratingpages.site.context import Site
from ratingpages.site.runtime import cache, packs, pyodide, xz
from ratingpages.text.messages import msg

_PLAIN_SCRIPTS = ("plain-worker", "plain-xz")
"""The workers once more, for a host whose Content-Security-Policy forbids blob: workers."""


class Download(NamedTuple):
    name: str
    content: bytes
    size: int
    """Once unpacked."""


def _compressed(name: str, content: bytes) -> Download:
    """The page unpacks it, so neither the host's compression nor its MIME types matter.

    It is not named .xz, which some hosts take as a reason to relabel or refuse a file.
    """
    packed = cache.cached(cache.key("xz", content), partial(xz.pack, content))
    return Download(f"pyodide-{name}.bin", packed, len(content))


def loaded(site: Site) -> pyodide.Pyodide:
    if not cache.holds("xz"):
        site.tell(msg("runtime.build.first"))
    return pyodide.load(site.settings.pyodide_archive)


def downloads(site: Site) -> dict[str, Download]:
    runtime = site.once(loaded)
    worker = runtime.script("python-worker.js")
    unpacker = xz.unpacker(site.settings.pyodide_archive)
    contents = {"wasm": runtime.wasm, "worker": worker} | packs.build(runtime)
    with ThreadPoolExecutor() as pool:
        packed = pool.map(_compressed, contents, contents.values())
        compressed = dict(zip(contents, packed, strict=True))
    return compressed | {
        "xz": Download("pyodide-xz.bin", unpacker, len(unpacker)),
        "plain-xz": Download("pyodide-xz.js", unpacker, len(unpacker)),
        "plain-worker": Download("pyodide-worker.js", worker, len(worker)),
    }


def published(site: Site) -> dict[str, str]:
    """Writes the files, and gives each one's path from the site's root."""
    return {
        key: site.publish(file.name, file.content) for key, file in site.once(downloads).items()
    }


def startup_assets(site: Site, lang: str, *systems: str) -> list[str]:
    """What the calculators of these systems need for their first answer, from the site's root."""
    keys = ("xz", "wasm", "worker", *packs.packs_for("calculate", lang, *systems))
    return [site.once(published)[key] for key in keys]


def lazy_assets(site: Site) -> list[str]:
    """The files that no calculator needs in order to start."""
    languages = site.settings.languages
    needed = {path for lang in languages for path in startup_assets(site, lang, *all_systems())}
    return [path for path in site.once(published).values() if path not in needed]


def fallback_assets(site: Site) -> list[str]:
    """The lazy files that a visit to a calculator or the tournament page never asks for."""
    return [site.once(published)[key] for key in (*_PLAIN_SCRIPTS, packs.SPARE, packs.SENDING)]
