"""What is taken out of Pyodide, on a small glue and a small wasm that Node then runs."""

import subprocess

import pytest

from ratingpages.site.runtime import glue, wasm

GLUE = (
    b"async function _createPyodideModule(Module){"
    b'var helper=x=>`${x+"}"};`.replace(/[;{]/,"");'
    b'function _asked(){return helper(_malloc(1))}_asked.sig="i";'
    b'function _unasked(){return lonely+_unused()}_unasked.sig="i";var lonely={a:1};'
    b'Module["_unasked"]=_unasked;'
    b'var FS={};Module["FS"]=FS;'
    b"var first=[],second=effect();function effect(){}"
    b"function pyodide_js_init(){bridged()}pyodide_js_init();function bridged(){}"
    b"var _malloc,_unused;function assignWasmExports(wasmExports){"
    b'_malloc=wasmExports["malloc"];_unused=wasmExports["unused"]}'
    b"var wasmImports={asked:_asked,unasked:_unasked};"
    b"assignWasmExports(link(wasmImports));return Module}export default 1;"
)


def test_the_glue_keeps_what_is_imported_used_or_has_an_effect():
    assert glue.trimmed(GLUE, {b"asked"}, [b"malloc", b"unused"], [b"FS"]) == (
        b"async function _createPyodideModule(Module){"
        b"function pyodide_js_init(){}"
        b'var helper=x=>`${x+"}"};`.replace(/[;{]/,"");'
        b'function _asked(){return helper(_malloc(1))}_asked.sig="i";'
        b'var FS={};Module["FS"]=FS;'
        b"var first=[],second=effect();function effect(){}"
        b"pyodide_js_init();"
        b"var _malloc;function assignWasmExports(wasmExports){"
        b'_malloc=wasmExports["malloc"]}'
        b"var wasmImports={asked:_asked};"
        b"assignWasmExports(link(wasmImports));return Module}export default 1;",
        {b"malloc"},
    )


def section(kind, *entries):
    content = bytes([len(entries)]) + b"".join(map(bytes.fromhex, entries))
    return bytes([kind, len(content)]) + content


# Function 0 is imported. 1 is exported as "a", and adds 0, 2 and the table's 3.
# 4 is exported as "b", and is the only one to call 5.
WASM = b"".join(
    [
        b"\0asm\1\0\0\0",
        section(1, "6000017f"),
        section(2, "0165 0166 0000"),
        section(3, *["00"] * 5),
        section(4, "700002"),
        section(5, "0001"),
        section(7, "0161 0001", "0162 0004", "016d 0200"),
        section(9, "00 41010b 01 03"),
        b"\x0c\x01\x02",
        section(
            10,
            "0d 00 1000 1002 6a 4101 110000 6a 0b",
            "04 00 4114 0b",
            "04 00 4103 0b",
            "04 00 1005 0b",
            "04 00 413f 0b",
        ),
        section(11, "00 41020b 02 0708", "00 41060b 01 09"),
    ]
)
RUN = """
const module = new WebAssembly.Module(require("node:fs").readFileSync(0));
const { exports } = new WebAssembly.Instance(module, { e: { f: () => 100 } });
console.log(...Object.keys(exports), exports.a(), ...new Uint8Array(exports.m.buffer, 0, 8));
"""


@pytest.mark.parametrize("wanted", ["a m", "a b m"])
def test_the_wasm_keeps_what_exports_and_pointers_lead_to(wanted):
    trimmed = wasm.trimmed(WASM, wanted.encode().split())
    printed = subprocess.check_output(["node", "-e", RUN], input=trimmed, timeout=60)
    assert printed.decode().strip() == f"{wanted} 123 0 0 7 8 0 0 9 0"
    assert (bytes.fromhex("413f0b") in trimmed) == ("b" in wanted)
