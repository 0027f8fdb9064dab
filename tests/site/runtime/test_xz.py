"""The browser's decoder, under Node, against what liblzma has packed."""

import subprocess
from random import Random

import pytest

from ratingpages.site.assets import WEB
from ratingpages.site.runtime.files import xz

MAIN = """
import { readFileSync, readdirSync, writeFileSync } from "node:fs";
import { unpackXz } from "./xz.js";
for (const name of readdirSync("packed")) {
  const [, size, step] = name.split("-").map(Number);
  const [packed, pieces] = [new Uint8Array(readFileSync(`packed/${name}`)), []];
  let at = 0;
  const read = async () => (at < packed.length ? packed.subarray(at, (at += step)) : undefined);
  try {
    for await (const piece of unpackXz(read, size)) pieces.push(piece);
    writeFileSync(name, Buffer.concat(pieces));
  } catch {}
}
"""


@pytest.fixture
def unpack(tmp_path):
    """Takes (packed, size) pairs, and gives the content of each, or None if it was refused."""

    def run(files, step):
        (tmp_path / "packed").mkdir()
        (tmp_path / "package.json").write_text('{"type": "module"}')
        (tmp_path / "main.js").write_text(MAIN)
        for name in ("xz.js", "lzma.js"):
            (tmp_path / name).write_bytes((WEB / "js" / "workers" / name).read_bytes())
        names = [f"{number}-{size}-{step}" for number, (_, size) in enumerate(files)]
        for name, (packed, _) in zip(names, files, strict=True):
            (tmp_path / "packed" / name).write_bytes(packed)
        subprocess.run(["node", "main.js"], cwd=tmp_path, check=True, timeout=120)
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
    assert unpack([(xz(content), len(content)) for content in contents], step) == contents


def test_damage_never_gives_other_content(unpack):
    content = mixture(3, 25)
    packed = xz(content)
    flipped = [
        packed[:at] + bytes([packed[at] ^ 16]) + packed[at + 1 :] for at in range(len(packed))
    ]
    cut = [packed[:end] for end in range(0, len(packed) - 30, 7)]
    answers = unpack([(file, len(content)) for file in (*cut, *flipped)], 100)
    assert set(answers[: len(cut)]) == {None}
    # The headers and the index say nothing that the decoder needs.
    assert set(answers) == {None, content}
    assert answers.count(content) < 50
