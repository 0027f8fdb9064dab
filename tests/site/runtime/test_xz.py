"""The worker that unpacks, under Node, against what liblzma has packed."""

import subprocess
from random import Random

import pytest

from ratingpages.site.runtime import xz

MAIN = """
import { readFileSync, readdirSync, writeFileSync } from "node:fs";
let open;
Object.assign(globalThis, { self: globalThis, postMessage() {} });
globalThis.addEventListener = (_, listener) => { open = listener; };
await import("./worker.js");
const step = Number(process.argv[2]);
for (const name of readdirSync("packed")) {
  const [packed, pieces] = [new Uint8Array(readFileSync(`packed/${name}`)), []];
  const port = { postMessage: (piece) => pieces.push(piece) };
  const done = open({ ports: [port] });
  for (let at = 0; at < packed.length; at += step) {
    port.onmessage({ data: packed.subarray(at, at + step) });
  }
  port.onmessage({ data: null });
  await done;
  if (pieces.pop() === null) writeFileSync(name, Buffer.concat(pieces));
}
"""


@pytest.fixture
def unpack(tmp_path):
    """Gives the content of each file, or None if it was refused."""

    def run(files, step):
        (tmp_path / "packed").mkdir()
        (tmp_path / "package.json").write_text('{"type": "module"}')
        (tmp_path / "main.js").write_text(MAIN)
        (tmp_path / "worker.js").write_bytes(xz.unpacker())
        names = list(map(str, range(len(files))))
        for name, packed in zip(names, files, strict=True):
            (tmp_path / "packed" / name).write_bytes(packed)
        subprocess.run(["node", "main.js", str(step)], cwd=tmp_path, check=True, timeout=120)
        return [(tmp_path / n).read_bytes() if (tmp_path / n).exists() else None for n in names]

    return run


def mixture(seed, parts):
    """Noise, runs and copies from near and far, which make every kind of chunk and match."""
    random, content = Random(seed), bytearray(b"a")
    for _ in range(parts):
        length, start = random.choice([1, 2, 3, 9, 20, 300]), random.randrange(len(content))
        near = content[-random.randrange(1, 200) :][:length]
        content += random.choice([random.randbytes(length), content[start : start + length], near])
    return bytes(content)


@pytest.mark.parametrize("step", [997, 1 << 20])
def test_content_comes_back_however_the_file_arrives(unpack, step):
    noise = Random(1).randbytes(150_000)
    contents = [mixture(seed, 10 * seed) for seed in range(20)]
    contents += [bytes(2_200_000), noise + mixture(1, 6000) + noise[::-1] + mixture(2, 500)]
    assert unpack(list(map(xz.pack, contents)), step) == contents


def test_a_file_that_is_damaged_or_cut_short_is_refused(unpack):
    content = mixture(3, 25)
    packed = xz.pack(content)
    flipped = [
        packed[:at] + bytes([packed[at] ^ 16]) + packed[at + 1 :] for at in range(len(packed))
    ]
    cut = [packed[:end] for end in range(len(packed))]
    answers = unpack([*cut, *flipped, packed], 100)
    assert set(answers[: len(cut)]) == {None}
    # A few bits at the end of the range coder's data decide nothing.
    assert set(answers) == {None, content}
    assert answers.count(content) < 5
