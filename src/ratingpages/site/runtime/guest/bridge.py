"""The Python end of python-worker.js: takes a request from a file and leaves the reply in one.

Modules come in packs, which are zip files that the page fetches when it is told to.
"""

import gc
import json
import os
import sys
from collections.abc import Sequence
from typing import TYPE_CHECKING
from zipimport import zipimporter

if TYPE_CHECKING:
    from importlib.machinery import ModuleSpec


class PackNeeded(BaseException):
    """Not an Exception, so that no reader mistakes it for a damaged file or unknown encoding."""


class PackFinder:
    def __init__(self, packs: dict[str, list[str]]) -> None:
        self._packs = packs
        self.needed: dict[str, str] | None = None

    def find_spec(
        self, name: str, path: Sequence[str] | None = None, target: object = None
    ) -> "ModuleSpec | None":
        holders = [pack for pack, modules in self._packs.items() if name in modules]
        for pack in holders:
            if os.path.exists(f"/packs/{pack}"):  # noqa: PTH110
                return zipimporter("/".join(["/packs", pack, *name.split(".")[:-1]])).find_spec(
                    name
                )
        if holders:
            self.needed = self.needed or {"need": holders[0], "module": name}
            raise PackNeeded(name)
        return None


def _read(path: str) -> bytes:
    with open(path, "rb") as file:  # noqa: PTH123
        return file.read()


# The core makes few cycles, and collecting at the usual pace slows imports and long jobs.
gc.set_threshold(100_000)
_finder = PackFinder(json.loads(zipimporter("/packs/core").get_data("packs.json")))
sys.meta_path.append(_finder)
_progress = os.open("/dev/progress", os.O_WRONLY)


def _report(share: float) -> None:
    os.write(_progress, bytes([round(100 * min(max(share, 0), 1))]))


def _forget_orphans() -> None:
    """An import that was cut short leaves submodules whose package is gone."""
    for name in sorted(sys.modules):
        if "." in name and name.rpartition(".")[0] not in sys.modules:
            del sys.modules[name]


def _describe(error: BaseException) -> str:
    """A traceback, without the modules that the standard one needs."""
    lines, step = [repr(error)], error.__traceback__
    while step:
        lines.append(f"{step.tb_frame.f_code.co_filename}:{step.tb_lineno}")
        step = step.tb_next
    return "\n".join(lines)


def serve(has_data: bool) -> None:
    _finder.needed = None
    try:
        from ratingpages.browser import respond

        answer = respond(_read("/request").decode(), _read("/data") if has_data else None, _report)
        reply = f'{{"answer":{answer}}}'
    except (Exception, PackNeeded) as error:
        reply = json.dumps({"error": _describe(error)})
    if _finder.needed:  # even if a bare `except:` swallowed it
        _forget_orphans()
        reply = json.dumps(_finder.needed)
    with open("/reply", "wb") as file:  # noqa: PTH123
        file.write(reply.encode())
