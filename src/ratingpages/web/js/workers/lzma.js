/**
 * Decodes LZMA with the settings that site/runtime/files.py compresses with: three bits of
 * context for a literal, and none of its position. The whole output serves as the dictionary.
 */

// Where each group of probabilities begins.
const STATES = 12;
const IS_MATCH = 0;
const IS_REPEAT = IS_MATCH + STATES;
const IS_OLDER = IS_REPEAT + STATES;
const IS_LONG = IS_OLDER + STATES;
const IS_BEYOND_SECOND = IS_LONG + STATES;
const IS_BEYOND_THIRD = IS_BEYOND_SECOND + STATES;
const SLOTS = IS_BEYOND_THIRD + STATES;
const NEAR_DISTANCES = SLOTS + 4 * 64;
const LOW_DISTANCE_BITS = NEAR_DISTANCES + 128;
const LENGTHS = 2 + 8 + 8 + 256;
const MATCH_LENGTHS = LOW_DISTANCE_BITS + 16;
const REPEAT_LENGTHS = MATCH_LENGTHS + LENGTHS;
const LITERALS = REPEAT_LENGTHS + LENGTHS;
const probabilities = new Uint16Array(LITERALS + 8 * 0x300);

/** The states below this one follow a literal. */
const AFTER_MATCH = 7;
const NEXT_STATE_AFTER_LITERAL = Uint8Array.of(0, 0, 0, 0, 1, 2, 3, 4, 5, 6, 4, 5);

// The range decoder's registers are in a typed array, where 32 bits need no boxing.
const RANGE = 0;
const CODE = 1;
const NEXT_BYTE = 2;
const registers = new Int32Array(3);
const input = new Uint8Array(1 << 16);

function refill() {
  if (registers[RANGE] >>> 24) return;
  registers[RANGE] <<= 8;
  registers[CODE] = (registers[CODE] << 8) | input[registers[NEXT_BYTE]++];
}

/**
 * Decodes a bit and adapts its probability. It selects with a mask, because the processor would
 * mispredict a branch on compressed data.
 * @param {number} at the place of its probability
 */
function bit(at) {
  refill();
  const probability = probabilities[at];
  const range = registers[RANGE];
  const bound = Math.imul(range >>> 11, probability);
  const value = +(registers[CODE] >>> 0 >= bound >>> 0);
  const ifOne = -value;
  registers[CODE] -= bound & ifOne;
  registers[RANGE] = (bound & ~ifOne) | ((range - bound) & ifOne);
  probabilities[at] = probability - ((probability - (2017 & ~ifOne)) >> 5);
  return value;
}

/**
 * The highest bit first. Most of the time goes here, so it repeats `bit` on local variables.
 * @param {number} at
 * @param {number} count
 */
function bits(at, count) {
  let range = registers[RANGE];
  let code = registers[CODE];
  let node = 1;
  for (let left = count; left; left--) {
    if (!(range >>> 24)) {
      range <<= 8;
      code = (code << 8) | input[registers[NEXT_BYTE]++];
    }
    const probability = probabilities[at + node];
    const bound = Math.imul(range >>> 11, probability);
    const ifOne = -(code >>> 0 >= bound >>> 0) | 0;
    code = (code - (bound & ifOne)) | 0;
    range = (bound & ~ifOne) | ((range - bound) & ifOne);
    probabilities[at + node] = probability - ((probability - (2017 & ~ifOne)) >> 5);
    node = (node << 1) - ifOne;
  }
  registers[RANGE] = range;
  registers[CODE] = code;
  return node - (1 << count);
}

/** The lowest bit first. @param {number} at @param {number} count */
function reversedBits(at, count) {
  let node = 1;
  let value = 0;
  for (let place = 0; place < count; place++) {
    node = (node << 1) | bit(at + node);
    value |= (node & 1) << place;
  }
  return value;
}

/** Bits that are as likely 0 as 1. @param {number} count */
function evenBits(count) {
  let value = 0;
  for (let left = count; left; left--) {
    refill();
    registers[RANGE] >>>= 1;
    const next = +(registers[CODE] >>> 0 >= registers[RANGE]);
    registers[CODE] -= registers[RANGE] & -next;
    value = (value << 1) | next;
  }
  return value;
}

/**
 * A literal after a match has probabilities of its own for as long as it agrees with `expected`.
 * @param {number} at
 * @param {number} expected the byte with which the match would have gone on
 */
function literalAfterMatch(at, expected) {
  let node = 1;
  let agrees = 0x100;
  for (let rest = expected << 1; node < 0x100; rest <<= 1) {
    const next = bit(at + agrees + (rest & agrees) + node);
    node = (node << 1) | next;
    agrees &= ~(rest ^ -next);
  }
  return node;
}

/** @param {number} at */
function matchLength(at) {
  if (!bit(at)) return 2 + bits(at + 2, 3);
  return bit(at + 1) ? 18 + bits(at + 18, 8) : 10 + bits(at + 10, 3);
}

/** @param {number} length */
function matchDistance(length) {
  const slot = bits(SLOTS + 64 * Math.min(length - 2, 3), 6);
  if (slot < 4) return slot + 1;
  const count = (slot >> 1) - 1;
  const base = (2 | (slot & 1)) << count;
  if (slot < 14) return base + reversedBits(NEAR_DISTANCES + base - slot, count) + 1;
  return base + (evenBits(count - 4) << 4) + reversedBits(LOW_DISTANCE_BITS, 4) + 1;
}

/** One stream's state, which lasts from chunk to chunk. */
export class Lzma {
  #state = 0;
  /** Those of the last four matches. */
  #distances = new Int32Array(4).fill(1);
  #probabilities = new Uint16Array(probabilities.length).fill(1024);

  /**
   * Fills `output` from `start` to `end`, and throws if the chunk does not come out even.
   * @param {Uint8Array} chunk
   * @param {Uint8Array} output
   * @param {number} start
   * @param {number} end
   */
  decode(chunk, output, start, end) {
    input.set(chunk);
    probabilities.set(this.#probabilities);
    registers.set([-1, new DataView(input.buffer).getInt32(1), 5]);
    let at = start;
    while (at < end) at = this.#next(output, at);
    refill();
    this.#probabilities.set(probabilities);
    if (at !== end || registers[CODE] || registers[NEXT_BYTE] !== chunk.length) {
      throw new Error("damaged data");
    }
  }

  /**
   * Writes one literal or match at `at`, and gives the position after it.
   * @param {Uint8Array} output
   * @param {number} at
   */
  #next(output, at) {
    const state = this.#state;
    const distances = this.#distances;
    const afterLiteral = state < AFTER_MATCH;
    if (!bit(IS_MATCH + state)) {
      const table = LITERALS + 0x300 * (at && output[at - 1] >> 5);
      output[at] = afterLiteral
        ? bits(table, 8)
        : literalAfterMatch(table, output[at - distances[0]]);
      this.#state = NEXT_STATE_AFTER_LITERAL[state];
      return at + 1;
    }
    let length = 1;
    let reused = 3;
    let distance = 0;
    if (bit(IS_REPEAT + state)) {
      reused = bit(IS_OLDER + state);
      if (reused && bit(IS_BEYOND_SECOND + state)) reused = 2 + bit(IS_BEYOND_THIRD + state);
      if (reused || bit(IS_LONG + state)) length = matchLength(REPEAT_LENGTHS);
      distance = distances[reused];
      if (afterLiteral) this.#state = length === 1 ? 9 : 8;
      else this.#state = 11;
    } else {
      length = matchLength(MATCH_LENGTHS);
      distance = matchDistance(length);
      this.#state = afterLiteral ? 7 : 10;
    }
    for (let place = reused; place; place--) distances[place] = distances[place - 1];
    distances[0] = distance;
    for (let to = at; to < at + length; to++) output[to] = output[to - distance];
    return at + length;
  }
}
