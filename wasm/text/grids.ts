/** A sweep laid out in rows and columns of figures. */

import { inWords } from "./form.ts";
import type { ExportJob } from "./job.ts";
import type { Measure } from "./measures.ts";
import { formatOutcome } from "./outcomes.ts";
import { type Axis, type Figure, measure, namesOf, partsOfSweep, type Sweep, suits, textOn } from "./sweeps.ts";
import { WORDS } from "./words.ts";

export interface Column {
  name: string;
  /** The figure in the row for this value of `down`. */
  at(value: number): Measure | undefined;
  /** Whether the figures are means rather than chances. */
  means: boolean;
  /** As of its sweep. */
  finer: number;
}

export interface Grid {
  /** The values of the names before the last two. */
  slice: [name: string, text: string, value: number][];
  down: Axis;
  /** With two or more names, the last one and what every cell shows. With one, each column is a figure. */
  across?: { name: string; figure: string };
  columns: Column[];
}

function figuresOf(sweep: Sweep, wanted: Figure | undefined): Figure[] {
  if (wanted && suits(wanted, sweep)) return [wanted];
  if (sweep.type === "contest") return [{ kind: "win" }, { kind: "tie" }, { kind: "loss" }];
  if (sweep.type === "named") return [...namesOf(sweep).keys()].map((outcome) => ({ kind: "name", outcome }));
  return [{ kind: sweep.type === "boolean" ? "yes" : "mean" }];
}

/** Every choice of one value for each axis, the last changing fastest. */
function slicesOf(axes: Axis[]): Grid["slice"][] {
  return axes.reduce<Grid["slice"][]>(
    (slices, axis) =>
      slices.flatMap((slice) =>
        axis.values.map((value): Grid["slice"] => [...slice, [axis.name, textOn(axis, value), value]]),
      ),
    [[]],
  );
}

/** One grid for a sweep over one or two names, and one for each slice of a sweep over more. */
function gridsOfPart(sweep: Sweep, field: string, job: ExportJob): Grid[] {
  const words = WORDS[job.locale];
  const names = namesOf(sweep);
  const nameOf = ({ kind, outcome }: Figure): string => {
    if (kind === "name") return words.chanceOfName(names.get(outcome) ?? "");
    return outcome === undefined ? words.figures[kind] : `${words.figures[kind]} ${formatOutcome(outcome)}`;
  };
  const titleOf = (figure: Figure): string => (field ? `${field} · ${nameOf(figure)}` : nameOf(figure));
  const figures = figuresOf(sweep, job.figure(sweep));
  const [figure] = figures;
  const [down, across] = sweep.axes.slice(-2);
  if (!figure || !down) return [];
  const [means, finer] = [figure.kind === "mean", sweep.finer];
  if (!across) {
    const columns = figures.map(
      (one): Column => ({ name: titleOf(one), at: (row) => measure(sweep.at([row]), one), means, finer }),
    );
    return [{ slice: [], down, columns }];
  }
  const side = sweep.first.kind === "contest" ? sweep.first.sides[0] : undefined;
  return slicesOf(sweep.axes.slice(0, -2)).map((slice) => ({
    slice,
    down,
    across: { name: across.name, figure: side ? words.forSide(titleOf(figure), side.label) : titleOf(figure) },
    columns: across.values.map((column) => ({
      name: textOn(across, column),
      at: (row) => measure(sweep.at([...slice.map(([, , value]) => value), row, column]), figure),
      means,
      finer,
    })),
  }));
}

/** Joint tables have those of each field. Over one name, the fields stand side by side. */
export function gridsOf(sweep: Sweep, job: ExportJob): Grid[] {
  const grids = partsOfSweep(inWords(sweep, job)).flatMap(({ name, part }) => gridsOfPart(part, name, job));
  const [first] = grids;
  return first && !first.across ? [{ ...first, columns: grids.flatMap(({ columns }) => columns) }] : grids;
}
