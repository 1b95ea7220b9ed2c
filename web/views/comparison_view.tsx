import { useMemo } from "preact/hooks";
import type { Distribution } from "../../wasm/api/types.ts";
import { Chart, ChartControls, Legend } from "./chart/chart.tsx";
import { MOST_SERIES, seriesOf } from "./chart/series.tsx";
import { useHost } from "./context.ts";
import { Summary } from "./statistics.tsx";

/** Several rolls on one chart, with their statistics side by side. */
export function ComparisonView({ rolls }: { rolls: Distribution[] }) {
  const { text } = useHost();
  const series = useMemo(() => seriesOf(rolls.slice(0, MOST_SERIES)), [rolls]);
  return (
    <article class="pw-card pw-comparison">
      <div class="pw-toolbar">
        <h2>{text.comparison}</h2>
        <Legend series={series} />
      </div>
      <Chart series={series} />
      <ChartControls />
      <Summary series={series} />
      {rolls.length > series.length && <p class="pw-muted">{text.firstRollsOnly(series.length, rolls.length)}</p>}
    </article>
  );
}
