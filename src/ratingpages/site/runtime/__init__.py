"""Python for the browser: Pyodide and the packed core."""

from ratingpages.site.context import Site
from ratingpages.site.runtime.element import prefetch_head, status
from ratingpages.site.runtime.files import downloads, fallback_assets, lazy_assets, startup_assets

__all__ = ["fallback_assets", "lazy_assets", "prefetch_head", "prepare", "startup_assets", "status"]


def prepare(site: Site) -> None:
    site.once(downloads)
