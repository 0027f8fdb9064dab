"""Writes the thousands of pages of a list on all cores."""

import gc
import multiprocessing
import os
import signal
import sys
import threading
from collections.abc import Callable, Iterable, Sequence
from functools import partial
from itertools import chain
from multiprocessing.connection import Connection
from multiprocessing.process import BaseProcess

import psutil

from ratingpages.site import snapshot
from ratingpages.site.context import Page, Site
from ratingpages.site.frame import Frame
from ratingpages.text.messages import InputError, msg
from ratingpages.text.own_languages import OwnLanguages, use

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


def _pages(jobs: Sequence[Job], shares: int, share: int) -> Iterable[Framed]:
    return chain.from_iterable(job() for job in jobs[share::shares])


def _write_and_report(
    work: Callable[[int], Iterable[Framed]] | bytes,
    share: int,
    own_languages: OwnLanguages,
    receiver: Connection | None,
    parent: Connection,
) -> None:
    """Sends the path and language of each page that belongs into the sitemap, or else the error."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # the parent tidies up
    if receiver:
        receiver.close()  # or sending to a parent that was killed would wait for ever
    gc.disable()
    try:
        use(own_languages)
        pages_of = snapshot.unpacked(work) if isinstance(work, bytes) else work
        listed, count = [], 0
        for frame, page in pages_of(share):
            frame.store(page, bulk=True)
            count += 1
            if page.place.listed:
                listed.append((page.place.path, page.place.t.code))
        parent.send((listed, count))
    except Exception as error:
        parent.send(error)


def write_bulk(site: Site, jobs: Sequence[Job]) -> None:
    """Writes the pages of each job. The files are the same on any number of cores.

    A job may run in another process, so whatever it changes in memory may be lost.
    """
    method = start_method()
    shares = max(1, min(cores(), len(jobs) // _LEAST_JOBS_A_PROCESS[method]))
    pages_of, forks = partial(_pages, jobs, shares), method == "fork"
    work = pages_of if forks or shares == 1 else snapshot.packed(pages_of)
    context = multiprocessing.get_context("fork") if forks else multiprocessing.get_context("spawn")
    children: list[tuple[BaseProcess, Connection]] = []
    try:
        for share in range(1, shares):
            receiver, sender = multiprocessing.Pipe(duplex=False)
            task = work, share, site.settings.own_languages, receiver if forks else None, sender
            child = context.Process(target=_write_and_report, args=task)
            child.start()
            sender.close()
            children.append((child, receiver))
        del work
        for frame, page in pages_of(0):
            frame.write(page, bulk=True)
        for _, receiver in children:
            try:
                report = receiver.recv()
            except EOFError:
                report = InputError(msg("hosting.build.process_ended"))
            if isinstance(report, Exception):
                raise report
            site.add_written(*report)
    finally:
        for process, receiver in children:
            process.kill()
            process.join()
            receiver.close()
