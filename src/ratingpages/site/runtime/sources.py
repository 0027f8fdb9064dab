"""The source files that can go to the browser, and what ours import."""

import ast
import json
import re
from collections.abc import Iterable, Iterator
from functools import cache
from importlib.util import find_spec
from io import BytesIO
from pathlib import Path
from zipfile import ZipFile, ZipInfo

from ratingpages.text.catalogue import language_codes, own_headings, read_cldr, read_words
from ratingpages.text.own_languages import for_pages
from ratingpages.text.shipped import LOCALES

Files = dict[str, bytes]
"""Contents by path within a zip file."""

GUEST = Path(__file__).parent / "guest"
_PACKAGE = Path(__file__).parents[2]
_NOT_SHARED = (
    *("send.", "start.", "hosting.", "home.", "content.", "tune.", "editions."),
    *("exchange.", "ranking.", "matches.", "translate.", "forecast.", "federation."),
    *("lists.check.", "lists.error.", "lists.warning."),
)
"""Messages that no calculator should download. Only a build or a command says most of them."""
_FOR_MARKS = ("text/marks.py", "render/borrowed.py")
"""The modules that come with the messages of a language that borrows some."""
_WORDS_READ = re.compile(r'read_words\("(\w+)"\)')


def zipped(files: Files) -> bytes:
    """Uncompressed, since a pack is compressed as one piece, and the same on every machine."""
    buffer = BytesIO()
    with ZipFile(buffer, "w") as archive:
        for path in sorted(files):
            entry = ZipInfo(path)
            entry.create_system = 3
            archive.writestr(entry, files[path])
    return buffer.getvalue()


def unzipped(content: bytes) -> Files:
    with ZipFile(BytesIO(content)) as archive:
        return {path: archive.read(path) for path in archive.namelist()}


def module_name(path: str) -> str:
    return path.removesuffix(".py").removesuffix("/__init__").replace("/", ".")


def modules_of(files: Files) -> dict[str, str]:
    """Each module's path, by its name."""
    return {module_name(path): path for path in files if path.endswith(".py")}


def _files_under(folder: Path, *patterns: str) -> Files:
    paths = sorted(path for pattern in patterns for path in folder.rglob(pattern))
    return {path.relative_to(folder.parent).as_posix(): path.read_bytes() for path in paths}


def library_files(*packages: str) -> Files:
    """The Python files and data tables of installed packages, without compiled extensions."""
    files: Files = {}
    for package in packages:
        spec = find_spec(package)
        if spec is None or spec.origin is None:
            raise ModuleNotFoundError(name=package)
        files |= _files_under(Path(spec.origin).parent, "*.py", "*.bin")
    return files


def own_files() -> Files:
    """Our package as the browser has it."""
    areas = {path.stem for path in LOCALES.glob("*/words/*.toml")}
    words = {f"messages/words_{a}.py": f"WORDS = {read_words(a)!r}".encode() for a in sorted(areas)}
    return _files_under(_PACKAGE, "*.py") | {
        **words,
        "bridge.py": (GUEST / "bridge.py").read_bytes(),
        "ratingpages/text/catalogue.py": (GUEST / "catalogue.py").read_bytes(),
        "messages/__init__.py": b"",
    }


def site_files() -> Files:
    """What differs from site to site. It imports nothing, so it can stay out of the traces."""
    about = f"CODES = {language_codes()!r}\nHEADINGS = {own_headings()!r}"
    return {"messages/__init__.py": about.encode()}


def catalogue_files(code: str) -> Files:
    whole = {**read_cldr(code), **for_pages(code).messages}
    messages = {key: text for key, text in whole.items() if not key.startswith(_NOT_SHARED)}
    text = json.dumps(messages, ensure_ascii=False, separators=(",", ":"))
    for_marks = _FOR_MARKS if "language.default" in messages else ()
    files = {f"ratingpages/{path}": (_PACKAGE / path).read_bytes() for path in for_marks}
    return files | {f"messages/{code}.py": f"JSON = {text!r}".encode()}


def area_files(area: str) -> Files:
    """What `read_own_area` gives, in all languages."""
    messages = {
        code: {k: v for k, v in for_pages(code).messages.items() if k.startswith(f"{area}.")}
        for code in language_codes()
    }
    return {f"messages/area_{area}.py": f"MESSAGES = {messages!r}".encode()}


def _imported_names(node: ast.AST) -> Iterator[str]:
    """In functions too. `from a import b` gives a.b, which may or may not be a module."""
    for child in ast.iter_child_nodes(node):
        if isinstance(child, ast.Import):
            yield from (alias.name for alias in child.names)
        elif isinstance(child, ast.ImportFrom):
            yield str(child.module)
            yield from (f"{child.module}.{alias.name}" for alias in child.names)
        elif isinstance(child, ast.If) and ast.unparse(child.test) == "TYPE_CHECKING":
            continue
        elif not isinstance(child, ast.expr):
            yield from _imported_names(child)


@cache
def _needs(source: bytes) -> tuple[str, ...]:
    """Kept, as each pack's search passes through much the same modules."""
    words = (f"messages.words_{area}" for area in _WORDS_READ.findall(source.decode()))
    return (*_imported_names(ast.parse(source)), *words)


def reach(files: Files, roots: Iterable[str], stop: tuple[str, ...] = ()) -> set[str]:
    """Every name that the modules `roots` import, by way of `files` but not of `stop`."""
    paths = modules_of(files)
    found: set[str] = set()
    waiting = list(roots)
    while waiting:
        name = waiting.pop()
        if name and name not in found and not name.startswith(stop):
            found.add(name)
            waiting.append(name.rpartition(".")[0])
            if name in paths:
                waiting += _needs(files[paths[name]])
    return found
