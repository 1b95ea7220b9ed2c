/** The statistics of one roll as a strip, and of several as a table. */

import type { ComponentChildren } from "preact";
import { useMemo } from "preact/hooks";
import type { Distribution } from "../../wasm/api/types.ts";
import { deviationOf, endsOf, meanOf, modesOf, quantileOf, varianceOf } from "../../wasm/text/measures.ts";
import { allWithCommas } from "../../wasm/text/numbers.ts";
import { finerBy } from "../../wasm/text/outcomes.ts";
import { isSparse, PERCENTILES } from "../../wasm/text/ranges.ts";
import { deviationText, meanText, percentileText, rangeText, type Writing } from "../../wasm/text/writing.ts";
import type { ViewText } from "../locales/views_en.ts";
import { type Series, Swatch } from "./chart/series.tsx";
import { useHost } from "./context.ts";
import { Scroller } from "./controls.tsx";
import { numberText } from "./figures.ts";
import { isUnbroken } from "./rows.ts";
import { Stated } from "./stated.tsx";

const STATISTICS = ["mean", "deviation", "variance", 10, "median", 90, 99, "mode", "middleHalf", "range"] as const;
const MOST_MODES_LISTED = 3;
/** On a phone, four of these do not fit side by side. */
const LONG_NUMBER = /\S{7}/;

/** The others of an estimate have no margin to go with them. */
const ESTIMATED = ["mean", "deviation", "median"] as const;

/** A number is a percentile. */
type Statistic = (typeof STATISTICS)[number];

/** Percentiles say more of a sparse table than its likeliest total does. */
function namesOf(table: Distribution): readonly Statistic[] {
  const sparse = isSparse(table);
  if (table.accuracy.kind === "estimate") return sparse ? [...ESTIMATED, ...PERCENTILES] : ESTIMATED;
  return sparse ? [...ESTIMATED, ...PERCENTILES, "range"] : STATISTICS.filter((name) => typeof name === "string");
}

function namesFor(tables: Distribution[]): Statistic[] {
  const wanted = tables.flatMap(namesOf);
  return STATISTICS.filter((name) => wanted.includes(name));
}

function titleOf(name: Statistic, text: ViewText): string {
  return typeof name === "number" ? text.percentile(name) : text[name];
}

function modesText(table: Distribution, writing: Writing, text: ViewText): string {
  const modes = modesOf(table);
  if (modes.length > 1 && modes.length === table.outcomes.length) return text.allEqual;
  if (modes.length <= MOST_MODES_LISTED) return modes.map((mode) => numberText(mode, table)).join(", ");
  const [first, last] = [modes[0] ?? 0, modes.at(-1) ?? 0];
  return isUnbroken(table, first, last, modes.length)
    ? rangeText(table, writing, [first, last])
    : text.manyModes(modes.length);
}

function statisticsOf(table: Distribution, writing: Writing, text: ViewText): Partial<Record<Statistic, string>> {
  const [mean, finer] = [meanOf(table), finerBy(table)];
  if (!mean) return {};
  const estimated = {
    mean: meanText(mean, writing, { finer }),
    deviation: deviationText(deviationOf(table), writing, finer),
    median: percentileText(table, 0.5, writing),
    ...Object.fromEntries(PERCENTILES.map((percent) => [percent, percentileText(table, percent / 100, writing)])),
  };
  if (table.accuracy.kind === "estimate") return estimated;
  return {
    ...estimated,
    variance: meanText(varianceOf(table), writing, { finer: 2 * finer }),
    mode: modesText(table, writing, text),
    middleHalf: rangeText(table, writing, [quantileOf(table, 0.25), quantileOf(table, 0.75)]),
    range: rangeText(table, writing, endsOf(table)),
  };
}

function useStatistics(distribution: Distribution) {
  const { text, settings, writing } = useHost();
  return useMemo(() => statisticsOf(distribution, writing, text), [distribution, settings, text]);
}

export function StatisticStrip({ distribution }: { distribution: Distribution }) {
  const { text } = useHost();
  const values = useStatistics(distribution);
  const names = namesFor([distribution]);
  const isWide = distribution.denominator || names.some((name) => LONG_NUMBER.test(values[name] ?? ""));
  const hasPercentiles = names.includes(PERCENTILES[0]);
  // Percentiles are read against each other, and 600000 beside 1,809,000 looks the larger.
  const alike = hasPercentiles && names.some((name) => /\d,\d/.test(values[name] ?? "")) ? allWithCommas : String;
  const kind = hasPercentiles ? " pw-percentiles" : !names.includes("range") ? " pw-few" : isWide ? " pw-roomy" : "";
  return (
    <dl class={`pw-statistics${kind}`}>
      {names.map((name) => (
        <div key={name}>
          <dt>{titleOf(name, text)}</dt>
          <dd>
            <Stated figure={alike(values[name] ?? "–")} />
          </dd>
        </div>
      ))}
    </dl>
  );
}

function SummaryRow({
  name,
  look,
  distribution,
  box,
  names,
}: Series & { box: ComponentChildren; names: readonly Statistic[] }) {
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
      {names.map((statistic) => (
        <td key={statistic}>
          <Stated figure={values[statistic] ?? "–"} />
        </td>
      ))}
    </tr>
  );
}

/** `box` gives a checkbox to stand before each name. */
export function Summary<S extends Series>({ series, box }: { series: S[]; box?(one: S): ComponentChildren }) {
  const { text } = useHost();
  const names = namesFor(series.map(({ distribution }) => distribution));
  return (
    <Scroller label={text.statistics}>
      <table class="pw-table pw-summary">
        <thead>
          <tr>
            {[text.roll, ...names.map((name) => titleOf(name, text))].map((title) => (
              <th key={title} scope="col">
                {title}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {series.map((one, row) => (
            <SummaryRow key={row} {...one} box={box?.(one)} names={names} />
          ))}
        </tbody>
      </table>
    </Scroller>
  );
}
