"""Writes the pages and downloads of a list's editions."""

from ratingpages.lists.editions.frozen import edition_csv
from ratingpages.lists.shown.export import edition_json
from ratingpages.site.context import compact_json
from ratingpages.site.frame import Frame
from ratingpages.site.list_pages.editions import edition_pages, edition_path
from ratingpages.site.list_pages.view import View


def write_editions(view: View, frame: Frame) -> None:
    """All languages link to the downloads of the default one."""
    site = view.site
    for number, edition in enumerate(view.rated.editions):
        for page in edition_pages(view, number):
            frame.write(page, bulk=True)
        if view.t.code == site.settings.default_language:
            folder = view.published.path + edition_path(edition)
            data = edition_json(view.rated, edition, view.t.code)
            site.write(folder + "list.csv", edition_csv(edition, view.t))
            site.write(folder + "list.json", compact_json(data))
