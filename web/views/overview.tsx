import { useMemo } from "preact/hooks";
import type { Distribution } from "../../wasm/api/types.ts";
import { Chart, ChartControls } from "./chart/chart.tsx";
import { Shares } from "./shares.tsx";
import { StatisticStrip } from "./statistics.tsx";

/** More named outcomes than this are left to the table, which draws only the rows in view. */
const MOST_SHARES = 40;

/** What stands above a table that is not joint: the statistics and chart of numbers, or the shares of other outcomes. */
export function Overview({ distribution, look = 0 }: { distribution: Distribution; look?: number | null }) {
  const series = useMemo(() => [{ name: distribution.label, distribution, look }], [distribution, look]);
  if (distribution.type !== "number")
    return distribution.outcomes.length <= MOST_SHARES && <Shares result={distribution} />;
  return (
    <>
      <StatisticStrip distribution={distribution} />
      <Chart series={series} />
      <ChartControls />
    </>
  );
}
