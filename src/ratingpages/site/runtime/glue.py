"""Takes out of Pyodide's JavaScript what only compiled extension modules would use.

It holds all of Emscripten's libraries, such as SDL and WebGL, which every start would have to
download, parse and set up. A definition stays if any word in what stays is its name.
"""

import re
from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator

_WORD = re.compile(rb"[\w$]+")
_TOKEN = re.compile(
    rb"""//[^\n]* | /\*.*?\*/ | "(?:\\.|[^"\\])*" | '(?:\\.|[^'\\])*'
    # A slash begins a regular expression where no value stands before it.
    | (?:(?<=[(,=:\[!&|?;>{])|(?<=return)) / (?:\\.|\[(?:\\.|[^]\\])*\]|[^/\\\n\[])+ /
    | [`(){}\[\];,]""",
    re.DOTALL | re.VERBOSE,
)
_TEMPLATE_TEXT = re.compile(rb"(?:\\.|\$(?!\{)|[^`\\$])*(?:`|\$\{)", re.DOTALL)
_OPENING = re.compile(rb"async function _createPyodideModule\([^)]*\)\{")
_FUNCTIONS = (b"function", b"async function")
# The statements that do nothing but define a name, or add to its definition.
_DEFINITION = re.compile(
    rb"""(?:async\ )? function\*?\ ? ([\w$]+)
    | var\ ([\w$]+) = (?:async\ ?)? (?: function\b | (?:\([^()]*\)|[\w$]+) => )
    | var\ ([\w$]+) (?: =[{\[] | =[-\w$."]+; | ; )
    | ([\w$]+) \.sig="\w*";
    | Module\["([\w$]+)"\] = [\w$]+;""",
    re.VERBOSE,
)
_BRIDGE = b"pyodide_js_init"
"""The function that sets up the bridge to JavaScript objects, which interpreter.js does without."""
_OFFERED = re.compile(rb"(?<=var wasmImports=\{)[^}]*")
# The glue declares a variable for each export, and then assigns them all in one function.
_BINDINGS = re.compile(rb"var ([\w$,]+);function assignWasmExports\(wasmExports\)\{([^}]*)\}")


def _statements(glue: bytes, start: int) -> Iterator[tuple[bytes, bytes | None]]:
    """Each statement of the body that begins at `start`, with the one name that it defines.

    The rest of the file comes last, as a statement that defines nothing.
    """
    at, several = start, False
    brackets: list[bytes] = []
    while (token := _TOKEN.search(glue, at)) and (brackets or token[0] != b"}"):
        text, at = token[0], token.end()
        if text in (b"(", b"[", b"{"):
            brackets.append(text)
        elif text == b"`" or (text in (b")", b"]", b"}") and brackets.pop() == b"${"):
            rest = _TEMPLATE_TEXT.match(glue, at)
            assert rest
            text, at = b"`", rest.end()
            if rest[0].endswith(b"${"):
                brackets.append(b"${")
        if brackets:
            continue
        several |= text == b","
        if text == b";" or (text == b"}" and glue.startswith(_FUNCTIONS, start)):
            defined = None if several else _DEFINITION.match(glue, start)
            yield glue[start:at], b"".join(defined.groups(b"")) if defined else None
            start, several = at, False
    yield glue[start:], None


def _without_unused_definitions(glue: bytes, used: Iterable[bytes]) -> bytes:
    opening = _OPENING.match(glue)
    assert opening
    statements = [(b"function %b(){}" % _BRIDGE, None)] + [
        (text, name) for text, name in _statements(glue, opening.end()) if name != _BRIDGE
    ]
    mentions: defaultdict[bytes | None, set[bytes]] = defaultdict(set)
    for text, name in statements:
        mentions[name].update(_WORD.findall(text))
    needed: set[bytes | None] = set()
    waiting = [None, *used]
    while waiting:
        if (name := waiting.pop()) not in needed:
            needed.add(name)
            waiting += mentions[name]
    return opening[0] + b"".join(text for text, name in statements if name in needed)


def trimmed(
    glue: bytes, imports: Collection[bytes], exports: Iterable[bytes], used: Collection[bytes]
) -> tuple[bytes, set[bytes]]:
    """The glue that serves these imports and the `used` names, and the exports that it needs."""

    def imported(offered: re.Match[bytes]) -> bytes:
        entries = offered[0].split(b",")
        return b",".join(entry for entry in entries if entry.partition(b":")[0] in imports)

    glue = _without_unused_definitions(_OFFERED.sub(imported, glue), used)
    before, variables, assignments, after = _BINDINGS.split(glue)
    words = {*_WORD.findall(before + b" " + after), *used}
    # In JavaScript, a C name has an underscore in front.
    needed = {name for name in exports if not words.isdisjoint((name, b"_" + name))}
    assigned = [line for line in assignments.split(b";") if line.split(b'"')[-2] in needed]
    in_use = words.union(_WORD.findall(b" ".join(assigned)))
    declared = b",".join(name for name in variables.split(b",") if name in in_use)
    body = b";".join(assigned)
    bindings = b"var %b;function assignWasmExports(wasmExports){%b}" % (declared, body)
    return before + bindings + after, needed
