/** Unpacks an .xz file as it arrives: one block of LZMA2 with a CRC32, as the build writes it. */

import { Lzma } from "./lzma.js";

const STREAM_HEADER_SIZE = 12;
// An LZMA2 chunk begins with a byte that says what it is.
const END = 0;
const COMPRESSED = 0x80;
const WITH_NEW_STATE = 0xa0;
const WITH_SETTINGS = 0xc0;

const CRC_TABLE = Int32Array.from({ length: 256 }, (_, byte) => {
  let crc = byte;
  for (let step = 0; step < 8; step++) crc = crc & 1 ? (crc >>> 1) ^ 0xedb88320 : crc >>> 1;
  return crc;
});

/** @param {Uint8Array} bytes @param {number} before the CRC32 of what came before them */
function crc32(bytes, before) {
  let crc = ~before;
  for (let at = 0; at < bytes.length; at++) crc = CRC_TABLE[(crc ^ bytes[at]) & 0xff] ^ (crc >>> 8);
  return ~crc;
}

/**
 * Yields the content piece by piece, and throws if the file is damaged or cut short.
 * @param {() => Promise<Uint8Array | undefined>} read gives the file's next bytes, or none at its end
 * @param {number} size of the content
 */
export async function* unpackXz(read, size) {
  let waiting = new Uint8Array();
  let taken = 0;

  /** @param {number} count */
  async function take(count) {
    while (waiting.length < count) {
      const more = await read();
      if (!more) throw new Error("cut short");
      const both = new Uint8Array(waiting.length + more.length);
      both.set(waiting);
      both.set(more, waiting.length);
      waiting = both;
    }
    const bytes = waiting.subarray(0, count);
    waiting = waiting.subarray(count);
    taken += count;
    return bytes;
  }
  const takeByte = async () => (await take(1))[0];
  const takeSize = async () => 256 * (await takeByte()) + (await takeByte()) + 1;

  if (String.fromCharCode(...(await take(STREAM_HEADER_SIZE))).slice(1, 5) !== "7zXZ") {
    throw new Error("not an xz file");
  }
  await take(4 * (await takeByte()) + 3); // the block's header
  const content = new Uint8Array(size);
  let lzma = new Lzma();
  let [start, crc] = [0, 0];
  for (let kind = await takeByte(); kind !== END; kind = await takeByte()) {
    const end = start + (await takeSize()) + (kind < COMPRESSED ? 0 : (kind & 0x1f) << 16);
    if (kind < COMPRESSED) {
      content.set(await take(end - start), start);
    } else {
      const packedSize = await takeSize();
      if (kind >= WITH_SETTINGS) await takeByte();
      if (kind >= WITH_NEW_STATE) lzma = new Lzma();
      lzma.decode(await take(packedSize), content, start, end);
    }
    const piece = content.slice(start, end);
    [start, crc] = [end, crc32(piece, crc)];
    yield piece;
  }
  await take(-taken & 3); // padding
  const check = new DataView((await take(4)).slice().buffer).getInt32(0, true);
  if (check !== crc) throw new Error("wrong checksum");
}
