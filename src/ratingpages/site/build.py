"""Starts MkDocs on an owner's folder. Outside hooks/, only this module imports MkDocs."""

import logging
import os
import socket
from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from tempfile import TemporaryDirectory
from time import monotonic

from mkdocs.commands.build import build as run_mkdocs
from mkdocs.config import load_config
from mkdocs.exceptions import Abort
from mkdocs.livereload import LiveReloadServer

from ratingpages.formats.garbage import collector_paused
from ratingpages.site.context import Site
from ratingpages.site.keeping import Kept, keep, undone_on_error
from ratingpages.site.output import built_files, replacing
from ratingpages.site.settings import PROJECT, Settings, read_settings
from ratingpages.text.messages import InputError, Message, Problem, Tell, msg
from ratingpages.text.own_languages import using

_LOOPBACK = "127.0.0.1"
_SECONDS_BETWEEN_LOOKS = 0.5


def _settings(folder: Path, url: str | None) -> Settings:
    settings = read_settings(folder)
    settings.require_site()
    return replace(settings, url=url or settings.url)


def _run_mkdocs(site: Site) -> None:
    config = load_config(
        str(PROJECT / "mkdocs.yml"), site_dir=str(site.out), site_url="", strict=True
    )
    config.extra["site"] = site
    try:
        with using(site.settings.own_languages), collector_paused():
            run_mkdocs(config)
    except Abort as error:
        if isinstance(error.__cause__, InputError):
            raise error.__cause__ from None
        raise InputError(msg("hosting.build.aborted", reason=error.message)) from error


def build(
    folder: Path, out: Path, tell: Tell, url: str | None = None, *, preview: bool = False
) -> Site:
    """Build the site of `folder` into `out`. After an error, `out` is as it was."""
    settings = _settings(folder, url)
    for source in (*settings.sources(), PROJECT / "docs"):
        inner, outer = sorted((out.resolve(), source.resolve()), key=lambda path: -len(path.parts))
        if inner.is_relative_to(outer):
            raise InputError(Problem(msg("hosting.build.overlap", source=source), file=str(out)))
    kept: list[Kept] = []
    with undone_on_error(kept), replacing(out, tell) as staging:
        tell(msg("hosting.build.started"))
        site = Site(settings, staging.resolve(), tell, not preview, built_files(out))
        _run_mkdocs(site)
        # Before the swap, so that a build which is killed has published no edition unfrozen.
        kept += site.kept
        warnings = keep(kept)
    for warning in warnings:
        tell(warning)
    for file in kept:
        if file.news:
            tell(file.news)
    return site


def _free_port(port: int) -> int:
    """Asked before the first build, which may be long. For 0, the system picks one."""
    try:
        with socket.create_server((_LOOPBACK, port)) as probe:
            return int(probe.getsockname()[1])
    except (OSError, OverflowError):
        raise InputError(Problem(msg("hosting.serve.port", port=port), "--port")) from None


def _stamps(sources: list[Path]) -> dict[str, tuple[int, int]]:
    """The time and size of each file among the sources, which need not exist yet."""
    files = list(map(str, sources))
    for source in sources:
        walk = os.walk(source, followlinks=True)
        files += (f"{folder}/{name}" for folder, _, names in walk for name in names)
    stamps = {}
    for file in files:
        with suppress(OSError):
            found = Path(file).stat()
            stamps[file] = found.st_mtime_ns, found.st_size
    return stamps


class _Server(LiveReloadServer):
    """MkDocs watches only what exists. So we look for changes, and ring a file that it watches."""

    def __init__(
        self, rebuild: Callable[[], None], port: int, scratch: Path, ready: Callable[[], None]
    ) -> None:
        super().__init__(rebuild, _LOOPBACK, port, str(scratch / "site"))
        self.error_handler = lambda status: (scratch / "site" / "404.html").read_bytes()
        self.ready, self.bell = ready, scratch / "bell"
        self.bell.touch()
        self.watch(str(self.bell))
        self.seen: tuple[list[Path], dict[str, tuple[int, int]]] = [], {}
        self.next_look = 0.0

    def follow(self, sources: list[Path]) -> None:
        self.seen = sources, _stamps(sources)

    def serve_forever(self, poll_interval: float = 0.5) -> None:
        self.ready()  # by now the server listens and watches
        super().serve_forever(poll_interval)

    def service_actions(self) -> None:
        """Called after each request, and a few times a second."""
        if monotonic() < self.next_look:
            return
        self.next_look = monotonic() + _SECONDS_BETWEEN_LOOKS
        sources, stamps = self.seen
        if _stamps(sources) != stamps:
            self.follow(sources)
            self.bell.write_text(str(monotonic()))


def serve(folder: Path, port: int, tell: Tell, ready: Callable[[str], None]) -> None:
    """Serve until interrupted. A rebuild that fails says why, and the last good site stays up."""
    port = _free_port(port)
    url = f"http://{_LOOPBACK}:{port}/"
    logging.getLogger("mkdocs.livereload").setLevel(logging.ERROR)
    with TemporaryDirectory(prefix="ratingpages-") as scratch:

        def follow_and_build() -> None:
            server.follow(_settings(folder, url).sources())
            build(folder, Path(scratch, "site"), tell, url, preview=True)

        def rebuild() -> None:
            news: list[Message | Problem] = [msg("hosting.serve.rebuilt")]
            try:
                follow_and_build()
            except InputError as error:
                news = [*error.problems, msg("hosting.serve.kept")]
            except OSError as error:
                reason = msg("input.file", reason=error.strerror or error)
                news = [Problem(reason, file=error.filename), msg("hosting.serve.kept")]
            for item in news:
                tell(item)

        server = _Server(rebuild, port, Path(scratch), lambda: ready(url))
        try:
            follow_and_build()
            server.serve()  # type: ignore[no-untyped-call]
        finally:
            server.shutdown()
