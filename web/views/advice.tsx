/** The options of the choice that opens a formula, ranked for what the reader has rolled. */

import { useId, useState } from "preact/hooks";
import { DiceError } from "../../wasm/api/error.ts";
import type { Advice, AdviceOptions, Distribution, Result, Rolled } from "../../wasm/api/types.ts";
import { exceeds, worthOf } from "../../wasm/text/measures.ts";
import { formatFraction, typeset } from "../../wasm/text/numbers.ts";
import { readRoll, writeRoll } from "../../wasm/text/rolled.ts";
import { chanceText, meanText } from "../../wasm/text/writing.ts";
import { isPending, useJob } from "../client/use_job.ts";
import { clipped } from "./clipped.ts";
import { useHost } from "./context.ts";
import { Scroller } from "./controls.tsx";
import { errorText, JobStatus } from "./job_status.tsx";
import { useLineState } from "./results/line_state.ts";

/** Options are listed so many at a time. */
const BATCH = 8;

/** What gave a result, and its place among the results of that call. */
export interface Origin {
  source: string;
  options: AdviceOptions;
}

/** The place of a sweep's cell, which may have been copied to be shown. */
export function placeOf(cell: Result, results: Result[]): number {
  return results.findIndex(({ sweep }) => sweep === cell.sweep);
}

function Ranking({ advice, result }: { advice: Advice[]; result: Distribution }) {
  const { text, writing } = useHost();
  const [shown, setShown] = useState(BATCH);
  const [chances, rounded] = [result.type === "boolean", { ...writing, fractions: false }];
  const best = advice[0] && worthOf(advice[0], result);
  return (
    <>
      <Scroller label={text.advice}>
        <table class="pw-table pw-ranking">
          <thead>
            <tr>
              {[text.option, chances ? text.chance : text.mean, ...(result.exact ? [text.exactValue] : [])].map(
                (name) => (
                  <th key={name} scope="col">
                    {name}
                  </th>
                ),
              )}
            </tr>
          </thead>
          <tbody>
            {advice.slice(0, shown).map((option, rank) => {
              const mean = worthOf(option, result);
              return (
                <tr key={rank}>
                  <th scope="row">
                    <code>{clipped(option.choice)}</code> {best && !exceeds(best, mean) && <b>{text.best}</b>}
                  </th>
                  <td>{chances ? chanceText(mean, rounded) : meanText(mean, rounded, { padded: true })}</td>
                  {result.exact && <td>{typeset(formatFraction(mean))}</td>}
                </tr>
              );
            })}
          </tbody>
        </table>
      </Scroller>
      {advice.length > shown && (
        <button type="button" class="pw-button" onClick={() => setShown(shown * 4)}>
          {text.moreOptions(advice.length - shown)}
        </button>
      )}
    </>
  );
}

interface PanelProps extends Origin {
  knows: Rolled;
  result: Distribution;
  typed: Map<string, string>;
  onType(typed: Map<string, string>): void;
}

function Panel({ source, options, knows, result, typed, onType }: PanelProps) {
  const { client, text } = useHost();
  const noteId = useId();
  const entries = Object.entries(knows).map(([name, example]) => {
    const entry = typed.get(name) ?? writeRoll(example);
    return { name, entry, example, roll: readRoll(entry, example) };
  });
  const unread = entries.find(({ roll }) => roll === undefined);
  const asked = { ...options, rolled: Object.fromEntries(entries.map(({ name, roll = 0 }) => [name, roll])) };
  const job = useJob(
    async (signal) => (unread ? undefined : client.advise(source, asked, signal)),
    [source, JSON.stringify(asked), !unread],
  );
  // To try again would not help with a roll that cannot happen.
  const refusal = job.status === "failed" && job.error instanceof DiceError ? job.error : undefined;
  const problem = unread ? text.writeRoll(unread.name, writeRoll(unread.example)) : refusal && errorText(refusal);
  return (
    <>
      <div class="pw-controls">
        {entries.map(({ name, entry, example, roll }) => (
          <label key={name} class="pw-field">
            {Array.isArray(example) ? text.rolledDice(name) : text.rolled(name)}
            <input
              class="pw-roll"
              autocomplete="off"
              aria-invalid={roll === undefined || (refusal !== undefined && entries.length === 1)}
              aria-describedby={noteId}
              value={entry}
              onInput={(event) => onType(new Map(typed).set(name, event.currentTarget.value))}
            />
          </label>
        ))}
      </div>
      <p id={noteId} class="pw-refusal" role="status">
        {problem}
      </p>
      {!problem && <JobStatus job={job} />}
      {!problem && (job.value || isPending(job)) && (
        <div class="pw-answer" aria-busy={isPending(job)}>
          {job.value && <Ranking advice={job.value} result={result} />}
        </div>
      )}
    </>
  );
}

/** Nothing, unless the result's formula opens with a choice. What was typed is kept while the panel is closed. */
export function AdviceView({ result, ...origin }: { result: Result } & Origin) {
  const { text } = useHost();
  const [open, setOpen] = useLineState("advice", false);
  const [typed, setTyped] = useLineState("rolled", new Map<string, string>());
  if (result.kind !== "distribution" || !result.knows) return null;
  return (
    <div class={open ? "pw-advice pw-question" : "pw-advice"}>
      <button type="button" class="pw-button" aria-expanded={open} onClick={() => setOpen(!open)}>
        {open ? text.hideAdvice : text.showAdvice}
      </button>
      {open && <Panel {...origin} knows={result.knows} result={result} typed={typed} onType={setTyped} />}
    </div>
  );
}
