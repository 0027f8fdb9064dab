"""Takes out of Pyodide's wasm what only compiled extension modules would use. We load none.

Their thousands of exports would be wrapped and entered in a table at every start, and the
functions behind them downloaded in vain. No code that can run is changed.
"""

import re
from collections.abc import Container, Iterator
from typing import NamedTuple

_HEADER_SIZE = 8
_IMPORTS, _EXPORTS, _TABLE, _CODE, _DATA, _DATA_COUNT = 2, 7, 9, 10, 11, 12
_FUNCTION, _GLOBAL = 0, 3
_AT_ADDRESS, _END = b"\x00\x41", b"\x0b"
"""These stand around the address of a segment that is copied into the table or the memory."""
_TRAP = b"\x00\x00" + _END
# `call`, `return_call` and `ref.func`. Other bytes that look the same only keep a function more.
_REFERENCE = re.compile(rb"[\x10\x12\xd2](?=([\x80-\xff]{0,4}[\x00-\x7f]))")


class _Reader:
    def __init__(self, data: bytes) -> None:
        self.data, self.at = data, 0

    def take(self, count: int) -> bytes:
        self.at += count
        return self.data[self.at - count : self.at]

    def number(self) -> int:
        """In unsigned LEB128."""
        number = shift = 0
        while True:
            [byte] = self.take(1)
            number, shift = number | (byte & 0x7F) << shift, shift + 7
            if byte < 0x80:
                return number

    def sized(self) -> bytes:
        return self.take(self.number())

    def address(self) -> int:
        before, address, after = self.take(len(_AT_ADDRESS)), self.number(), self.take(len(_END))
        if (before, after) != (_AT_ADDRESS, _END):
            raise ValueError("a segment of the wasm has no fixed address")
        return address


def _number(number: int) -> bytes:
    if number < 0x80:
        return bytes([number])
    return bytes([number & 0x7F | 0x80]) + _number(number >> 7)


def _sized(content: bytes) -> bytes:
    return _number(len(content)) + content


def _listed(entries: list[bytes]) -> bytes:
    return _number(len(entries)) + b"".join(entries)


def _sections(wasm: bytes) -> Iterator[tuple[int, bytes]]:
    reader = _Reader(wasm[_HEADER_SIZE:])
    while reader.at < len(reader.data):
        yield reader.number(), reader.sized()


class Link(NamedTuple):
    """An import or an export."""

    name: bytes
    kind: int
    number: int
    """That of an import's type, or of the exported thing."""


def imports(wasm: bytes) -> Iterator[Link]:
    reader = _Reader(dict(_sections(wasm))[_IMPORTS])
    for _ in range(reader.number()):
        reader.sized()  # the module that it comes from
        link = Link(reader.sized(), reader.number(), reader.number())
        if link.kind == _GLOBAL:
            reader.take(1)  # whether it can change
        elif link.kind != _FUNCTION:
            raise ValueError(f"the wasm imports {link.name!r}, which is of an unknown kind")
        yield link


def exports(wasm: bytes) -> list[Link]:
    reader = _Reader(dict(_sections(wasm))[_EXPORTS])
    return [Link(reader.sized(), reader.number(), reader.number()) for _ in range(reader.number())]


def _in_table(section: bytes) -> Iterator[int]:
    """The functions that a pointer can lead to."""
    reader = _Reader(section)
    for _ in range(reader.number()):
        reader.address()
        yield from (reader.number() for _ in range(reader.number()))


def _reachable_code(section: bytes, first: int, roots: list[int]) -> bytes:
    """A function that nothing leads to becomes a trap, so that the others keep their numbers."""
    reader = _Reader(section)
    bodies = {first + at: reader.sized() for at in range(reader.number())}
    reached: dict[int, bytes] = {}
    while roots:
        function = roots.pop()
        if function in bodies and function not in reached:
            body = reached[function] = bodies[function]
            roots += (_Reader(found).number() for found in set(_REFERENCE.findall(body)))
    return _listed([_sized(reached.get(function, _TRAP)) for function in bodies])


def _in_one_segment(section: bytes) -> bytes:
    """The data is cut at each run of zeros. The zeros compress better than those addresses do."""
    reader, memory = _Reader(section), bytearray()
    for _ in range(reader.number()):
        address, content = reader.address(), reader.sized()
        memory += bytes(max(0, address - len(memory)))
        memory[address : address + len(content)] = content
    return _listed([_AT_ADDRESS + _number(0) + _END + _sized(bytes(memory))])


def trimmed(wasm: bytes, wanted: Container[bytes]) -> bytes:
    """With only the `wanted` exports, and the functions that can still be reached."""
    sections = dict(_sections(wasm))
    kept = [link for link in exports(wasm) if link.name in wanted]
    roots = [link.number for link in kept if link.kind == _FUNCTION]
    roots += _in_table(sections[_TABLE])
    imported = sum(link.kind == _FUNCTION for link in imports(wasm))
    entries = [_sized(name) + _number(kind) + _number(number) for name, kind, number in kept]
    changed = {
        _EXPORTS: _listed(entries),
        _CODE: _reachable_code(sections[_CODE], imported, roots),
        _DATA: _in_one_segment(sections[_DATA]),
        _DATA_COUNT: _number(1),
    }
    parts = (_number(kind) + _sized(changed.get(kind, old)) for kind, old in _sections(wasm))
    return wasm[:_HEADER_SIZE] + b"".join(parts)
