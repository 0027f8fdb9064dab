"""Each reference table as CSV and JSON, beside its page."""

import json

from ratingpages.formats.spreadsheet import write_csv
from ratingpages.site.context import Site
from ratingpages.site.reference import Reference
from ratingpages.site.system_pages import system_pages
from ratingpages.text.language import Language


def download_path(system: str, table: Reference, extension: str) -> str:
    return f"{system}/table/{table.name}.{extension}"


def write_downloads(site: Site, t: Language) -> None:
    """Field names are the same in all languages. The CSV suits the language's spreadsheets."""
    for system in site.settings.systems:
        for make in system_pages()[system].references:
            table = make(t)
            rows = [entry.values for entry in table.entries]
            records = (json.dumps(dict(zip(table.fields, row, strict=True))) for row in rows)
            files = {
                "csv": write_csv([table.fields, *rows], t),
                "json": "[\n" + ",\n".join(records) + "\n]\n",
            }
            for extension, content in files.items():
                site.write(site.prefix(t.code) + download_path(system, table, extension), content)
