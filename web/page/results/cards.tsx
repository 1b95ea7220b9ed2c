/** The card of one result, and that of a group of sweeps, joined to the reader's choices. */
import { Fragment } from "preact";
import type { Notice, Result, Span } from "../../../wasm/api/types.ts";
import { type Entry, sweepNotices } from "../../../wasm/text/sweeps.ts";
import type { Allowance, Answer } from "../../client/answer.ts";
import { AdviceView, type Origin, placeOf } from "../../views/advice.tsx";
import { type Asking, type Choices, NO_ASK } from "../../views/choices.ts";
import { Conditions } from "../../views/conditions.tsx";
import { useHost } from "../../views/context.ts";
import { Heading, ResultCard, ResultView } from "../../views/result_card.tsx";
import type { Group } from "../../views/sweep/sweep.ts";
import { SweepView } from "../../views/sweep/sweep_view.tsx";
import { useWays } from "../../views/use_ways.ts";
import { type Fixing, Notices } from "./messages.tsx";
import { OneRoll } from "./one_roll.tsx";
import { Translation } from "./translation.tsx";

export interface Props {
  answer: Answer;
  choices: Choices;
  /** The choices that it gives for single results are added to those of the others. */
  onChange(change: Partial<Choices>): void;
  onFix: Fixing["onFix"];
  /** Rewrites a dialect's text in the notation. */
  onAdopt: (() => void) | undefined;
  onShow(span: Span): void;
  onBudget(allowance: Allowance): void;
  /** Given once the work has ended with lines still pending. */
  onRetry: (() => void) | undefined;
}

/** The open row and the table shown of the result that is counted as `index`. */
export function choicesFor(index: number, { choices: { row, tables }, onChange }: Props) {
  const selected = row?.result === index ? row.outcome : null;
  return {
    selected,
    onSelect: (outcome: number | null) => onChange({ row: outcome === null ? null : { result: index, outcome } }),
    table: tables[index] ?? 0,
    onTable: (table: number) => onChange({ tables: { [index]: table }, ...(selected !== null && { row: null }) }),
  };
}

interface CardProps extends Props {
  result: Result;
  index: number;
  look: number | undefined;
  notices: Notice[];
}

function askingFor(index: number, { choices, onChange }: Props): Asking {
  return { ask: choices.asks[index] ?? NO_ASK, onAsk: (ask) => onChange({ asks: { [index]: ask } }) };
}

/** `place` is that of the result among those of its own line, which alone is computed again. A program is run whole. */
function originOf(result: Result, place: number, answer: Answer): Origin {
  const { source, options, slots, results, language, allowanceAt } = answer;
  const line = slots.findIndex((slot) => result.span.start <= slot.span.end);
  const part = language === "anydice" ? { result: results.indexOf(result) } : { lines: [line], result: place };
  return { source, options: { ...options, ...part, budget: allowanceAt(result.span).budget } };
}

export function Card({ result, index, look, notices, ...props }: CardProps) {
  const shown = useWays(result, props.answer.language === "anydice");
  const origin = originOf(result, 0, props.answer);
  return (
    <ResultCard
      result={shown}
      look={look}
      {...choicesFor(index, props)}
      {...askingFor(index, props)}
      footer={<OneRoll result={result} {...origin} />}
    >
      {result.translation && <Translation notation={result.translation} onAdopt={props.onAdopt} />}
      <Notices notices={notices} source={props.answer.source} onFix={props.onFix} />
      <AdviceView result={result} {...origin} />
    </ResultCard>
  );
}

export function SweepCard({ group, entries, ...props }: { group: Group; entries: Entry[] } & Props) {
  const { answer, choices, onChange, onFix } = props;
  const { text } = useHost();
  const index = entries.indexOf(group[0]);
  const fixing = { source: answer.source, onFix };
  return (
    <article class="pw-card pw-result">
      {group.map((sweep, at) => (
        <Fragment key={at}>
          <Heading
            label={sweep.first.label}
            formula={sweep.first.formula}
            reading={sweep.first.reading}
            look={group.length > 1 ? group.looks?.[at] : undefined}
          />
          <Conditions entry={sweep} />
          <Notices notices={sweepNotices(sweep, text)} {...fixing} />
        </Fragment>
      ))}
      <SweepView
        group={group}
        {...askingFor(index, props)}
        figure={choices.figures[index]}
        onFigure={(figure) => onChange({ figures: { [index]: figure } })}
        place={choices.places[index] ?? []}
        onPlace={(place) => onChange({ places: { [index]: place } })}
      >
        {(cell, sweep) => (
          <>
            <Conditions entry={cell} />
            <Notices notices={cell.notices.filter(({ edit }) => !edit)} {...fixing} />
            <AdviceView result={cell} {...originOf(cell, placeOf(cell, sweep.cells), answer)} />
            <ResultView
              result={cell}
              {...choicesFor(entries.indexOf(sweep), props)}
              {...askingFor(entries.indexOf(sweep), props)}
            />
            <OneRoll result={cell} {...originOf(cell, placeOf(cell, sweep.cells), answer)} />
          </>
        )}
      </SweepView>
    </article>
  );
}
