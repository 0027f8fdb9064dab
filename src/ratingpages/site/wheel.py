"""This very package as a wheel. It is on no index, so a site carries the copy that builds it."""

from base64 import urlsafe_b64encode
from collections.abc import Mapping
from functools import cache
from hashlib import sha256
from importlib.metadata import distribution
from io import BytesIO
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

from ratingpages import __version__
from ratingpages.site.settings import PROJECT
from ratingpages.text.leftovers import is_leftover

WHEEL = f"ratingpages-{__version__}-py3-none-any.whl"

_PACKAGE = Path(__file__).resolve().parents[1]
_BUNDLED = "ratingpages/site/project"
_INFO = f"ratingpages-{__version__}.dist-info"
_FORMAT = "Wheel-Version: 1.0\nGenerator: ratingpages\nRoot-Is-Purelib: true\nTag: py3-none-any\n"


def archive(files: Mapping[str, bytes]) -> bytes:
    """A zip file for people to unpack."""
    content = BytesIO()
    with ZipFile(content, "w") as packed:
        for path, data in files.items():
            entry = ZipInfo(path)  # Its fixed date keeps the bytes the same.
            entry.create_system, entry.external_attr = 3, 0o100644 << 16
            packed.writestr(entry, data, ZIP_DEFLATED)
    return content.getvalue()


def _files_in(folder: Path, name: str) -> dict[str, bytes]:
    """By their paths in the wheel, where the folder has that name."""
    files: dict[str, bytes] = {}
    for path in folder.iterdir():
        # Only the project's own site has the manual.
        if is_leftover(path.name) or path.name == "__pycache__" or path == PROJECT / "docs/manual":
            continue
        inner = f"{name}/{path.name}"
        files |= _files_in(path, inner) if path.is_dir() else {inner: path.read_bytes()}
    return files


def _record(path: str, data: bytes) -> str:
    digest = urlsafe_b64encode(sha256(data).digest()).decode().rstrip("=")
    return f"{path},sha256={digest},{len(data)}\n"


@cache
def wheel() -> bytes:
    files = _files_in(_PACKAGE, "ratingpages")
    for name in ("docs", "hooks"):
        files |= _files_in(PROJECT / name, f"{_BUNDLED}/{name}")
    files[f"{_BUNDLED}/mkdocs.yml"] = (PROJECT / "mkdocs.yml").read_bytes()
    files = dict(sorted(files.items()))
    for name in ("METADATA", "entry_points.txt", "licenses/LICENSE"):
        files[f"{_INFO}/{name}"] = (distribution("ratingpages").read_text(name) or "").encode()
    files[f"{_INFO}/WHEEL"] = _FORMAT.encode()
    record = "".join(map(_record, files, files.values())) + f"{_INFO}/RECORD,,\n"
    return archive(files | {f"{_INFO}/RECORD": record.encode()})
