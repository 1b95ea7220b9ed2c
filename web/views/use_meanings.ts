/** The answers of the fixes that a text is offered. They are worked out once its own results are all there. */

import { createContext } from "preact";
import { useMemo } from "preact/hooks";
import type { Edit } from "../../wasm/api/types.ts";
import { answersOf, type Doubt, doubtsOf, TRIAL_BUDGET, tryMeanings } from "../../wasm/text/meanings.ts";
import type { ShortAnswer } from "../../wasm/text/short_answers.ts";
import { typesetting } from "../../wasm/text/writing.ts";
import type { Answer } from "../client/answer.ts";
import type { EngineClient } from "../client/engine_client.ts";
import { isPending, type Job, useJob } from "../client/use_job.ts";
import type { Host } from "./context.ts";

/** The pause after an answer, in which the next key may come and leave nothing to try. */
const PAUSE_MS = 120;
/** The most of a line's budget that a trial gets, which keeps it short where the engine runs on the main thread. */
const LARGEST_SHARE = 1 / 10;

/** For each fix that is tried, its short answer: null until that is known, and empty if it has none. */
export type Meanings = ReadonlyMap<Edit, ShortAnswer | null>;

const NONE: Meanings = new Map();

export const MeaningsContext = createContext(NONE);

async function tryAll(answer: Answer, doubts: Doubt[], client: EngineClient, signal: AbortSignal) {
  await new Promise((resolve) => setTimeout(resolve, PAUSE_MS));
  const budget = Math.min(TRIAL_BUDGET, client.budget * LARGEST_SHARE);
  const { options } = answer;
  return tryMeanings(answer, doubts, {
    outline: (text) => client.outline(text, undefined, options, signal),
    evaluate: (text, only) => client.evaluate(text, { ...options, ...only, budget }, signal, { canWait: true }),
  });
}

export function useMeanings(job: Job<Answer>, { client, locale, settings }: Host): Meanings {
  const answer = job.value;
  const doubts = useMemo(() => (answer ? doubtsOf(answer.source, answer) : []), [answer]);
  const due = doubts.length > 0 && !isPending(job) ? answer : undefined;
  const trials = useJob(async (signal) => due && tryAll(due, doubts, client, signal), [due]);
  const tried = trials.status === "done" ? trials.value : undefined;
  const waiting = !due || isPending(trials);
  return useMemo(() => {
    if (doubts.length === 0) return NONE;
    const answers = answersOf(tried ?? [], typesetting(locale, settings));
    return new Map(
      doubts.flatMap(({ edits }) => edits.map((edit) => [edit, waiting ? null : (answers.get(edit) ?? [])])),
    );
  }, [doubts, waiting, tried, locale, settings]);
}
