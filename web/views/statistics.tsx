/** The statistics of one roll as a strip, and of several as a table. */

import type { ComponentChildren } from "preact";
import { useMemo } from "preact/hooks";
import type { Distribution } from "../../wasm/api/types.ts";
import { deviationOf, meanOf, modesOf, quantileOf, varianceOf } from "../../wasm/text/measures.ts";
import { finerBy } from "../../wasm/text/outcomes.ts";
import { deviationText, meanText, medianText, rangeText, type Writing } from "../../wasm/text/writing.ts";
import type { ViewText } from "../locales/views_en.ts";
import { type Series, Swatch } from "./chart/series.tsx";
import { useHost } from "./context.ts";
import { Scroller } from "./controls.tsx";
import { numberText } from "./figures.ts";
import { isUnbroken } from "./rows.ts";
import { Stated } from "./stated.tsx";

const STATISTICS = ["mean", "deviation", "variance", "median", "mode", "middleHalf", "range"] as const;
const MOST_MODES_LISTED = 3;
/** On a phone, four of these do not fit side by side. */
const LONG_NUMBER = /\S{7}/;

/** The others of an estimate have no margin to go with them. */
const ESTIMATED = ["mean", "deviation", "median"] as const;

type Statistic = (typeof STATISTICS)[number];

function namesFor(tables: Distribution[]): readonly Statistic[] {
  return tables.every(({ accuracy }) => accuracy.kind === "estimate") ? ESTIMATED : STATISTICS;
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
    median: medianText(table, writing),
  };
  if (mean.kind === "estimate") return estimated;
  return {
    ...estimated,
    variance: meanText(varianceOf(table), writing, { finer: 2 * finer }),
    mode: modesText(table, writing, text),
    middleHalf: rangeText(table, writing, [quantileOf(table, 0.25), quantileOf(table, 0.75)]),
    range: rangeText(table, writing),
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
  const kind = names === ESTIMATED ? " pw-few" : isWide ? " pw-roomy" : "";
  return (
    <dl class={`pw-statistics${kind}`}>
      {names.map((name) => (
        <div key={name}>
          <dt>{text[name]}</dt>
          <dd>
            <Stated figure={values[name] ?? "–"} />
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
            {(["roll", ...names] as const).map((name) => (
              <th key={name} scope="col">
                {text[name]}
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
