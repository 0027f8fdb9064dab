"""The elements of an XML file, one after another. Nothing is expanded or fetched."""

import re
from collections.abc import Iterable, Iterator
from xml.etree.ElementTree import Element, ParseError, TreeBuilder, XMLParser

from ratingpages.formats.containers.source import refuse

MAX_RECORD_MEGABYTES = 5

_PROLOG = re.compile(r"(?:\s|<\?[^>]*>|<!--(?:(?!--).)*+-->)*+<(!?)", re.DOTALL)
_ENDS_EARLY = (3, 5, 6, 20)
"""Expat's codes for an element, a tag, a character or a CDATA section that is never finished."""


def read_elements(pieces: Iterable[str], file: str) -> Iterator[Element]:
    """The root's children. Each is forgotten once it is given, so the file may be of any size.

    Entities can only be declared in a DOCTYPE, so a file that has one is refused.
    """
    builder = TreeBuilder()
    document = builder.start("document", {})  # It lets us reach the root while that is still open.
    parser, waiting = XMLParser(target=builder), 0
    try:
        for count, piece in enumerate(pieces):
            if not count and not ((prolog := _PROLOG.match(piece)) and not prolog[1]):
                refuse(file, "file.doctype")
            parser.feed(piece)
            waiting += len(piece)
            for root in document:
                if finished := root[:-1]:
                    del root[:-1]
                    waiting = 0
                    yield from finished
            if waiting > MAX_RECORD_MEGABYTES * 2**20:
                refuse(file, "limit.record", most=MAX_RECORD_MEGABYTES)
        parser.close()
    except ParseError as error:
        refuse(file, "cut.file" if error.code in _ENDS_EARLY else "file.xml", error.position[0])
    for root in document:
        yield from root


def local_name(element: Element) -> str:
    """Without its namespace."""
    return element.tag.rpartition("}")[2]


def texts_of(element: Element) -> dict[str, str]:
    """The text of each child, by its name."""
    return {local_name(child): (child.text or "").strip() for child in element}
