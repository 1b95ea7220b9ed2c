/** The results of one `for` line, and the figures by which they are shown. */

import type { Distribution, Field, Notice, Result } from "../api/types.ts";
import { chanceIn, chanceOf, type Measure, meanOf } from "./measures.ts";
import { typeset } from "./numbers.ts";
import { finerBy, formatOutcome } from "./outcomes.ts";
import type { Terms } from "./terms.ts";

export interface Axis {
  name: string;
  /** Ascending. */
  values: number[];
  /** The spellings of those that are written as chances. */
  texts?: Map<number, string>;
}

export interface Sweep {
  kind: "sweep";
  type: Distribution["type"] | "contest" | "joint";
  axes: Axis[];
  /** The first of `cells`, whose label, formula, reading and span are those of all. */
  first: Result;
  cells: Result[];
  /** The further decimals that its means need, where the outcomes are small fractions. */
  finer: number;
  /** The cell with one value for each axis. */
  at(values: number[]): Result | undefined;
}

/** What one line of a source gives. */
export type Entry = Result | Sweep;

export type Figure =
  | { kind: "mean" | "yes" | "no" | "win" | "tie" | "loss"; outcome?: undefined }
  | { kind: "least" | "most" | "exactly" | "name"; outcome: number };

/** Whether it has numbers to chart. */
export function isRoll(entry: Entry): entry is Distribution & { type: "number" } {
  return entry.kind === "distribution" && entry.type === "number" && entry.total > 0n;
}

export function isJoint(entry: Entry): entry is Distribution & { fields: Field[] } {
  return entry.kind === "distribution" && !!entry.fields;
}

function typeOf(result: Result): Sweep["type"] {
  if (result.kind === "contest") return "contest";
  return result.fields ? "joint" : result.type;
}

/** Each value once. */
export function ascending(values: number[]): number[] {
  return [...new Set(values)].sort((a, b) => a - b);
}

/** A result that stands alone makes a sweep over no names. */
export function sweepOf(first: Result, cells = [first]): Sweep {
  const found = new Map(cells.map((cell) => [Object.values(cell.sweep ?? {}).join(), cell]));
  const types = new Set(cells.map(typeOf));
  return {
    kind: "sweep",
    type: types.has("joint") ? "joint" : types.size > 1 ? "number" : typeOf(first),
    axes: Object.keys(first.sweep ?? {}).map((name) => ({
      name,
      values: ascending(cells.map(({ sweep }) => sweep?.[name] ?? 0)),
      texts: new Map(
        cells.flatMap(({ sweep, sweepTexts }) =>
          sweepTexts?.[name] ? [[sweep?.[name] ?? 0, sweepTexts[name]] as const] : [],
        ),
      ),
    })),
    first,
    cells,
    finer: cells.reduce((most, cell) => Math.max(most, cell.kind === "contest" ? 0 : finerBy(cell)), 0),
    at: (values) => found.get(values.join()),
  };
}

/** The results in their order, with those of each `for` line as one sweep. */
export function entriesOf(results: Result[]): Entry[] {
  const lines: [Result, ...Result[]][] = [];
  for (const result of results) {
    const last = lines.at(-1);
    if (result.sweep && last?.[0].sweep && last[0].span.start === result.span.start) last.push(result);
    else lines.push([result]);
  }
  return lines.map((cells) => (cells[0].sweep ? sweepOf(cells[0], cells) : cells[0]));
}

/**
 * The rows of joint tables mean something else in each cell, so their sweep is shown a field at a time: as an ordinary
 * sweep of that field's own tables. Any other sweep is its own only part, and has no name.
 */
export function partsOfSweep(sweep: Sweep): { name: string; part: Sweep }[] {
  if (sweep.type !== "joint") return [{ name: "", part: sweep }];
  const parts = new Map<string, [Result, ...Result[]]>();
  for (const cell of sweep.cells) {
    for (const { name, marginal } of isJoint(cell) ? cell.fields : []) {
      const own = { ...marginal, sweep: cell.sweep ?? {} };
      parts.get(name)?.push(own) ?? parts.set(name, [own]);
    }
  }
  const { first, axes } = sweep;
  return Array.from(parts, ([name, cells]) => ({ name, part: { ...sweepOf(cells[0], cells), first, axes } }));
}

/** Every outcome that some cell can give, with its name, in the order written. */
export function namesOf({ cells }: Sweep): Map<number, string> {
  const named = cells.flatMap((cell) =>
    cell.kind === "distribution" ? (cell.names ?? []).map((name, row) => [cell.outcomes[row] ?? 0, name] as const) : [],
  );
  return new Map([...new Map(named)].sort(([a], [b]) => a - b));
}

/** A value of a name as its `for` spells it. */
export function textOn({ texts }: Pick<Axis, "texts">, value: number): string {
  return texts?.get(value) ?? formatOutcome(value);
}

/** The names of a result's `for`, each with the text of its value. */
export function placeOf({ sweep = {}, sweepTexts }: Result): [name: string, text: string][] {
  return Object.entries(sweep).map(([name, value]) => [name, sweepTexts?.[name] ?? formatOutcome(value)]);
}

/** "a = 3, p = 2%" */
export function placeText(place: [name: string, text: string, value?: number][], dress = typeset): string {
  return place.map(([name, text]) => `${name} = ${dress(text)}`).join(", ");
}

/** Spreading alone would lose the edit. */
export function reworded(notice: Notice, message: string): Notice {
  return { ...notice, message, ...(notice.edit && { edit: notice.edit }) };
}

/** Each kind of notice once. Where the cells word it differently, it is the last one's, and says so. */
export function sweepNotices({ cells }: Sweep, terms: Terms, dress = typeset): Notice[] {
  const kinds = new Map<string, { notice: Notice; cell: Result; differs: boolean }>();
  for (const cell of cells) {
    for (const notice of cell.notices) {
      const key = `${notice.code} ${JSON.stringify(notice.edit)}`;
      const known = kinds.get(key);
      kinds.set(key, { notice, cell, differs: !!known && (known.differs || known.notice.message !== notice.message) });
    }
  }
  return [...kinds.values()].map(({ notice, cell, differs }) =>
    differs ? reworded(notice, terms.where(placeText(placeOf(cell), dress), notice.message)) : notice,
  );
}

export function suits(figure: Figure, sweep: Sweep): boolean {
  if (sweep.type === "named") return figure.kind === "name" && namesOf(sweep).has(figure.outcome);
  const kinds = {
    contest: ["win", "tie", "loss"],
    boolean: ["yes", "no"],
    number: ["mean", "least", "most", "exactly"],
    joint: [] as string[],
  };
  return kinds[sweep.type].includes(figure.kind);
}

/** `figure` must suit the result. Undefined where there is no result, an empty one, or a mean with no bound. */
export function measure(result: Result | undefined, { kind, outcome }: Figure): Measure | undefined {
  if (!result?.total) return undefined;
  if (result.kind === "contest") return chanceOf(result, result[kind === "tie" || kind === "loss" ? kind : "win"]);
  if (kind === "mean") return result.accuracy.meanError < Infinity ? meanOf(result) : undefined;
  return chanceIn(kind === "least" || kind === "most" ? kind : "exactly", result, outcome ?? Number(kind !== "no"));
}
