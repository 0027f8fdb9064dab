"""The service worker, with the plan of what it keeps."""

import json
import re
from hashlib import sha256
from urllib.parse import quote

from ratingpages.site import runtime
from ratingpages.site.assets import asset_source
from ratingpages.site.context import Site
from ratingpages.site.head import MANIFEST
from ratingpages.site.sections import opens_on_lists, section_of

_HASHED_NAME = re.compile(rb"(?<![\w.-])[\w.-]+\.[0-9a-f]{10}\.\w+")
# A list must never be stale. The others are long, and of no use between rounds.
_ONLINE_ONLY = ("lists", "manual", "licences", "start")


def _digest(data: bytes) -> str:
    return sha256(data).hexdigest()[:10]


def _pages(site: Site) -> dict[str, bytes]:
    places = (page.place for page in site.pages)
    online_only = (*_ONLINE_ONLY, "") if opens_on_lists(site.settings) else _ONLINE_ONLY
    kept = (p for p in places if not p.bare and section_of(p.path) not in online_only)
    files = {place.address: place.address + "index.html" for place in kept}
    for code in site.settings.languages:
        files[site.prefix(code) + MANIFEST] = site.prefix(code) + MANIFEST
    return {quote(address): (site.out / file).read_bytes() for address, file in files.items()}


def _assets(site: Site, texts: list[bytes]) -> set[str]:
    """The assets that these texts name, and those that they name in turn."""
    found: set[str] = set()
    while texts:
        for name in set(_HASHED_NAME.findall(texts.pop())):
            path = f"assets/{name.decode()}"
            if path not in found and (site.out / path).is_file():
                found.add(path)
                if path.endswith((".js", ".css")):
                    texts.append((site.out / path).read_bytes())
    return found


def write(site: Site) -> None:
    pages, lazy = _pages(site), set(runtime.lazy_assets(site))
    plan = {
        "pages": {address: _digest(data) for address, data in sorted(pages.items())},
        "assets": sorted(_assets(site, list(pages.values())) - lazy),
        "lazy": sorted(lazy),
        "readers": sorted(lazy.difference(runtime.fallback_assets(site))),
        "folders": ["", *sorted(path.name for path in site.out.glob("[!.]*/"))],
        "prefixes": sorted(map(site.prefix, site.settings.languages), reverse=True),
    }
    version = _digest(json.dumps(plan).encode())
    data = json.dumps({"version": version} | plan, separators=(",", ":"))
    site.write("sw.js", f"self.plan={data};\n{asset_source('offline-worker.js')}")
