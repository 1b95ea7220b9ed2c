/** What --roll writes in place of the tables. */
import type { Result, Sample, Step } from "../api/types.ts";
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

function* writeText(samples: Sample[], job: ExportJob): Generator<string> {
  for (const [place, sample] of samples.entries()) {
    for (const line of linesOf(sample, job.results[place] as Result, job)) yield `${oneLine(line)}\n`;
  }
  yield `${MESSAGES[job.locale].repeatRoll(job.seed ?? 0)}\n`;
}

function writeJson(samples: Sample[], { source, seed, results }: ExportJob): string[] {
  const placed = samples.map((sample, place) => ({ ...sample, sweep: results[place]?.sweep }));
  return [`${JSON.stringify({ source, seed, samples: placed })}\n`];
}

/** There is one sample for each of the job's results. */
export function printRoll(samples: Sample[], job: ExportJob, json: boolean): Promise<void> {
  return print((json ? writeJson : writeText)(samples, job));
}
