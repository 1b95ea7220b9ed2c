import type { PlainCounts } from "./plain.ts";

function readRow(limbs: Uint32Array, width: number, row: number): bigint {
  const start = row * width;
  if (width === 1) return BigInt(limbs[start] ?? 0);
  // Parsing hexadecimal takes linear time; shifting limb by limb would take quadratic time.
  let digits = "0x0";
  for (let at = start + width - 1; at >= start; at--) digits += (limbs[at] ?? 0).toString(16).padStart(8, "0");
  return BigInt(digits);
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
