/** Where the lines of a chart cross, in words. It is decided on the fractions, never on rounded ones, and only beyond their errors. */
import { exceeds } from "../../../wasm/text/measures.ts";
import type { Axis } from "../../../wasm/text/sweeps.ts";
import type { ViewText } from "../../locales/views_en.ts";
import { clipped } from "../clipped.ts";
import { sweptText } from "../figures.ts";
import type { Column } from "./columns.ts";
import type { Figure } from "./figure.ts";

/** More sentences would say less than the chart does. */
const MOST_STRETCHES = 5;
/** To have more of these is not to be ahead. */
const UNWANTED: Figure["kind"][] = ["no", "loss", "tie", "most"];

interface Stretch {
  leaders: Column[];
  first: number;
  last: number;
}

/** The runs of values with the same columns on top, among the values that every column has. */
function stretchesOf(columns: Column[], { values }: Axis): Stretch[] {
  const stretches: Stretch[] = [];
  for (const value of values) {
    const figures = columns.flatMap((column) => column.values.get(value) ?? []);
    if (figures.length < columns.length) continue;
    const tops = figures.map((figure) => !figures.some((other) => exceeds(other, figure)));
    const leaders = columns.filter((_, index) => tops[index]);
    const open = stretches.at(-1);
    if (open && columns.every((column, index) => open.leaders.includes(column) === tops[index])) open.last = value;
    else stretches.push({ leaders, first: value, last: value });
  }
  return stretches;
}

/** Nothing if one line is on top throughout. */
export function crossingTexts(columns: Column[], axis: Axis, { kind }: Figure, { crossing }: ViewText): string[] {
  const stretches = stretchesOf(columns, axis);
  if (columns.some((column) => stretches.every(({ leaders }) => leaders.includes(column)))) return [];
  if (stretches.length > MOST_STRETCHES) return [crossing.often];
  const name = /^[a-z]{1,2}$/i.test(axis.name) ? `${axis.name} =` : clipped(axis.name);
  return stretches.map(({ leaders, first, last }, index) => {
    const [from, to] = [sweptText(axis, first), sweptText(axis, last)];
    const inner = index === stretches.length - 1 ? crossing.from(name, from) : crossing.between(name, from, to);
    const where = first === last ? crossing.at(name, from) : index === 0 ? crossing.upTo(name, to) : inner;
    const names = leaders.map((column) => clipped(column.name));
    const level = leaders.some(({ values }) => values.get(first)?.kind === "estimate") ? "tooClose" : "level";
    return crossing[names.length > 1 ? level : UNWANTED.includes(kind) ? "higher" : "ahead"](names, where);
  });
}
