import { useMemo } from "preact/hooks";
import { Chart, ChartControls, Legend } from "./chart/chart.tsx";
import { MOST_SERIES } from "./chart/series.tsx";
import { type Compared, isCharted, toggled } from "./comparison.ts";
import { useHost } from "./context.ts";
import { usePage } from "./paging.tsx";
import { Summary } from "./statistics.tsx";

interface Props {
  /** Must keep its identity between renders. */
  rolls: Compared[];
  onCharted(charted: Record<number, number>): void;
}

/** The statistics of more rolls than a chart can tell apart, each with a box that puts it on the chart. */
function Chooser({ rolls, onCharted }: Props) {
  const { text } = useHost();
  const page = usePage(text.rollsShown, { values: rolls.map((_, position) => position + 1) });
  const count = rolls.filter(isCharted).length;
  const box = (roll: Compared) => (
    <input
      type="checkbox"
      aria-label={text.chartRoll(roll.name)}
      checked={isCharted(roll)}
      disabled={count === (isCharted(roll) ? 1 : MOST_SERIES)}
      onChange={() => onCharted(toggled(rolls, roll))}
    />
  );
  return (
    <>
      <div class="pw-toolbar">
        <p class="pw-muted">{text.chooseRolls(MOST_SERIES, rolls.length)}</p>
        {page.control}
      </div>
      <Summary series={page.values.flatMap((number) => rolls[number - 1] ?? [])} box={box} />
    </>
  );
}

/** Several rolls on one chart, with their statistics side by side. */
export function ComparisonView({ rolls, onCharted }: Props) {
  const { text } = useHost();
  const series = useMemo(() => rolls.filter(isCharted), [rolls]);
  return (
    <article class="pw-card pw-comparison">
      <div class="pw-toolbar">
        <h2>{text.comparison}</h2>
        <Legend series={series} />
      </div>
      <Chart series={series} />
      <ChartControls />
      {rolls.length > MOST_SERIES ? <Chooser rolls={rolls} onCharted={onCharted} /> : <Summary series={rolls} />}
    </article>
  );
}
