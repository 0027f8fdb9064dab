"""Writes the thousands of pages of a list on all cores."""

import multiprocessing
import os
import signal
import sys
import threading
from collections.abc import Callable, Iterable, Sequence
from itertools import chain
from multiprocessing.connection import Connection
from typing import TypeVar

from ratingpages.site.context import Page, Site
from ratingpages.site.frame import Frame

T = TypeVar("T")
Framed = tuple[Frame, Page]

_LEAST_ITEMS_A_PROCESS = 100
_MOST_PROCESSES = 8
"""Each one comes to hold its own copy of much of the list."""


def cores() -> int:
    """Only a fork inherits the rated list for free, and it is safe only on Linux with no thread."""
    if sys.platform == "linux" and threading.active_count() == 1:
        return min(len(os.sched_getaffinity(0)), _MOST_PROCESSES)
    return 1


def _write_and_report(pages: Iterable[Framed], receiver: Connection, parent: Connection) -> None:
    """Sends the path and language of each page that belongs into the sitemap, or else the error."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # the parent tidies up
    receiver.close()  # or sending to a parent that was killed would wait for ever
    try:
        listed, count = [], 0
        for frame, page in pages:
            frame.store(page, bulk=True)
            count += 1
            if page.place.listed:
                listed.append((page.place.path, page.place.t.code))
        parent.send((listed, count))
    except Exception as error:
        parent.send(error)


def write_bulk(site: Site, make_pages: Callable[[T], Iterable[Framed]], items: Iterable[T]) -> None:
    """Writes `make_pages(item)` for each item. The files are the same on any number of cores.

    `make_pages` may run in another process, so whatever else it changes in memory may be lost.
    """
    everything: Sequence[T] = list(items)
    shares = max(1, min(cores(), len(everything) // _LEAST_ITEMS_A_PROCESS))

    def pages_of(share: int) -> Iterable[Framed]:
        return chain.from_iterable(map(make_pages, everything[share::shares]))

    children = []
    try:
        for share in range(1, shares):
            receiver, sender = multiprocessing.Pipe(duplex=False)
            job = (pages_of(share), receiver, sender)
            child = multiprocessing.get_context("fork").Process(target=_write_and_report, args=job)
            child.start()
            sender.close()
            children.append((child, receiver))
        for frame, page in pages_of(0):
            frame.write(page, bulk=True)
        for _, receiver in children:
            report = receiver.recv()
            if isinstance(report, Exception):
                raise report
            site.add_written(*report)
    finally:
        for child, receiver in children:
            child.kill()
            child.join()
            receiver.close()
