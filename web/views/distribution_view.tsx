import { useMemo } from "preact/hooks";
import type { Distribution } from "../../wasm/api/types.ts";
import { Chart, ChartControls } from "./chart/chart.tsx";
import { useHost } from "./context.ts";
import { Shares } from "./shares.tsx";
import { StatisticStrip } from "./statistics.tsx";
import { OddsTable, type Selection } from "./table/odds_table.tsx";

interface Props extends Selection {
  distribution: Distribution;
  /** The roll's look in a comparison, which then has its chart and statistics. Undefined if it stands alone. */
  look?: number | undefined;
}

export function DistributionView({ distribution, look, ...selection }: Props) {
  const { text } = useHost();
  const series = useMemo(() => ({ name: distribution.label, distribution, look: look ?? 0 }), [distribution, look]);
  const charted = useMemo(() => [series], [series]);
  return (
    <>
      {distribution.type === "boolean" && (
        <Shares
          total={distribution.total}
          shares={[
            { name: text.yes, count: distribution.count(1), look: 0 },
            { name: text.no, count: distribution.count(0), look: null },
          ]}
        />
      )}
      {distribution.type === "number" && look === undefined && (
        <>
          <StatisticStrip distribution={distribution} />
          <Chart series={charted} />
          <ChartControls />
          <hr />
        </>
      )}
      <OddsTable series={series} {...selection} />
    </>
  );
}
