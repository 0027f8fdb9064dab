"""What a build adds to the keeper's own folder, so that later builds know what was published."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import NamedTuple

from ratingpages.text.messages import InputError, Message, Problem, msg


class Kept(NamedTuple):
    path: Path
    content: bytes
    news: Message | None = None
    """What to tell the keeper. A file with news is one without which nothing may be published."""


def write_whole(path: Path, content: bytes) -> None:
    """A file that was cut short could pass for the real one, so it gets its name last."""
    path.parent.mkdir(exist_ok=True)
    draft = path.with_name(f".{path.name}.tmp")
    draft.write_bytes(content)
    draft.replace(path)


@contextmanager
def undone_on_error(files: list[Kept]) -> Iterator[None]:
    """A build that fails after all has published nothing, so it leaves no edition frozen."""
    try:
        yield
    except Exception:
        for file in files:
            if file.news and file.path.is_file() and file.path.read_bytes() == file.content:
                file.path.unlink()
        raise


def keep(files: list[Kept]) -> list[Problem]:
    """Writes the files, and returns a warning for each that could not be written."""
    warnings = []
    for path, content, news in files:
        try:
            if not (path.is_file() and path.read_bytes() == content):
                write_whole(path, content)
        except OSError as error:
            problem = msg("hosting.build.not_kept", reason=error.strerror or error)
            if news:
                raise InputError(Problem(problem, file=str(path))) from error
            warnings.append(Problem(msg("lists.check.warning", problem=problem), file=str(path)))
    return warnings
