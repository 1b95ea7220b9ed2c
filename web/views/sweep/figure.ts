/** The one number by which a sweep shows each of its results. */
import type { Fraction, Result } from "../../../wasm/api/types.ts";
import type { ViewText } from "../../locales/views_en.ts";
import { MOST_SERIES } from "../chart/series.tsx";
import { chanceText, countIn, integerText, momentText, ratio } from "../figures.ts";
import type { Settings } from "../settings.ts";
import type { Sweep } from "./sweep.ts";

/** "each" stands for one "name" figure for every named outcome. */
export const PLAIN_FIGURES = ["mean", "yes", "no", "win", "tie", "loss", "each"] as const;
export const OUTCOME_FIGURES = ["least", "most", "exactly", "name"] as const;

export type Figure =
  | { kind: (typeof PLAIN_FIGURES)[number]; outcome?: undefined }
  | { kind: (typeof OUTCOME_FIGURES)[number]; outcome: number };

export interface Value extends Fraction {
  /** Near enough to draw by; text comes from the fraction. */
  height: number;
}

/** Every outcome that some cell can give, with its name, in the order written. */
export function namesOf({ cells }: Sweep): Map<number, string> {
  const named = cells.flatMap((cell) =>
    cell.kind === "distribution" ? (cell.names ?? []).map((name, row) => [cell.outcomes[row] ?? 0, name] as const) : [],
  );
  return new Map([...new Map(named)].sort(([a], [b]) => a - b));
}

/** A total in the midst of the sweep, at which a chance is likely to vary. */
function middleOutcome({ cells }: Sweep): number {
  const cell = cells[cells.length >> 1];
  return (cell?.kind === "distribution" && cell.median) || 1;
}

/** The figures that suit a sweep. The first is the default. */
export function figuresFor(sweep: Sweep): Figure[] {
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

function countOf(result: Result, figure: Figure): bigint {
  if (result.kind === "contest") return result[figure.kind === "tie" || figure.kind === "loss" ? figure.kind : "win"];
  if (figure.outcome === undefined) return result.count(figure.kind === "no" ? 0 : 1);
  return countIn(figure.kind === "name" ? "exactly" : figure.kind, result, figure.outcome);
}

/** `figure` must suit the result, and not be "each". Undefined where there is no result or it has no outcomes. */
export function measure(result: Result | undefined, figure: Figure): Value | undefined {
  if (!result || result.total === 0n) return undefined;
  if (result.kind === "distribution" && figure.kind === "mean") {
    return result.exactMean ? { ...result.exactMean, height: result.mean ?? 0 } : undefined;
  }
  const numerator = countOf(result, figure);
  return { numerator, denominator: result.total, height: ratio(numerator, result.total) };
}

export function valueText(value: Value | undefined, figure: Figure, settings: Settings): string {
  if (!value) return "–";
  if (figure.kind === "mean") return momentText(value, settings, { padded: true });
  return chanceText(value.numerator, value.denominator, settings);
}

/** The figure's name, without the total that it compares with. */
export function figureName(figure: Figure, names: Map<number, string>, text: ViewText): string {
  return figure.kind === "name" ? text.chanceOfName(names.get(figure.outcome) ?? "") : text.figures[figure.kind];
}

export function figureTitle(figure: Figure, names: Map<number, string>, text: ViewText): string {
  const name = figureName(figure, names, text);
  return figure.outcome === undefined || figure.kind === "name" ? name : `${name} ${integerText(figure.outcome)}`;
}
