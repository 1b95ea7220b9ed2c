/** Joins the views of an answer's results to the reader's choices, on the page and in a widget. */
import type { ComponentChildren } from "preact";
import { useMemo, useState } from "preact/hooks";
import type { Result } from "../../../wasm/api/types.ts";
import type { Ask } from "../../../wasm/text/joint.ts";
import type { Answer, Slot } from "../../client/answer.ts";
import type { Origin } from "../advice.tsx";
import { type Choices, NO_ASK, NO_CHOICES } from "../choices.ts";
import type { KeptChoices } from "./kept_choices.ts";
import { LineContext } from "./line_state.ts";

/** With the choices that go by the ids of its slots. */
export type KeptAnswer = Answer & { kept: KeptChoices };

export interface Showing {
  answer: KeptAnswer;
  choices: Choices;
  /** The choices that it gives for single results are added to those of the others. */
  onChange(change: Partial<Choices>): void;
}

/** The reader's choices as they apply to the answer on screen. */
export function useKeptChoices(answer: KeptAnswer | undefined): Omit<Showing, "answer"> {
  const [chosen, setChosen] = useState(0);
  const choices = useMemo(() => answer?.kept.meet(answer).shown ?? NO_CHOICES, [answer, chosen]);
  function onChange(change: Partial<Choices>): void {
    answer?.kept.meet(answer).choose(change);
    setChosen((count) => count + 1);
  }
  return { choices, onChange };
}

/** What is chosen of the result that is counted as `index`. A contest shows `usualTable` until another is chosen. */
export function choicesFor(index: number, { choices: { row, tables, asks }, onChange }: Showing, usualTable = 0) {
  const selected = row?.result === index ? row.outcome : null;
  return {
    selected,
    onSelect: (outcome: number | null) => onChange({ row: outcome === null ? null : { result: index, outcome } }),
    table: tables[index] ?? usualTable,
    onTable: (next: number) => onChange({ tables: { [index]: next }, ...(selected !== null && { row: null }) }),
    ask: asks[index] ?? NO_ASK,
    onAsk: (ask: Ask) => onChange({ asks: { [index]: ask } }),
  };
}

/** `place` is that of the result among those of its own line, which alone is computed again. A program is run whole. */
export function originOf(result: Result, place: number, answer: Answer): Origin {
  const { source, options, slots, results, language, allowanceAt } = answer;
  const line = slots.findIndex((slot) => result.span.start <= slot.span.end);
  const part = language === "anydice" ? { result: results.indexOf(result) } : { lines: [line], result: place };
  return { source, options: { ...options, ...part, budget: allowanceAt(result.span).budget } };
}

export function slotOf(id: number | undefined, { slots }: Answer): Slot | undefined {
  return slots.find((slot) => slot.id === id);
}

/** Around the views of one line, with its id as the key. */
export function Line({ id, answer, children }: { id: number; answer: KeptAnswer; children: ComponentChildren }) {
  return <LineContext.Provider value={answer.kept.stateOf(id)}>{children}</LineContext.Provider>;
}
