/** The chart of one or more rolls. */

import { useMemo } from "preact/hooks";
import { chanceIn } from "../../../wasm/text/measures.ts";
import { chanceText, rangeText, roundText } from "../../../wasm/text/writing.ts";
import { useHost } from "../context.ts";
import { Choice, Toggle } from "../controls.tsx";
import { numberText } from "../figures.ts";
import { MODES } from "../settings.ts";
import { ChartBox, type Readout } from "./chart_box.tsx";
import { frameOf } from "./frame.ts";
import { Plot } from "./plot.tsx";
import { isEstimated, type Legended, type Series, Swatch } from "./series.tsx";
import { tracesOf } from "./traces.ts";

/** `series` must keep its identity between renders, since each new one has its rows thinned out again. */
export function Chart({ series }: { series: Series[] }) {
  const { text, settings, writing } = useHost();
  const { mode, log } = settings;
  const { draw, groups, stops } = useMemo(() => {
    const { traces, ...axis } = tracesOf(series, settings);
    const all = traces.flatMap(({ points }) => points);
    const draw = (width: number) => {
      const frame = frameOf(all, log ? "log" : "chance", width, writing);
      return { frame, plot: <Plot traces={traces} frame={frame} mode={mode} /> };
    };
    return { draw, ...axis };
  }, [series, mode, log, text]);

  const owner = (outcome: number) => series.find(({ distribution }) => distribution.fraction(outcome))?.distribution;
  const titleAt = (stop: number): string => {
    if (!groups) return `${text.modes[mode]} ${numberText(stop, owner(stop))}`;
    return rangeText(undefined, writing, groups.rangeAt(stop));
  };
  const read = (stop: number): Readout => ({
    title: titleAt(stop),
    values: series.map(({ name, look, distribution }) => ({
      name,
      look,
      figure: chanceText(groups?.chanceAt(distribution, stop) ?? chanceIn(mode, distribution, stop), writing),
    })),
  });
  const names = series.map((one) => (isEstimated(one) ? text.estimate.named(one.name) : one.name));
  return (
    <>
      <ChartBox
        label={text.chartOf(text.modes[mode], names)}
        stops={stops}
        start={series[0]?.distribution.median ?? 0}
        draw={draw}
        read={read}
      />
      {groups && <p class="pw-chart-note">{text.estimate.grouped(roundText(groups.step, writing))}</p>}
    </>
  );
}

export function ChartControls() {
  const { text, settings, changeSettings } = useHost();
  return (
    <div class="pw-controls">
      <Choice
        label={text.chartShows}
        options={MODES.map((value) => ({ value, name: text.modes[value] }))}
        value={settings.mode}
        onChange={(mode) => changeSettings({ mode })}
      />
      <Toggle label={text.logScale} on={settings.log} onChange={(log) => changeSettings({ log })} />
    </div>
  );
}

export function Legend({ series }: { series: Legended[] }) {
  const { text } = useHost();
  return (
    <ul class="pw-legend">
      {series.map((one) => (
        <li key={one.look}>
          <Swatch look={one.look} />
          <span>{one.name}</span>
          {isEstimated(one) && <b class="pw-badge">{text.estimate.badge}</b>}
        </li>
      ))}
    </ul>
  );
}
