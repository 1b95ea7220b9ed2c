/** The answers of the fixes that a text is offered. */
import type { Dice, DiceError } from "../api/index.ts";
import type { Edit, Options } from "../api/types.ts";
import type { ExportJob } from "../text/job.ts";
import { answersOf, doubtsOf, TRIAL_BUDGET, tryMeanings } from "../text/meanings.ts";

export async function answersOfFixes(
  dice: Dice,
  job: ExportJob,
  errors: DiceError[],
  options: Options,
): Promise<Map<Edit, string>> {
  const budget = Math.min(TRIAL_BUDGET, options.budget ?? Infinity);
  const tried = await tryMeanings(job, doubtsOf(job.source, { ...job, errors }), {
    outline: (text) => dice.outline(text, options),
    evaluate: (text, only) => dice.evaluateAll(text, { ...options, ...only, budget }),
  });
  const answers = answersOf(tried, { ...job, dress: String, padded: true });
  return new Map(Array.from(answers, ([edit, parts]) => [edit, parts.join("")]));
}
