"""The GitHub repository that holds a site, as a list's settings name it."""

import re
from typing import NamedTuple

from ratingpages.text.messages import InputError, msg
from ratingpages.text.settings import text

_ADDRESS = re.compile(
    r"(?:(?:https?://)?(?:www\.)?github\.com/)?(?P<name>[a-z\d-]+/[\w.-]+?)(?:\.git)?"
    r"(?:/tree/(?P<place>[\w.%-]+(?:/[\w.%-]+)*))?/?",
    re.IGNORECASE | re.ASCII,
)


class Repository(NamedTuple):
    name: str
    """Such as OWNER/NAME."""
    place: str
    """The branch, and the site's folder if that is not the repository's top."""

    def upload_page(self, folder: str) -> str:
        return f"https://github.com/{self.name}/upload/{self.place}/{folder}"


def read_repository(value: object) -> Repository:
    match = _ADDRESS.fullmatch(text(value))
    if not match:
        raise InputError(msg("start.wrong_repository", value=value))
    # The address of a list's own folder leads to the same site.
    place = re.sub(r"/lists(/[\w-]+(/results)?)?$", "", match["place"] or "main")
    return Repository(match["name"], place)
