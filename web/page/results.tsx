/** The answer to a whole text: a comparison of its rolls, a contest between two of them, then each result and error. */

import { Fragment } from "preact";
import { useMemo, useState } from "preact/hooks";
import type { Distribution, Notice, Result, Span } from "../../wasm/api/types.ts";
import { type Entry, entriesOf, isRoll, sweepNotices } from "../../wasm/text/sweeps.ts";
import type { Report } from "../client/engine_client.ts";
import { MOST_SERIES } from "../views/chart/series.tsx";
import { ComparisonView } from "../views/comparison_view.tsx";
import { useHost } from "../views/context.ts";
import { Heading, ResultCard, ResultView } from "../views/result_card.tsx";
import { sharedNotices } from "../views/shared_notices.ts";
import { type Group, groupsOf } from "../views/sweep/sweep.ts";
import { SweepView } from "../views/sweep/sweep_view.tsx";
import { ContestCard } from "./contest_card.tsx";
import { ErrorCard, type Fixing, GoOn, Notices, SharedNoticeBox } from "./messages.tsx";
import type { PageState } from "./state.ts";
import { usePageText } from "./text.ts";

/** Cards are drawn in batches, so that a text of a thousand lines does not stall typing. */
const BATCH = 12;

/** A report with the text that it is about, which the editor may since have left behind. */
export interface Answer extends Report {
  source: string;
  /** The units of work that it was allowed. */
  budget: number;
}

interface Props {
  answer: Answer;
  choices: Pick<PageState, "row" | "tables" | "figures" | "places" | "contest">;
  onChange(change: Partial<PageState>): void;
  onFix: Fixing["onFix"];
  onShow(span: Span): void;
  onBudget(budget: number): void;
}

/** Unlike a roll, it may have no outcomes. */
function isNumeric(entry: Entry): entry is Distribution {
  return entry.kind === "distribution" && entry.type === "number";
}

/** The open row and the table shown of the result that is counted as `index`. */
function choicesFor(index: number, { choices: { row, tables }, onChange }: Props) {
  const selected = row?.result === index ? row.outcome : null;
  return {
    selected,
    onSelect: (outcome: number | null) => onChange({ row: outcome === null ? null : { result: index, outcome } }),
    table: tables[index] ?? 0,
    onTable: (table: number) =>
      onChange({ tables: { ...tables, [index]: table }, row: selected === null ? row : null }),
  };
}

interface CardProps extends Props {
  result: Result;
  index: number;
  look: number | undefined;
  notices: Notice[];
}

function Card({ result, index, look, notices, ...props }: CardProps) {
  return (
    <ResultCard result={result} look={look} {...choicesFor(index, props)}>
      <Notices notices={notices} source={props.answer.source} onFix={props.onFix} />
    </ResultCard>
  );
}

function SweepCard({ group, entries, ...props }: { group: Group; entries: Entry[] } & Props) {
  const { answer, choices, onChange, onFix } = props;
  const { text } = useHost();
  const index = entries.indexOf(group[0]);
  const fixing = { source: answer.source, onFix };
  return (
    <article class="pw-card pw-result">
      {group.map((sweep, look) => (
        <Fragment key={look}>
          <Heading
            label={sweep.first.label}
            formula={sweep.first.formula}
            reading={sweep.first.reading}
            look={group.length > 1 ? look : undefined}
          />
          <Notices notices={sweepNotices(sweep, text)} {...fixing} />
        </Fragment>
      ))}
      <SweepView
        group={group}
        figure={choices.figures[index]}
        onFigure={(figure) => onChange({ figures: { ...choices.figures, [index]: figure } })}
        place={choices.places[index] ?? []}
        onPlace={(place) => onChange({ places: { ...choices.places, [index]: place } })}
      >
        {(cell, sweep) => (
          <>
            <Notices notices={cell.notices.filter(({ alternative }) => alternative === undefined)} {...fixing} />
            <ResultView result={cell} {...choicesFor(entries.indexOf(sweep), props)} />
          </>
        )}
      </SweepView>
    </article>
  );
}

function useEntries({ results }: Answer) {
  return useMemo(() => {
    const entries = entriesOf(results);
    const rolls = entries.filter(isNumeric);
    const entrants = new Map<number, Distribution>();
    for (const [index, entry] of entries.entries()) if (isRoll(entry)) entrants.set(index, entry);
    const shared = sharedNotices(results);
    return { entries, groups: groupsOf(entries), rolls: rolls.length > 1 ? rolls : [], entrants, shared };
  }, [results]);
}

type Found = ReturnType<typeof useEntries>;

/** A card for each result, group of sweeps and error; `open` if the reader chose something in it. */
function cardsOf({ entries, groups, rolls, shared }: Found, props: Props) {
  const { answer, choices, onFix, onShow, onBudget } = props;
  const compared: Entry[] = rolls.slice(0, MOST_SERIES);
  const results = entries.flatMap((entry, index) => {
    if (entry.kind === "sweep") return [];
    const look = compared.includes(entry) ? compared.indexOf(entry) : undefined;
    const notices = entry.notices.filter(({ message }) => !shared.has(message));
    const card = <Card key={index} result={entry} index={index} look={look} notices={notices} {...props} />;
    return { at: entry.span.start, open: choices.row?.result === index, card };
  });
  const sweeps = groups.map((group, index) => ({
    at: group[0].first.span.start,
    open: entries.indexOf(group[0]) in choices.places,
    card: <SweepCard key={`sweep ${index}`} group={group} entries={entries} {...props} />,
  }));
  const errors = answer.errors.map((error, index) => ({
    at: error.span.start,
    open: false,
    card: (
      <ErrorCard key={`error ${index}`} error={error} source={answer.source} onFix={onFix} onShow={onShow}>
        {error.limit === "work" && <GoOn budget={answer.budget} onBudget={onBudget} />}
      </ErrorCard>
    ),
  }));
  // Loops repeat a program's outputs, so their order is not that of the source.
  if (answer.language === "anydice") return [...errors, ...results];
  return [...results, ...sweeps, ...errors].sort((a, b) => a.at - b.at);
}

/** What is said of several results together. */
function Overview({ found: { entries, rolls, entrants, shared }, ...props }: { found: Found } & Props) {
  const { choices, onChange } = props;
  const row = choices.row?.result === entries.length ? null : choices.row;
  return (
    <>
      {Array.from(shared, ([message, notice]) => (
        <SharedNoticeBox key={message} {...notice} />
      ))}
      {rolls.length > 0 && <ComparisonView rolls={rolls} />}
      <ContestCard
        entrants={entrants}
        pair={choices.contest}
        onPair={(contest) => onChange({ contest, row })}
        {...choicesFor(entries.length, props)}
      />
    </>
  );
}

export function Results(props: Props) {
  const text = usePageText();
  const { noOutput } = useHost().text;
  const [wanted, setWanted] = useState(BATCH);
  const found = useEntries(props.answer);
  const items = cardsOf(found, props);
  const program = props.answer.language === "anydice";
  const leading = program ? Math.min(props.answer.errors.length, BATCH) : 0;
  const shown = Math.max(wanted, items.findLastIndex(({ open }) => open) + 1);

  if (items.length === 0) return <p class="blank">{program ? noOutput : text.blank}</p>;
  return (
    <>
      {items.slice(0, leading).map(({ card }) => card)}
      <Overview found={found} {...props} />
      {items.slice(leading, shown).map(({ card }) => card)}
      {items.length > shown && (
        <button type="button" class="pw-button" onClick={() => setWanted(shown + BATCH)}>
          {text.showMore(items.length - shown)}
        </button>
      )}
    </>
  );
}
