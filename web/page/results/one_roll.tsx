/** One roll of a result, step by step, so that an author can see that a rule does what was meant. */
import { useState } from "preact/hooks";
import { randomSeed } from "../../../wasm/api/options.ts";
import type { Result, Step } from "../../../wasm/api/types.ts";
import { byRound, captionOf, needsValue, outcomeText, rolledText } from "../../../wasm/text/sample.ts";
import { isPending, useJob } from "../../client/use_job.ts";
import type { Origin } from "../../views/advice.tsx";
import { clipped, LONGEST } from "../../views/clipped.ts";
import { useHost } from "../../views/context.ts";
import { JobStatus } from "../../views/job_status.tsx";
import { useLineState } from "../../views/results/line_state.ts";
import { usePageText } from "../text.ts";

/** Steps, and the dice of one step, are listed so many at first. */
const BATCH = 24;

type Props = { result: Result } & Origin;

/** The first of the items, and a button for more. It hands the focus to its list, since a press may take it away. */
function useFolded<T>(items: T[], name: (count: number) => string) {
  const [shown, setShown] = useState(BATCH);
  function unfold({ currentTarget }: { currentTarget: HTMLElement }): void {
    if (items.length <= shown * 4) currentTarget.parentElement?.focus({ preventScroll: true });
    setShown(shown * 4);
  }
  const more = items.length > shown && (
    <button type="button" class="pw-button" onClick={unfold}>
      {name(items.length - shown)}
    </button>
  );
  return [items.slice(0, shown), more] as const;
}

function StepRow({ step, source }: { step: Step; source: string }) {
  const [dice, more] = useFolded(step.dice ?? [], usePageText().sample.moreDice);
  return (
    <li>
      <code>{clipped(captionOf(step, source), LONGEST.option)}</code>{" "}
      <span class="pw-group" tabIndex={-1}>
        {dice.map((face) => (
          <>
            <span class="pw-face">{clipped(face)}</span>{" "}
          </>
        ))}
        {more}
        {needsValue(step) && <b>{`${step.dice ? "→ " : ""}${clipped(rolledText(step.value))}`}</b>}
      </span>
    </li>
  );
}

function Steps({ steps, source }: { steps: Step[]; source: string }) {
  const { text } = useHost();
  const [shown, more] = useFolded(steps, usePageText().sample.moreSteps);
  return (
    <div class="roll-steps" tabIndex={-1}>
      {byRound(shown).map(({ round, steps: own }) => (
        <div>
          {round && <h3>{text.nthRound(round)}</h3>}
          <ul>
            {own.map((step) => (
              <StepRow step={step} source={source} />
            ))}
          </ul>
        </div>
      ))}
      {more}
    </div>
  );
}

/** The seed outlasts an edit, so the dice before the change fall as they did. */
function Panel({ result, source, options, seed }: Props & { seed: number }) {
  const { client, text } = useHost();
  const words = usePageText().sample;
  const job = useJob(
    async (signal) => {
      const sample = (await client.roll(source, { ...options, seed }, signal))[options.result ?? 0];
      // An old roll is shown until the next comes, and must go on quoting its own text.
      return sample && { steps: sample.steps, source, outcome: outcomeText(sample, result, text) };
    },
    [source, JSON.stringify(options), seed],
  );
  return (
    <>
      <JobStatus job={job} />
      <div class="pw-answer" aria-busy={isPending(job)}>
        <p class="pw-verdict" role="status">
          {job.value && words.outcome(clipped(job.value.outcome))}
        </p>
        {job.value && <Steps {...job.value} />}
      </div>
    </>
  );
}

export function OneRoll(props: Props) {
  const { show, hide, again } = usePageText().sample;
  const [seed, setSeed] = useLineState<number | undefined>("seed", undefined);
  const open = seed !== undefined;
  if (props.result.total === 0n) return null;
  return (
    <div class={open ? "one-roll pw-question" : "one-roll"}>
      <div class="pw-controls">
        <button
          type="button"
          class="pw-button"
          aria-expanded={open}
          onClick={() => setSeed(open ? undefined : randomSeed())}
        >
          {open ? hide : show}
        </button>
        {open && (
          <button type="button" class="pw-button" onClick={() => setSeed(randomSeed())}>
            {again}
          </button>
        )}
      </div>
      {open && <Panel {...props} seed={seed} />}
    </div>
  );
}
