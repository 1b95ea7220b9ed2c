import { useMemo } from "preact/hooks";
import type { Distribution } from "../../wasm/api/types.ts";
import { Chart, ChartControls } from "./chart/chart.tsx";
import { useHost } from "./context.ts";
import { Shares } from "./shares.tsx";
import { StatisticStrip } from "./statistics.tsx";
import { OddsTable, type Selection } from "./table/odds_table.tsx";
import { YesOrNo } from "./yes_or_no.tsx";

/** More named outcomes than this are left to the table, which draws only the rows in view. */
const MOST_SHARES = 40;

interface Props extends Selection {
  distribution: Distribution;
  /** The roll's look in a comparison, which then has its chart and statistics. Undefined if it stands alone. */
  look?: number | undefined;
}

export function DistributionView({ distribution, look, ...selection }: Props) {
  const { text } = useHost();
  const series = useMemo(() => ({ name: distribution.label, distribution, look: look ?? 0 }), [distribution, look]);
  const charted = useMemo(() => [series], [series]);
  if (distribution.total === 0n) return <p class="pw-muted">{text.noOutcomes}</p>;
  if (distribution.type === "boolean") return <YesOrNo distribution={distribution} />;
  return (
    <>
      {distribution.names && distribution.names.length <= MOST_SHARES && <Shares result={distribution} />}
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
