/** Who wins a contest, how often, and by how much. */

import { useMemo } from "preact/hooks";
import type { Contest } from "../../wasm/api/types.ts";
import { chanceOf } from "../../wasm/text/measures.ts";
import { chanceText } from "../../wasm/text/writing.ts";
import { Chart, ChartControls, Legend } from "./chart/chart.tsx";
import { MOST_SERIES, type Series } from "./chart/series.tsx";
import { clipped } from "./clipped.ts";
import { sidesOf } from "./comparison.ts";
import { useHost } from "./context.ts";
import { Choice } from "./controls.tsx";
import { Pairings } from "./pairings.tsx";
import { Shares } from "./shares.tsx";
import { Summary } from "./statistics.tsx";
import { FoldedTable } from "./table/folded_table.tsx";
import type { Selection } from "./table/odds_table.tsx";
import { verdictOf } from "./verdict.ts";

export interface TableChoice {
  /** Whose table is shown: 0 for the margin, else a side counted from 1. */
  table: number;
  onTable(table: number): void;
}

export function Outcome({ contest }: { contest: Contest }) {
  const { text, writing } = useHost();
  const { win, tie, loss, sides } = contest;
  const rerolling = sides.length === 2 ? text.rerollingTies : text.rerollingOwnTies;
  return (
    <>
      <p class="pw-verdict">{verdictOf(contest, writing, text)}</p>
      <Shares result={contest} />
      {win + loss > 0n && tie > 0n && (
        <p class="pw-muted">
          {rerolling(clipped(sides[0]?.label ?? ""), chanceText(chanceOf(contest, win, win + loss), writing))}
        </p>
      )}
    </>
  );
}

/** `margin` holds one series, or none where the engine left the margin out. */
function Charts({ sides, margin }: { sides: Series[]; margin: Series[] }) {
  const { text } = useHost();
  const drawn = useMemo(() => sides.slice(0, MOST_SERIES), [sides]);
  const [first = "", second = ""] = sides.map(({ name }) => name);
  const meaning = sides.length === 2 ? text.marginOf(first, second) : text.marginOverBest(first);
  return (
    <div class="pw-charts">
      <div>
        <h3>{text.sides}</h3>
        <Legend series={drawn} />
        <Chart series={drawn} />
        {sides.length > drawn.length && <p class="pw-muted">{text.firstRollsOnly(drawn.length, sides.length)}</p>}
      </div>
      <div>
        <h3>{text.margin}</h3>
        <p class="pw-legend">{margin.length > 0 ? meaning : text.marginTooLarge}</p>
        {margin.length > 0 && <Chart series={margin} />}
      </div>
    </div>
  );
}

export function ContestView({ contest, table, onTable, ...selection }: { contest: Contest } & TableChoice & Selection) {
  const { text } = useHost();
  const sides = useMemo(() => sidesOf(contest), [contest]);
  const margin = useMemo(
    () => (contest.margin ? [{ name: text.margin, distribution: contest.margin, look: null }] : []),
    [contest, text],
  );
  const tables = [...margin, ...sides].map((series) => ({ ...series, value: sides.indexOf(series) + 1 }));
  const shown = tables.find(({ value }) => value === table) ?? tables[0];
  return (
    <>
      <Outcome contest={contest} />
      {sides.length > 2 && <Pairings contest={contest} />}
      <hr />
      <ChartControls />
      <Charts sides={sides} margin={margin} />
      <Summary series={[...sides, ...margin]} />
      {shown && (
        <>
          <Choice label={text.tableShows} options={tables} value={shown.value} onChange={onTable} />
          <FoldedTable key={shown.value} series={shown} {...selection} />
        </>
      )}
    </>
  );
}
