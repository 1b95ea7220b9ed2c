/** The statistics of one roll as a strip, and of several as a table. */

import type { ComponentChildren } from "preact";
import { useMemo } from "preact/hooks";
import type { Distribution } from "../../wasm/api/types.ts";
import { statisticDecimals } from "../../wasm/text/numbers.ts";
import { finerBy } from "../../wasm/text/outcomes.ts";
import type { ViewText } from "../locales/views_en.ts";
import { type Series, Swatch } from "./chart/series.tsx";
import { useHost } from "./context.ts";
import { Scroller } from "./controls.tsx";
import { momentText, numberText } from "./figures.ts";
import { highest, isUnbroken, lowest } from "./rows.ts";
import type { Settings } from "./settings.ts";

const STATISTICS = ["mean", "deviation", "variance", "median", "mode", "middleHalf", "range"] as const;
const MOST_MODES_LISTED = 3;

function rangeText(table: Distribution, low: number, high: number, text: ViewText): string {
  const [from, to] = [numberText(low, table), numberText(high, table)];
  return low === high ? from : text.between(from, to);
}

function modesText(table: Distribution, text: ViewText): string {
  const { modes, outcomes } = table;
  if (modes.length > 1 && modes.length === outcomes.length) return text.allEqual;
  if (modes.length <= MOST_MODES_LISTED) return modes.map((mode) => numberText(mode, table)).join(", ");
  const [first, last] = [modes[0] ?? 0, modes.at(-1) ?? 0];
  return isUnbroken(table, first, last, modes.length)
    ? rangeText(table, first, last, text)
    : text.manyModes(modes.length);
}

function statisticsOf(table: Distribution, settings: Settings, text: ViewText) {
  const { exactMean, exactVariance, deviation, median, outcomes } = table;
  const finer = finerBy(table);
  return {
    mean: exactMean && momentText(exactMean, settings, { finer }),
    deviation: deviation?.toFixed(statisticDecimals(settings, finer)),
    variance: exactVariance && momentText(exactVariance, settings, { finer: 2 * finer }),
    median: median !== null && numberText(median, table),
    mode: modesText(table, text),
    middleHalf: rangeText(table, table.quantile(0.25) ?? 0, table.quantile(0.75) ?? 0, text),
    range: rangeText(table, lowest(outcomes), highest(outcomes), text),
  };
}

function useStatistics(distribution: Distribution) {
  const { text, settings } = useHost();
  return useMemo(() => statisticsOf(distribution, settings, text), [distribution, settings, text]);
}

export function StatisticStrip({ distribution }: { distribution: Distribution }) {
  const { text } = useHost();
  const values = useStatistics(distribution);
  return (
    <dl class={distribution.denominator ? "pw-statistics pw-fractional" : "pw-statistics"}>
      {STATISTICS.map((name) => (
        <div key={name}>
          <dt>{text[name]}</dt>
          <dd>{values[name]}</dd>
        </div>
      ))}
    </dl>
  );
}

function SummaryRow({ name, look, distribution, box }: Series & { box: ComponentChildren }) {
  const values = useStatistics(distribution);
  const Name = box ? "label" : "span";
  return (
    <tr>
      <th scope="row">
        <Name>
          {box}
          <Swatch look={look} />
          <span class="pw-name" title={name}>
            {name}
          </span>
        </Name>
      </th>
      {STATISTICS.map((statistic) => (
        <td key={statistic}>{values[statistic]}</td>
      ))}
    </tr>
  );
}

/** `box` gives a checkbox to stand before each name. */
export function Summary<S extends Series>({ series, box }: { series: S[]; box?(one: S): ComponentChildren }) {
  const { text } = useHost();
  return (
    <Scroller label={text.statistics}>
      <table class="pw-table pw-summary">
        <thead>
          <tr>
            {(["roll", ...STATISTICS] as const).map((name) => (
              <th key={name} scope="col">
                {text[name]}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {series.map((one, row) => (
            <SummaryRow key={row} {...one} box={box?.(one)} />
          ))}
        </tbody>
      </table>
    </Scroller>
  );
}
