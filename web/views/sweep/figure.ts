/** The one number by which a sweep shows each of its results. */
import type { Measure } from "../../../wasm/text/measures.ts";
import { namesOf, type Figure as SingleFigure, type Sweep } from "../../../wasm/text/sweeps.ts";
import { chanceText, meanText, type Writing } from "../../../wasm/text/writing.ts";
import type { ViewText } from "../../locales/views_en.ts";
import { MOST_SERIES } from "../chart/series.tsx";
import { numberText } from "../figures.ts";
import type { Group } from "./sweep.ts";

/** "each" stands for one "name" figure for every named outcome. */
export const PLAIN_FIGURES = ["mean", "yes", "no", "win", "tie", "loss", "each"] as const;
export const OUTCOME_FIGURES = ["least", "most", "exactly", "name"] as const;

export type Figure = SingleFigure | { kind: "each"; outcome?: undefined };

/** A total in the midst of the sweep, at which a chance is likely to vary. */
function middleOutcome({ cells }: Sweep): number {
  const cell = cells[cells.length >> 1];
  return (cell?.kind === "distribution" && cell.median) || 1;
}

/** The figures that suit a sweep. The first is the default. */
function figuresFor(sweep: Sweep): Figure[] {
  if (sweep.type === "contest") return [{ kind: "win" }, { kind: "tie" }, { kind: "loss" }];
  if (sweep.type === "boolean") return [{ kind: "yes" }, { kind: "no" }];
  if (sweep.type === "number") {
    const outcome = middleOutcome(sweep);
    return [{ kind: "mean" }, { kind: "least", outcome }, { kind: "most", outcome }, { kind: "exactly", outcome }];
  }
  const names = [...namesOf(sweep).keys()].map((outcome): Figure => ({ kind: "name", outcome }));
  return sweep.axes.length === 1 && names.length <= MOST_SERIES ? [{ kind: "each" }, ...names] : names;
}

/** Which of `figures` is `figure`, whatever total it compares with; -1 if none. */
export function indexOfFigure(figures: Figure[], figure: Figure | undefined): number {
  return figures.findIndex(
    ({ kind, outcome }) => kind === figure?.kind && (kind !== "name" || outcome === figure.outcome),
  );
}

export function valueText(value: Measure | undefined, figure: Figure, writing: Writing, finer: number): string {
  if (!value) return "–";
  if (figure.kind === "mean") return meanText(value, writing, { padded: true, finer });
  return chanceText(value, writing);
}

/** The figure's name, without the total that it compares with. */
export function figureName(figure: Figure, names: Map<number, string>, text: ViewText): string {
  return figure.kind === "name" ? text.chanceOfName(names.get(figure.outcome) ?? "") : text.figures[figure.kind];
}

export function figureTitle(figure: Figure, names: Map<number, string>, text: ViewText): string {
  const name = figureName(figure, names, text);
  return figure.outcome === undefined || figure.kind === "name" ? name : `${name} ${numberText(figure.outcome)}`;
}

/** The figure that a group shows, which is `wanted` if that suits it, with its title and the figures to choose from. */
export function figureChoice([first, second]: Group, wanted: Figure | undefined, text: ViewText, field?: string) {
  const [figures, names] = [figuresFor(first), namesOf(first)];
  const figure: Figure = (indexOfFigure(figures, wanted) < 0 ? figures[0] : wanted) ?? { kind: "mean" };
  const side = !second && first.first.kind === "contest" ? first.first.sides[0] : undefined;
  const title = (field ? `${field} · ` : "") + figureTitle(figure, names, text);
  return { figures, names, figure, title: side ? text.forSide(title, side.label) : title };
}
