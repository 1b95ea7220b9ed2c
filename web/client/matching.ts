/** Finds which line after an edit is which line before it. Where that is in doubt, the line counts as new. */
import { difference } from "./difference.ts";

/** What tells a line, or a program's output, from the others. */
export interface Marks {
  text: string;
  /** Empty if it has none. */
  name: string;
  formula: string;
}

/** Whether one could be the other after a small change, or with its words translated. */
function resembles(one: string, other: string): boolean {
  const { from, to } = difference(one, other);
  const bare = (formula: string): string => formula.replace(/[\p{L}\s]/gu, "");
  return 2 * (one.length - (to - from)) >= Math.max(one.length, other.length) || bare(one) === bare(other);
}

function grouped<T extends Marks>(lines: T[], mark: keyof Marks): Map<string, T[]> {
  const groups = new Map<string, T[]>();
  for (const line of lines) groups.get(line[mark])?.push(line) ?? groups.set(line[mark], [line]);
  return groups;
}

class Matching<T extends Marks> {
  readonly earlier = new Map<Marks, T>();
  readonly #taken = new Set<T>();

  constructor(
    readonly before: T[],
    readonly after: Marks[],
  ) {}

  #pair(line: Marks | undefined, old: T | undefined): void {
    if (!line || !old || this.earlier.has(line) || this.#taken.has(old)) return;
    this.earlier.set(line, old);
    this.#taken.add(old);
  }

  /** The lines at either end that the edit did not reach. This keeps equal lines apart. */
  untouched(): void {
    const { before, after } = this;
    for (let at = 0; after[at] && after[at]?.text === before[at]?.text; at++) this.#pair(after[at], before[at]);
    for (let at = -1; after.at(at) && after.at(at)?.text === before.at(at)?.text; at--) {
      this.#pair(after.at(at), before.at(at));
    }
  }

  sameText(olds: T[]): void {
    const groups = grouped(olds.filter((old) => !this.#taken.has(old)).reverse(), "text");
    for (const line of this.after) if (!this.earlier.has(line)) this.#pair(line, groups.get(line.text)?.pop());
  }

  /** A name or a formula that only one line has, both before and after. */
  sole(mark: "name" | "formula", olds: T[]): void {
    const groups = grouped(olds, mark);
    for (const [value, lines] of grouped(this.after, mark)) {
      const found = groups.get(value);
      if (value !== "" && lines.length === 1 && found?.length === 1) this.#pair(lines[0], found[0]);
    }
  }

  /** Each run of lines that are left over, with those that stood in its place. `count` says how many are the same. */
  inPlace(count: (olds: T[], lines: Marks[]) => number): void {
    const places = new Map(this.before.map((old, place) => [old, place]));
    const runs = new Map<number, Marks[]>();
    let start = 0;
    for (const line of this.after) {
      const old = this.earlier.get(line);
      if (old) start = (places.get(old) ?? start - 1) + 1;
      else runs.get(start)?.push(line) ?? runs.set(start, [line]);
    }
    for (const [first, lines] of runs) {
      const olds: T[] = [];
      for (let old = this.before[first]; old && !this.#taken.has(old); old = this.before[first + olds.length]) {
        olds.push(old);
      }
      for (const [at, line] of lines.slice(0, count(olds, lines)).entries()) this.#pair(line, olds[at]);
    }
  }
}

function oneForOne(olds: Marks[], lines: Marks[]): number {
  return olds.length === 1 && lines.length === 1 ? 1 : 0;
}

function allAlike(olds: Marks[], lines: Marks[]): number {
  const alike =
    olds.length === lines.length && lines.every((line, at) => resembles(olds[at]?.formula ?? "", line.formula));
  return alike ? lines.length : 0;
}

/** A line that ends in an operator takes in the next, until it is finished. */
function joined([old, next]: Marks[], lines: Marks[]): number {
  const { text = "" } = lines[0] ?? {};
  return old && next && lines.length === 1 && text.startsWith(old.text) && text.endsWith(next.text) ? 1 : 0;
}

/** For each line of `after`, the one of `before` or of `gone` that it is. Those of `gone` left in earlier edits. */
export function matched<T extends Marks>(before: T[], after: Marks[], gone: T[]): (T | undefined)[] {
  const matching = new Matching(before, after);
  matching.untouched();
  matching.sameText(before);
  matching.sole("name", before);
  matching.inPlace(oneForOne);
  matching.sameText(gone);
  matching.sole("formula", before);
  matching.sole("name", gone);
  for (const rule of [oneForOne, allAlike, joined]) matching.inPlace(rule);
  return after.map((line) => matching.earlier.get(line));
}
