/** The chart of one or more rolls. */

import { useMemo } from "preact/hooks";
import { chanceIn } from "../../../wasm/text/measures.ts";
import { chanceText } from "../../../wasm/text/writing.ts";
import { useHost } from "../context.ts";
import { Choice, Toggle } from "../controls.tsx";
import { numberText } from "../figures.ts";
import { MODES } from "../settings.ts";
import { ChartBox, type Readout } from "./chart_box.tsx";
import { frameOf } from "./frame.ts";
import { Plot } from "./plot.tsx";
import { drawnPart, pointsOf } from "./points.ts";
import { type Series, Swatch } from "./series.tsx";

/** `series` must keep its identity between renders, since each new one has its rows thinned out again. */
export function Chart({ series }: { series: Series[] }) {
  const { text, settings, writing } = useHost();
  const { mode, log } = settings;
  const draw = useMemo(() => {
    const traces = series.map((one) => ({ ...one, points: pointsOf(one.distribution, mode, log) }));
    const all = traces.flatMap(({ points }) => points);
    return (width: number) => {
      const frame = frameOf(all, log ? "log" : "chance", width);
      return { frame, plot: <Plot traces={traces} frame={frame} mode={mode} /> };
    };
  }, [series, mode, log]);

  const owner = (outcome: number) => series.find(({ distribution }) => distribution.fraction(outcome))?.distribution;
  const read = (outcome: number): Readout => ({
    title: `${text.modes[mode]} ${numberText(outcome, owner(outcome))}`,
    values: series.map(({ name, look, distribution }) => ({
      name,
      look,
      figure: chanceText(chanceIn(mode, distribution, outcome), writing),
    })),
  });
  const names = series.map(({ name }) => name);
  return (
    <ChartBox
      label={text.chartOf(text.modes[mode], names)}
      stops={series.map(({ distribution }) => drawnPart(distribution, log).outcomes)}
      start={series[0]?.distribution.median ?? 0}
      draw={draw}
      read={read}
    />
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

export function Legend({ series }: { series: Pick<Series, "name" | "look">[] }) {
  return (
    <ul class="pw-legend">
      {series.map(({ name, look }) => (
        <li key={look}>
          <Swatch look={look} />
          <span>{name}</span>
        </li>
      ))}
    </ul>
  );
}
