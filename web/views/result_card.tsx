import type { ComponentChildren } from "preact";
import type { Common, Result } from "../../wasm/api/types.ts";
import type { Slot } from "../client/answer.ts";
import { Swatch } from "./chart/series.tsx";
import type { Asking } from "./choices.ts";
import { clipped, LONGEST } from "./clipped.ts";
import { Conditions } from "./conditions.tsx";
import { ContestView, type TableChoice } from "./contest_view.tsx";
import { useHost } from "./context.ts";
import { DistributionView } from "./distribution_view.tsx";
import { Estimate } from "./estimate.tsx";
import { useLineState } from "./results/line_state.ts";
import type { Selection } from "./table/odds_table.tsx";

/** Past these numbers of characters, a formula or a reading would push the answer off a small screen. */
const LONG_FORMULA = 48;
const LONG_READING = 140;

interface Looking {
  /** The roll's look in a comparison, if it is part of one. */
  look?: number | undefined;
}

interface Props extends Selection, TableChoice, Looking, Asking {
  result: Result;
  /** Whether a roll with a `look` has no others to be compared with. */
  isAlone?: boolean;
}

export function Heading({ label, formula, reading, look }: Pick<Common, "label" | "formula" | "reading"> & Looking) {
  const { text } = useHost();
  const [whole, setWhole] = useLineState("reading", false);
  const long = reading.length > LONG_READING;
  const steps = clipped(reading, LONGEST.passage).split(/^/m);
  return (
    <div class={long && !whole ? "pw-folded" : undefined}>
      <h2 class={formula.length > LONG_FORMULA ? "pw-long-formula" : undefined}>
        {look !== undefined && <Swatch look={look} />}
        {label !== formula && <span>{clipped(label)} </span>}
        <code>{clipped(formula, LONGEST.passage)}</code>
      </h2>
      {reading.toLowerCase() !== formula.toLowerCase() && (
        <p class="pw-reading">{steps.length > 1 ? steps.map((step) => <span class="pw-step">{step}</span>) : steps}</p>
      )}
      {long && (
        <button type="button" class="pw-unfold" aria-expanded={whole} onClick={() => setWhole(!whole)}>
          {whole ? text.showLess : text.showAll}
        </button>
      )}
    </div>
  );
}

export function ResultView({
  result,
  look,
  isAlone = look === undefined,
  table,
  onTable,
  ask,
  onAsk,
  ...selection
}: Props) {
  if (result.kind === "contest") return <ContestView contest={result} table={table} onTable={onTable} {...selection} />;
  return (
    <DistributionView distribution={result} look={look} isAlone={isAlone} ask={ask} onAsk={onAsk} {...selection} />
  );
}

/** One result under its name, its formula and its reading in plain words. `children` is the place for notices. */
export function ResultCard({
  children,
  footer,
  slot,
  ...props
}: Props & { slot: Slot | undefined } & Partial<Record<"children" | "footer", ComponentChildren>>) {
  const { label, formula, reading } = props.result;
  return (
    <article class="pw-card pw-result">
      <Heading label={label} formula={formula} reading={reading} look={props.look} />
      <Estimate results={[props.result]} slot={slot} />
      <Conditions entry={props.result} />
      {children}
      <ResultView {...props} />
      {footer}
    </article>
  );
}
