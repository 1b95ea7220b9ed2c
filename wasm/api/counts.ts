import type { PlainCounts } from "./plain.ts";

const HEX_DIGITS = new TextEncoder().encode("0123456789abcdef");
const decoder = new TextDecoder();
let digits = new Uint8Array(0);

/** By way of hexadecimal, which is parsed in linear time; shifting limb by limb would take quadratic time. */
function readRow(limbs: Uint32Array, width: number, row: number): bigint {
  const start = row * width;
  let top = start + width - 1;
  while (top > start && limbs[top] === 0) top--;
  if (top === start) return BigInt(limbs[start] ?? 0);
  if (digits.length < 8 * width) digits = new Uint8Array(8 * width);
  let length = 0;
  for (let at = top; at >= start; at--) {
    const limb = limbs[at] ?? 0;
    for (let shift = 28; shift >= 0; shift -= 4) digits[length++] = HEX_DIGITS[(limb >>> shift) & 15] ?? 0;
  }
  return BigInt(`0x${decoder.decode(digits.subarray(0, length))}`);
}

/** Turns the rows of a table into big integers when they are asked for. */
export class Counts {
  readonly #plain: PlainCounts;
  readonly #rows: number;
  #last = { row: 0, before: 0n };

  constructor(plain: PlainCounts, rows: number) {
    this.#plain = plain;
    this.#rows = rows;
  }

  at(row: number): bigint {
    const { limbs, width, mirrored } = this.#plain;
    return readRow(limbs, width, mirrored ? Math.min(row, this.#rows - 1 - row) : row);
  }

  /** The sum of all rows before `row`. Reading down the table costs one addition a row. */
  before(row: number): bigint {
    const { runningTotals, width, stride } = this.#plain;
    const checkpoint = Math.floor(row / stride);
    if (this.#last.row > row || this.#last.row < checkpoint * stride) {
      this.#last = { row: checkpoint * stride, before: readRow(runningTotals, width, checkpoint) };
    }
    for (; this.#last.row < row; this.#last.row++) this.#last.before += this.at(this.#last.row);
    return this.#last.before;
  }
}
