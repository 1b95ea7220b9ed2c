/** One roll, as the page and the command show it. */

import type { Distribution, Result, Sample, Step } from "../api/types.ts";
import { typeset } from "./numbers.ts";
import { formatOutcome, readOutcome } from "./outcomes.ts";
import type { Terms } from "./terms.ts";

export function outcomeText({ outcome }: Sample, result: Result, terms: Terms, dress = typeset): string {
  if (result.kind === "contest") return terms[outcome as "win" | "tie" | "loss"];
  if (result.type === "boolean") return outcome === "1" ? terms.yes : terms.no;
  return result.type === "number" ? rolledText(outcome, dress, result) : outcome;
}

/** A step's value, with a fraction as the tables write it. Names are in quotes there, so none is taken for one. */
export function rolledText(value: string, dress = typeset, table?: Distribution): string {
  const fraction = /[./]/.test(value) ? readOutcome(value) : undefined;
  return fraction === undefined ? value : dress(formatOutcome(fraction, table));
}

/** Runs of steps that are of one round, or of none. */
export function byRound(steps: Step[]): { round: number | undefined; steps: Step[] }[] {
  const runs: ReturnType<typeof byRound> = [];
  for (const step of steps) {
    const last = runs.at(-1);
    if (last && last.round === step.round) last.steps.push(step);
    else runs.push({ round: step.round, steps: [step] });
  }
  return runs;
}

/** What was rolled, on one line, after the name that it was given. A constant is left to the value. */
export function captionOf({ span, name, value }: Step, source: string): string {
  const rolled = source.slice(span.start, span.end).replace(/\s+/g, " ");
  if (!name) return rolled;
  return rolled === name || rolled === value ? name : `${name} = ${rolled}`;
}

/** A lone die is its own total. */
export function needsValue({ dice, value }: Step): boolean {
  return dice?.length !== 1 || dice[0] !== value;
}
