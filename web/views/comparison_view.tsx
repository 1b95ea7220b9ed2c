import { useMemo } from "preact/hooks";
import type { Distribution } from "../../wasm/api/types.ts";
import { Chart, ChartControls, Legend } from "./chart/chart.tsx";
import { MOST_SERIES, seriesOf } from "./chart/series.tsx";
import { useHost } from "./context.ts";
import { Summary } from "./statistics.tsx";

/** Several rolls on one chart, with their statistics side by side. One with no outcomes is left out. */
export function ComparisonView({ rolls }: { rolls: Distribution[] }) {
  const { text } = useHost();
  const series = useMemo(
    () => seriesOf(rolls.slice(0, MOST_SERIES)).filter(({ distribution }) => distribution.total > 0n),
    [rolls],
  );
  if (series.length === 0) return null;
  return (
    <article class="pw-card pw-comparison">
      <div class="pw-toolbar">
        <h2>{text.comparison}</h2>
        <Legend series={series} />
      </div>
      <Chart series={series} />
      <ChartControls />
      <Summary series={series} />
      {rolls.length > MOST_SERIES && <p class="pw-muted">{text.firstRollsOnly(MOST_SERIES, rolls.length)}</p>}
    </article>
  );
}
