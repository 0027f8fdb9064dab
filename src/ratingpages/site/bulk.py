"""Writes the thousands of pages of a list on all cores."""

import gc
import multiprocessing
import os
import signal
import sys
import threading
from collections.abc import Callable, Iterable, Sequence
from functools import partial
from multiprocessing.connection import Connection
from multiprocessing.process import BaseProcess

import psutil

from ratingpages.site import snapshot
from ratingpages.site.context import Page, Site, Written
from ratingpages.site.frame import Frame
from ratingpages.text.messages import InputError, msg
from ratingpages.text.own_languages import use

Framed = tuple[Frame, Page]
Job = Callable[[], Iterable[Framed]]
"""It gives some pages, and may write other files itself."""

_LEAST_JOBS_A_PROCESS = {"fork": 100, "spawn": 1000}
"""With fewer, a further process takes longer to start than it saves."""
_MOST_PROCESSES = 8
"""More would gain little, since reading and rating take one core."""


def start_method() -> str:
    """A fork inherits the rated list for free, but is safe only on Linux and with no thread."""
    return "fork" if sys.platform == "linux" and threading.active_count() == 1 else "spawn"


def cores() -> int:
    """As many as there is memory for: each process comes to hold its own copy of the list."""
    usable = len(os.sched_getaffinity(0)) if sys.platform == "linux" else os.cpu_count() or 1
    copies: int = psutil.virtual_memory().available // psutil.Process().memory_info().rss
    return min(usable, 1 + copies, _MOST_PROCESSES)


def _write_share(site: Site, jobs: Sequence[Job], shares: int, share: int) -> None:
    for job in jobs[share::shares]:
        for frame, page in job():
            frame.write(page, bulk=True)


def _write_apart(site: Site, jobs: Sequence[Job], shares: int, share: int) -> Written:
    """In a process of its own, with its own copy of the site."""
    use(site.settings.own_languages)
    site.start_apart()
    _write_share(site, jobs, shares, share)
    return site.written()


def _run(
    work: Callable[[int], Written] | bytes, share: int, parent: Connection, *unused: Connection
) -> None:
    """Sends what it has written, or else the error."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # the parent tidies up
    for connection in unused:
        connection.close()  # or sending to a parent that was killed would wait for ever
    gc.disable()
    try:
        parent.send((snapshot.unpacked(work) if isinstance(work, bytes) else work)(share))
    except Exception as error:
        parent.send(error)


def write_bulk(site: Site, jobs: Sequence[Job]) -> None:
    """Writes the pages of each job. The files are the same on any number of cores.

    A job may run in another process, so whatever it changes in memory may be lost.
    """
    method = start_method()
    shares = max(1, min(cores(), len(jobs) // _LEAST_JOBS_A_PROCESS[method]))
    site.files()  # It looks at the disk now, while there is little, and then keeps count.
    apart, forks = partial(_write_apart, site, jobs, shares), method == "fork"
    work = apart if forks or shares == 1 else snapshot.packed(apart)
    context = multiprocessing.get_context("fork") if forks else multiprocessing.get_context("spawn")
    children: list[tuple[BaseProcess, Connection]] = []
    try:
        for share in range(1, shares):
            receiver, sender = multiprocessing.Pipe(duplex=False)
            inherited = [receiver] if forks else []
            child = context.Process(target=_run, args=(work, share, sender, *inherited))
            child.start()
            sender.close()
            children.append((child, receiver))
        del work
        _write_share(site, jobs, shares, 0)
        for _, receiver in children:
            try:
                report = receiver.recv()
            except EOFError:
                report = InputError(msg("hosting.build.process_ended"))
            if isinstance(report, Exception):
                raise report
            site.add_written(report)
    finally:
        for process, receiver in children:
            process.kill()
            process.join()
            receiver.close()
