/** What --roll writes in place of the tables. */
import type { Dice, DiceError } from "../api/index.ts";
import type { Result, RollOptions, Sample, Step } from "../api/types.ts";
import { oneLine } from "../text/escape.ts";
import type { ExportJob } from "../text/job.ts";
import { byRound, captionOf, needsValue, outcomeText, rolledText } from "../text/sample.ts";
import { titleOf } from "../text/sections.ts";
import { placeOf, placeText } from "../text/sweeps.ts";
import { WORDS } from "../text/words.ts";
import { MESSAGES } from "./messages.ts";
import { print } from "./output.ts";

function stepText(step: Step, source: string): string {
  const shown = [step.dice && `[${step.dice.join(", ")}]`, needsValue(step) && rolledText(step.value, String)];
  return `${captionOf(step, source)}: ${shown.filter(Boolean).join(" -> ")}`;
}

function* linesOf(sample: Sample, result: Result, job: ExportJob): Generator<string> {
  const { source, locale } = job;
  const words = WORDS[locale];
  yield titleOf(result, job);
  if (result.sweep) yield `  ${placeText(placeOf(result), String)}`;
  for (const { round, steps } of byRound(sample.steps)) {
    if (round) yield `  ${words.nthRound(round)}`;
    for (const step of steps) yield `${round ? "    " : "  "}${stepText(step, source)}`;
  }
  if (result.total > 0n) yield words.labelled(words.outcome, outcomeText(sample, result, words, String));
  yield "";
}

function* writeText(samples: Sample[], job: ExportJob, seed: number): Generator<string> {
  for (const [place, sample] of samples.entries()) {
    for (const line of linesOf(sample, job.results[place] as Result, job)) yield `${oneLine(line)}\n`;
  }
  yield `${MESSAGES[job.locale].repeatRoll(seed)}\n`;
}

function writeJson(samples: Sample[], { source, results }: ExportJob, seed: number): string[] {
  const placed = samples.map((sample, place) => ({ ...sample, sweep: results[place]?.sweep }));
  return [`${JSON.stringify({ source, seed, samples: placed })}\n`];
}

/** Prints one roll of each of the job's results, or else gives the engine's refusal. */
export async function printRoll(
  dice: Dice,
  job: ExportJob,
  options: RollOptions & { seed: number },
  json: boolean,
): Promise<DiceError[]> {
  const { samples, results, errors } = dice.rollAll(job.source, options);
  if (samples.length === 0) return errors.slice(-1);
  await print((json ? writeJson : writeText)(samples, { ...job, results }, options.seed));
  return [];
}
