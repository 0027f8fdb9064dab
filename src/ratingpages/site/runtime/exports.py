"""Drops the exports of Pyodide's wasm that only compiled extension modules would link to.

We load no such module. Yet the thousands of names would be downloaded, in the wasm and again in
its glue, and each would be wrapped and entered in a table at every start. No code is changed.
"""

import re
from collections.abc import Iterator

_EXPORT_SECTION = 7
_HEADER_SIZE = 8
# The glue declares a variable for each export, and then assigns them all in one function.
_BINDINGS = re.compile(rb"var ([\w$,]+);function assignWasmExports\(wasmExports\)\{([^}]*)\}")
_WORD = re.compile(rb"[\w$]+")


def _read_number(data: bytes, at: int) -> tuple[int, int]:
    """An unsigned LEB128 number, and the position after it."""
    number = shift = 0
    while True:
        byte = data[at]
        number, shift, at = number | (byte & 0x7F) << shift, shift + 7, at + 1
        if byte < 0x80:
            return number, at


def _number(number: int) -> bytes:
    if number < 0x80:
        return bytes([number])
    return bytes([number & 0x7F | 0x80]) + _number(number >> 7)


def _exports(wasm: bytes, at: int) -> Iterator[tuple[bytes, bytes]]:
    """The name and the whole entry of each export in the section whose content begins `at`."""
    count, at = _read_number(wasm, at)
    for _ in range(count):
        length, name = _read_number(wasm, at)
        _, end = _read_number(wasm, name + length + 1)  # past the kind and the index
        yield wasm[name : name + length], wasm[at:end]
        at = end


def without_unused(wasm: bytes, glue: bytes, called: tuple[str, ...]) -> tuple[bytes, bytes]:
    """The wasm and the glue with only the exports that the glue mentions or that are `called`."""
    before, variables, assignments, after = _BINDINGS.split(glue)
    words = {*_WORD.findall(before + b" " + after), *map(str.encode, called)}

    start = _HEADER_SIZE
    size, content = _read_number(wasm, start + 1)
    while wasm[start] != _EXPORT_SECTION:
        start = content + size
        size, content = _read_number(wasm, start + 1)
    exports = dict(_exports(wasm, content))
    # In JavaScript, a C name has an underscore in front.
    unused = {name for name in exports if words.isdisjoint((name, b"_" + name))}
    kept = [entry for name, entry in exports.items() if name not in unused]
    section = _number(len(kept)) + b"".join(kept)
    wasm = wasm[: start + 1] + _number(len(section)) + section + wasm[content + size :]

    assigned = [line for line in assignments.split(b";") if line.split(b'"')[-2] not in unused]
    in_use = words.union(_WORD.findall(b" ".join(assigned)))
    declared = b",".join(name for name in variables.split(b",") if name in in_use)
    body = b";".join(assigned)
    bindings = b"var %b;function assignWasmExports(wasmExports){%b}" % (declared, body)
    return wasm, before + bindings + after
