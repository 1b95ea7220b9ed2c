/** The answer to a whole text: a comparison of its rolls, then each result and error in source order. */
import { useMemo, useState } from "preact/hooks";
import type { Distribution, Result, Span } from "../../wasm/api/types.ts";
import type { Report } from "../client/engine_client.ts";
import { MOST_SERIES } from "../views/chart/series.tsx";
import { ComparisonView } from "../views/comparison_view.tsx";
import { ResultCard } from "../views/result_card.tsx";
import { ErrorCard, type Fixing, NoticeBox } from "./messages.tsx";
import type { PageState } from "./state.ts";
import { usePageText } from "./text.ts";

/** Cards are drawn in batches, so that a text of a thousand lines does not stall typing. */
const BATCH = 12;

/** A report with the text that it is about, which the editor may since have left behind. */
export interface Answer extends Report {
  source: string;
}

interface Props extends Pick<PageState, "row" | "tables"> {
  answer: Answer;
  onChange(change: Partial<PageState>): void;
  onFix: Fixing["onFix"];
  onShow(span: Span): void;
}

function isRoll(result: Result): result is Distribution {
  return result.kind === "distribution" && result.type === "number";
}

function Card({
  result,
  index,
  look,
  answer,
  row,
  tables,
  onChange,
  onFix,
}: { result: Result; index: number; look: number | undefined } & Props) {
  const selected = row?.result === index ? row.outcome : null;
  return (
    <ResultCard
      result={result}
      look={look}
      selected={selected}
      onSelect={(outcome) => onChange({ row: outcome === null ? null : { result: index, outcome } })}
      table={tables[index] ?? 0}
      onTable={(table) => onChange({ tables: { ...tables, [index]: table }, row: selected === null ? row : null })}
    >
      {result.notices.map((notice) => (
        <NoticeBox key={notice.message} notice={notice} source={answer.source} onFix={onFix} />
      ))}
    </ResultCard>
  );
}

export function Results(props: Props) {
  const { answer, row, onFix, onShow } = props;
  const text = usePageText();
  const [wanted, setWanted] = useState(BATCH);
  const rolls = useMemo(() => answer.results.filter(isRoll), [answer]);
  const compared: Result[] = rolls.length > 1 ? rolls.slice(0, MOST_SERIES) : [];

  const results = answer.results.map((result, index) => {
    const look = compared.includes(result) ? compared.indexOf(result) : undefined;
    return { at: result.span.start, card: <Card key={index} result={result} index={index} look={look} {...props} /> };
  });
  const errors = answer.errors.map((error, index) => ({
    at: error.span.start,
    card: <ErrorCard key={`error ${index}`} error={error} source={answer.source} onFix={onFix} onShow={onShow} />,
  }));
  const items = [...results, ...errors].sort((a, b) => a.at - b.at);
  const shown = Math.max(wanted, items.findIndex((item) => row && item === results[row.result]) + 1);

  if (items.length === 0) return <p class="blank">{text.blank}</p>;
  return (
    <>
      {compared.length > 0 && <ComparisonView rolls={rolls} />}
      {items.slice(0, shown).map(({ card }) => card)}
      {items.length > shown && (
        <button type="button" class="pw-button" onClick={() => setWanted(shown + BATCH)}>
          {text.showMore(items.length - shown)}
        </button>
      )}
    </>
  );
}
