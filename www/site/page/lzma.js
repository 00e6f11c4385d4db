// Unpacks the .lzma format. The libraries for it either weigh 13 KB or take most of a second.

const [ODDS_BITS, ADAPTATION] = [11, 5];
const HEADER_BYTES = 13;
/** States below this follow a literal, and the others a match. */
const FIRST_STATE_AFTER_MATCH = 7;

/** Tables of odds, each an even chance at first. */
const odds = (/** @type {number} */ count) => new Uint16Array(count).fill(1 << (ODDS_BITS - 1));

class RangeDecoder {
  /** @param {Uint8Array} bytes */
  constructor(bytes) {
    this.bytes = bytes;
    this.at = HEADER_BYTES + 5;
    this.range = 0xffffffff;
    this.code = new DataView(bytes.buffer, bytes.byteOffset).getUint32(HEADER_BYTES + 1);
  }

  refill() {
    if (this.range >= 1 << 24) return;
    if (this.at === this.bytes.length) throw new Error("the program's file is cut short");
    this.range *= 256;
    this.code = this.code * 256 + this.bytes[this.at++];
  }

  /** @type {(table: Uint16Array, place: number) => number} */
  bit(table, place) {
    this.refill();
    const bound = (this.range >>> ODDS_BITS) * table[place];
    if (this.code < bound) {
      this.range = bound;
      table[place] += ((1 << ODDS_BITS) - table[place]) >> ADAPTATION;
      return 0;
    }
    this.range -= bound;
    this.code -= bound;
    table[place] -= table[place] >> ADAPTATION;
    return 1;
  }

  /** @param {number} count Of bits that have an even chance. */
  plainBits(count) {
    let value = 0;
    while (count--) {
      this.refill();
      this.range >>>= 1;
      const bit = Number(this.code >= this.range);
      this.code -= bit * this.range;
      value = value * 2 + bit;
    }
    return value;
  }

  /** @type {(table: Uint16Array, start: number, count: number) => number} */
  highBitFirst(table, start, count) {
    let node = 1;
    while (node < 1 << count) node = node * 2 + this.bit(table, start + node);
    return node - (1 << count);
  }

  /** @type {(table: Uint16Array, start: number, count: number) => number} */
  lowBitFirst(table, start, count) {
    let value = 0;
    for (let left = count, read = this.highBitFirst(table, start, count); left--; read >>= 1) value = value * 2 + (read & 1);
    return value;
  }

  /**
   * @param {Uint16Array} table
   * @param {number} start
   * @param {number} [guess] The byte that the last match would have gone on with.
   */
  literal(table, start, guess) {
    let node = 1;
    for (let shift = 7; shift >= 0; shift--) {
      const guessed = guess === undefined ? -1 : (guess >> shift) & 1;
      const bit = this.bit(table, start + (guessed + 1) * 0x100 + node);
      if (bit !== guessed) guess = undefined;
      node = node * 2 + bit;
    }
    return node & 0xff;
  }
}

/** @param {RangeDecoder} input */
function lengthReader(input) {
  const [choice, short, middling, long] = [odds(2), odds(128), odds(128), odds(256)];
  return (/** @type {number} */ phase) => {
    if (!input.bit(choice, 0)) return 2 + input.highBitFirst(short, phase * 8, 3);
    if (!input.bit(choice, 1)) return 10 + input.highBitFirst(middling, phase * 8, 3);
    return 18 + input.highBitFirst(long, 0, 8);
  };
}

/** @param {RangeDecoder} input */
function distanceReader(input) {
  const [slots, near, lowest] = [odds(256), odds(128), odds(16)];
  return (/** @type {number} */ length) => {
    const slot = input.highBitFirst(slots, Math.min(length - 2, 3) * 64, 6);
    if (slot < 4) return 1 + slot;
    const count = (slot >> 1) - 1;
    const least = (2 + (slot & 1)) << count;
    if (slot < 14) return 1 + least + input.lowBitFirst(near, least - slot, count);
    return 1 + least + input.plainBits(count - 4) * 16 + input.lowBitFirst(lowest, 0, 4);
  };
}

/** @param {Uint8Array} packed With its unpacked size in its header. */
export function unpack(packed) {
  const [contextBits, literalPhases, phases] = [packed[0] % 9, 1 << Math.floor(packed[0] / 9) % 5, 1 << Math.floor(packed[0] / 45)];
  const output = new Uint8Array(new DataView(packed.buffer, packed.byteOffset).getUint32(5, true));
  const input = new RangeDecoder(packed);
  const literals = odds((0x300 * literalPhases) << contextBits);
  const [isMatch, isLong, isRepeat, isOlder] = [odds(192), odds(192), odds(12), odds(36)];
  const [newLength, repeatLength, newDistance] = [lengthReader(input), lengthReader(input), distanceReader(input)];
  const distances = [1, 1, 1, 1];

  for (let at = 0, state = 0; at < output.length; ) {
    const [phase, followsMatch] = [at % phases, state >= FIRST_STATE_AFTER_MATCH];
    if (!input.bit(isMatch, state * 16 + phase)) {
      const context = ((at % literalPhases) << contextBits) + (at && output[at - 1] >> (8 - contextBits));
      output[at] = input.literal(literals, context * 0x300, followsMatch ? output[at - distances[0]] : undefined);
      at += 1;
      state = state < 10 ? Math.max(state - 3, 0) : state - 6;
      continue;
    }
    let length;
    if (input.bit(isRepeat, state)) {
      let age = 0;
      while (age < 3 && input.bit(isOlder, state * 3 + age)) age += 1;
      distances.unshift(...distances.splice(age, 1));
      length = age > 0 || input.bit(isLong, state * 16 + phase) ? repeatLength(phase) : 1;
      state = followsMatch ? 11 : length === 1 ? 9 : 8;
    } else {
      length = newLength(phase);
      distances.pop();
      distances.unshift(newDistance(length));
      state = followsMatch ? 10 : 7;
    }
    for (const end = Math.min(at + length, output.length); at < end; at++) output[at] = output[at - distances[0]];
  }
  return output;
}
