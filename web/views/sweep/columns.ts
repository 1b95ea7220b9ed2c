/** The lines of sweeps over one name, which are also the columns of their table. */

import type { Measure } from "../../../wasm/text/measures.ts";
import { measure, namesOf } from "../../../wasm/text/sweeps.ts";
import type { Line } from "../chart/plot.tsx";
import { pointOf } from "../chart/points.ts";
import type { Interval } from "../chart/scale.ts";
import type { Figure } from "./figure.ts";
import type { Group } from "./sweep.ts";

export interface Column {
  name: string;
  look: number;
  /** As of its sweep. */
  finer: number;
  isEstimate: boolean;
  /** By the value of the sweep's name. */
  values: Map<number, Measure | undefined>;
}

/** One column for each sweep, or for each named outcome. A lone column takes the figure's `title`. */
export function columnsOf(group: Group, figure: Figure, title: string): Column[] {
  const [first] = group;
  const sources =
    figure.kind === "each"
      ? [...namesOf(first)].map(([outcome, name]) => ({
          name,
          sweep: first,
          figure: { kind: "name", outcome } as const,
        }))
      : group.map((sweep) => ({ name: group.length > 1 ? sweep.first.label : title, sweep, figure }));
  return sources.map(({ name, sweep, figure }, at) => ({
    name,
    look: figure.kind === "name" ? at : (group.looks?.[at] ?? at),
    finer: sweep.finer,
    isEstimate: sweep.cells.some(({ accuracy }) => accuracy.rolls),
    values: new Map(sweep.axes[0]?.values.map((value) => [value, measure(sweep.at([value]), figure)])),
  }));
}

/** Means that have no bound leave nothing to draw. */
export function isDrawable(columns: Column[]): boolean {
  return columns.some(({ values }) => [...values.values()].some(Boolean));
}

export function lineOf({ look, values }: Column, { kind }: Figure): Line {
  const reach: Interval | undefined = kind === "mean" ? [-Infinity, Infinity] : undefined;
  return {
    look,
    points: [...values].flatMap(([outcome, value]) => (value ? pointOf(outcome, value, reach) : [])),
  };
}
