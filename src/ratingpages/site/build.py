"""Starts MkDocs on an owner's folder. Outside hooks/, only this module imports MkDocs."""

import logging
import socket
from collections.abc import Callable
from dataclasses import replace
from pathlib import Path
from tempfile import TemporaryDirectory

from mkdocs.commands.build import build as run_mkdocs
from mkdocs.config import load_config
from mkdocs.exceptions import Abort
from mkdocs.livereload import LiveReloadServer

from ratingpages.site.context import Site, Tell
from ratingpages.site.output import replacing
from ratingpages.site.settings import PROJECT, SETTINGS_FILE, Settings, read_settings
from ratingpages.text.messages import InputError, Message, Problem, msg

_LOOPBACK = "127.0.0.1"


def _settings(folder: Path, url: str | None) -> Settings:
    settings = read_settings(folder)
    if not settings.has_manual and not any(path.exists() for path in settings.sources()):
        raise InputError(
            Problem(msg("hosting.build.no_site", file=SETTINGS_FILE), file=str(folder))
        )
    return replace(settings, url=url or settings.url)


def build(folder: Path, out: Path, tell: Tell, url: str | None = None) -> Site:
    """Build the site of `folder` into `out`. After an error, `out` is as it was."""
    settings = _settings(folder, url)
    for source in (*settings.sources(), PROJECT / "docs"):
        inner, outer = sorted((out.resolve(), source.resolve()), key=lambda path: -len(path.parts))
        if inner.is_relative_to(outer):
            raise InputError(Problem(msg("hosting.build.overlap", source=source), file=str(out)))
    with replacing(out) as staging:
        tell(msg("hosting.build.started"))
        site = Site(settings, staging.resolve(), tell)
        config = load_config(
            str(PROJECT / "mkdocs.yml"), site_dir=str(site.out), site_url="", strict=True
        )
        config.extra["site"] = site
        try:
            run_mkdocs(config)
        except Abort as error:
            if isinstance(error.__cause__, InputError):
                raise error.__cause__ from None
            raise InputError(msg("hosting.build.aborted", reason=error.message)) from error
    return site


def _free_port(port: int) -> int:
    """Asked before the first build, which may be long. For 0, the system picks one."""
    try:
        with socket.create_server((_LOOPBACK, port)) as probe:
            return int(probe.getsockname()[1])
    except (OSError, OverflowError):
        raise InputError(Problem(msg("hosting.serve.port", port=port), "--port")) from None


def serve(folder: Path, port: int, tell: Tell, ready: Callable[[str], None]) -> None:
    """Serve until interrupted. A rebuild that fails says why, and the last good site stays up."""
    port = _free_port(port)
    url = f"http://{_LOOPBACK}:{port}/"
    logging.getLogger("mkdocs.livereload").setLevel(logging.ERROR)
    with TemporaryDirectory(prefix="ratingpages-") as scratch:
        out = Path(scratch)

        def build_and_watch() -> None:
            for source in build(folder, out, tell, url).settings.sources():
                if source.exists():
                    server.watch(str(source))

        def rebuild() -> None:
            news: list[Message | Problem] = [msg("hosting.serve.rebuilt")]
            try:
                build_and_watch()
            except InputError as error:
                news = [*error.problems, msg("hosting.serve.kept")]
            except OSError as error:
                reason = msg("input.file", reason=error.strerror or error)
                news = [Problem(reason, file=error.filename), msg("hosting.serve.kept")]
            for item in news:
                tell(item)

        class Server(LiveReloadServer):
            def _build_loop(self) -> None:  # entered once the server listens and watches
                ready(url)
                super()._build_loop()  # type: ignore[no-untyped-call]

        server = Server(rebuild, _LOOPBACK, port, scratch)
        server.error_handler = lambda status: (out / "404.html").read_bytes()
        try:
            build_and_watch()
            server.serve()  # type: ignore[no-untyped-call]
        finally:
            server.shutdown()
