/** The part of the page's views that a widget's `view` option asks for. */

import { useMemo } from "preact/hooks";
import type { Contest, Distribution, Result } from "../../wasm/api/types.ts";
import { isPlain } from "../../wasm/text/measures.ts";
import { isRoll } from "../../wasm/text/sweeps.ts";
import { Chart, ChartControls, Legend } from "../views/chart/chart.tsx";
import { MOST_SERIES, type Series, seriesOf } from "../views/chart/series.tsx";
import type { Asking } from "../views/choices.ts";
import { sidesOf } from "../views/comparison.ts";
import { Outcome, type TableChoice } from "../views/contest_view.tsx";
import { useHost } from "../views/context.ts";
import { Choice } from "../views/controls.tsx";
import { DistributionView } from "../views/distribution_view.tsx";
import { Pairings } from "../views/pairings.tsx";
import { FinishedBy } from "../views/rounds.tsx";
import type { Selection } from "../views/table/odds_table.tsx";
import type { Markup } from "./markup.ts";

/** `series` must keep its identity between renders. */
export function SeriesChart({ series }: { series: Series[] }) {
  return (
    <>
      {series.length > 1 && <Legend series={series} />}
      <Chart series={series} />
      <ChartControls />
    </>
  );
}

function RollsChart({ result }: { result: Result }) {
  const { text } = useHost();
  const rolls = useMemo(() => (result.kind === "contest" ? sidesOf(result) : seriesOf([result])), [result]);
  const series = useMemo(() => rolls.slice(0, MOST_SERIES), [rolls]);
  return (
    <>
      <SeriesChart series={series} />
      {rolls.length > series.length && <p class="pw-muted">{text.firstRollsOnly(series.length, rolls.length)}</p>}
    </>
  );
}

type Choosing = Asking & Selection;

function Table(props: { distribution: Distribution; look: number | null } & Choosing) {
  return <DistributionView {...props} barred={useHost().settings.mode} />;
}

function ContestTables({ contest, table, onTable, ...choosing }: { contest: Contest } & TableChoice & Choosing) {
  const { text } = useHost();
  const tables = [
    ...sidesOf(contest).map((series, side) => ({ ...series, value: side + 1 })),
    ...(contest.margin ? [{ name: text.margin, distribution: contest.margin, look: null, value: 0 }] : []),
  ];
  const shown = tables.find(({ value }) => value === table) ?? tables[0];
  if (!shown) return null;
  return (
    <>
      <Choice label={text.tableShows} options={tables} value={shown.value} onChange={onTable} />
      <Table key={shown.value} distribution={shown.distribution} look={shown.look} {...choosing} />
    </>
  );
}

interface Props extends Choosing, TableChoice {
  result: Result;
  view: Markup["view"];
}

/** A result that the view does not suit, such as a yes or no in a chart, is shown in the way that does suit it. */
export function ResultBody({ result, view, table, onTable, ...choosing }: Props) {
  if (result.kind === "distribution") {
    if (view !== "chart" || !isRoll(result) || isPlain(result))
      return <Table distribution={result} look={0} {...choosing} />;
    return (
      <>
        <FinishedBy distribution={result} {...choosing} />
        <RollsChart result={result} />
      </>
    );
  }
  return (
    <>
      <Outcome contest={result} />
      {result.sides.length > 2 && <Pairings contest={result} />}
      {view === "chart" && <RollsChart result={result} />}
      {view === "table" && <ContestTables contest={result} table={table} onTable={onTable} {...choosing} />}
    </>
  );
}
