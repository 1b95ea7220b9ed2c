import type { Entry } from "../../../wasm/text/sweeps.ts";
import type { Carry } from "./carrying.ts";

interface Kept<T> {
  choice: T;
  /** The result in whose numbers the choice is given. Absent until its line has given one. */
  basis?: Entry;
}

const same = (one: unknown, other: unknown): boolean => JSON.stringify(one) === JSON.stringify(other);

/** The choices of one kind, by the ids of their lines. */
export class Shelf<T> {
  readonly #carry: Carry<T>;
  readonly #kept = new Map<number, Kept<T>>();

  constructor(carry: Carry<T>) {
    this.#carry = carry;
  }

  has(id: number): boolean {
    return this.#kept.has(id);
  }

  delete(id: number): void {
    this.#kept.delete(id);
  }

  clear(): void {
    this.#kept.clear();
  }

  /** They are about the results that come next. */
  add(choices: Record<number, T>): void {
    for (const [id, choice] of Object.entries(choices)) this.#kept.set(Number(id), { choice });
  }

  /** Gives each of these lines the choice of the first that has one. */
  share(ids: number[]): void {
    const kept = ids.map((id) => this.#kept.get(id)).find((one) => one);
    if (kept) for (const id of ids) this.#kept.set(id, kept);
  }

  /** The choices in the numbers of their lines' present results. One that loses anything on the way also waits as it was. */
  carriedTo(resultOf: (id: number) => Entry | undefined): Record<number, T> {
    const present: Record<number, T> = {};
    for (const [id, { choice, basis }] of this.#kept) {
      const result = resultOf(id);
      const moves = basis && result && basis !== result;
      const carried = moves ? this.#carry(choice, basis, result) : choice;
      if (carried === undefined) continue;
      present[id] = same(carried, choice) ? choice : carried;
      const whole = !moves || same(this.#carry(carried, result, basis), choice);
      if (result && whole) this.#kept.set(id, { choice: present[id], basis: result });
    }
    return present;
  }
}
