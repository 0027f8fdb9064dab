"""Reads a built site's pages, and follows every link that stays within it."""

from functools import cache
from html.parser import HTMLParser
from urllib.parse import unquote, urljoin, urlsplit


class Document(HTMLParser):
    def __init__(self, path):
        super().__init__()
        self.elements = []
        self.feed(path.read_text(encoding="utf-8"))

    def handle_starttag(self, tag, attrs):
        self.elements.append((tag, dict(attrs)))

    def all(self, name, /, **wanted):
        return [a for tag, a in self.elements if tag == name and wanted.items() <= a.items()]

    def ids(self):
        return [attributes["id"] for _, attributes in self.elements if "id" in attributes]

    def links(self):
        found = [a[key] for _, a in self.elements for key in ("href", "src") if key in a]
        return found + [a["content"] for a in self.all("meta", property="og:image")]


def documents(site):
    """By address."""
    return {
        path.relative_to(site).as_posix().removesuffix("index.html"): Document(path)
        for path in site.rglob("*.html")
    }


def broken_links(site, url=None, pages=None):
    """As (page, link). With no `url`, all but the 404 page must work under any path."""
    pages, broken = pages or documents(site), []
    is_file = cache(lambda path: (site / path).is_file())
    ids = {address: set(page.ids()) for address, page in pages.items()}
    for address, page in pages.items():
        root = url or "https://host.test/" + ("" if address == "404.html" else "any/path/")
        _, host, base, *_ = urlsplit(root)
        for link in dict.fromkeys(page.links()):
            target = urlsplit(urljoin(root + address, link))
            if target.netloc != host:
                continue
            path, anchor = unquote(target.path.removeprefix(base)), unquote(target.fragment)
            if path in pages:
                # A fragment with = holds a tool's inputs.
                good = not anchor or "=" in anchor or anchor in ids[path]
            else:
                good = target.path.startswith(base) and is_file(path)
            if not good:
                broken.append((address, link))
    return broken
