/** The results of one `for` line, gathered so that they can be found by their values. */
import type { Distribution, Notice, Result } from "../../../wasm/api/types.ts";
import type { ViewText } from "../../locales/views_en.ts";
import { MOST_SERIES } from "../chart/series.tsx";
import { integerText } from "../figures.ts";

export interface Axis {
  name: string;
  /** Ascending. */
  values: number[];
}

export interface Sweep {
  kind: "sweep";
  type: Distribution["type"] | "contest";
  axes: Axis[];
  /** The first of `cells`, whose label, formula, reading and span are those of all. */
  first: Result;
  cells: Result[];
  /** The cell with one value for each axis. */
  at(values: number[]): Result | undefined;
}

/** What one line of a source gives. */
export type Entry = Result | Sweep;

function valuesOf({ sweep = {} }: Result): number[] {
  return Object.values(sweep);
}

function ascending(values: number[]): number[] {
  return [...new Set(values)].sort((a, b) => a - b);
}

function typeOf(result: Result): Sweep["type"] {
  return result.kind === "contest" ? "contest" : result.type;
}

function sweepOf(first: Result, cells: Result[]): Sweep {
  const found = new Map(cells.map((cell) => [valuesOf(cell).join(), cell]));
  return {
    kind: "sweep",
    type: cells.every((cell) => typeOf(cell) === typeOf(first)) ? typeOf(first) : "number",
    axes: Object.keys(first.sweep ?? {}).map((name) => ({
      name,
      values: ascending(cells.map(({ sweep }) => sweep?.[name] ?? 0)),
    })),
    first,
    cells,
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

/** Named outcomes have a line each, so such a sweep needs the chart to itself. */
function overlays(a: Sweep, b: Sweep): boolean {
  const alike = a.type === b.type && a.type !== "named";
  return alike && a.axes.length === 1 && b.axes.length === 1 && a.axes[0]?.name === b.axes[0]?.name;
}

export type Group = [Sweep, ...Sweep[]];

/** The sweeps that share a chart: those of one type over the same single name. Any other is a group of one. */
export function groupsOf(entries: Entry[]): Group[] {
  const groups: Group[] = [];
  for (const sweep of entries.filter((entry) => entry.kind === "sweep")) {
    const group = groups.find((members) => members.length < MOST_SERIES && overlays(members[0], sweep));
    if (group) group.push(sweep);
    else groups.push([sweep]);
  }
  return groups;
}

/** The group's axes, with every value that any member has. */
export function axesOf(group: Group): Axis[] {
  return group[0].axes.map(({ name }, index) => ({
    name,
    values: ascending(group.flatMap(({ axes }) => axes[index]?.values ?? [])),
  }));
}

/** "a = 3, b = 2" */
export function placeText({ sweep = {} }: Result): string {
  return Object.entries(sweep)
    .map(([name, value]) => `${name} = ${integerText(value)}`)
    .join(", ");
}

/** Each kind of notice once. Where the cells word it differently, it is the last one's, and says so. */
export function noticesOf({ cells }: Sweep, text: ViewText): Notice[] {
  const kinds = new Map<string, { notice: Notice; cell: Result; differs: boolean }>();
  for (const cell of cells) {
    for (const notice of cell.notices) {
      const key = `${notice.code} ${notice.alternative}`;
      const known = kinds.get(key);
      kinds.set(key, { notice, cell, differs: !!known && (known.differs || known.notice.message !== notice.message) });
    }
  }
  return [...kinds.values()].map(({ notice, cell, differs }) =>
    differs ? { ...notice, message: text.where(placeText(cell), notice.message) } : notice,
  );
}
