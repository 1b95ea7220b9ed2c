/** A chart that can be read by pointer, touch and keyboard. */
import type { RefObject } from "preact";
import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { useHost } from "../context.ts";
import { Choice, Toggle } from "../controls.tsx";
import { chanceText, countIn, integerText } from "../figures.ts";
import { MODES } from "../settings.ts";
import { extent, nearestOutcome, outcomeAfterKey } from "./cursor.ts";
import { type Frame, frameOf } from "./frame.ts";
import { Plot } from "./plot.tsx";
import { pointsOf } from "./points.ts";
import { type Series, Swatch } from "./series.tsx";

function useWidth(element: RefObject<HTMLElement | null>): number {
  const [width, setWidth] = useState(0);
  useLayoutEffect(() => {
    const measure = (): void => setWidth(element.current?.clientWidth ?? 0);
    const observer = new ResizeObserver(measure);
    if (element.current) observer.observe(element.current);
    measure();
    return () => observer.disconnect();
  }, [element]);
  return width;
}

function usePlot(series: Series[], width: number) {
  const { mode, log } = useHost().settings;
  const traces = useMemo(
    () => series.map((one) => ({ ...one, points: pointsOf(one.distribution, mode, log) })),
    [series, mode, log],
  );
  return useMemo(() => {
    const frame = frameOf(
      traces.flatMap(({ points }) => points),
      log,
      width,
    );
    return { frame, plot: width > 0 && <Plot traces={traces} frame={frame} mode={mode} /> };
  }, [traces, width, mode, log]);
}

/** The exact values at one outcome, to be shown and to be spoken. */
function useReadout(series: Series[], outcome: number) {
  const { text, settings } = useHost();
  const title = `${text.modes[settings.mode]} ${integerText(outcome)}`;
  const values = series.map(({ name, look, distribution }) => {
    const chance = chanceText(countIn(settings.mode, distribution, outcome), distribution.total, settings);
    return { name, look, chance };
  });
  return { title, values, spoken: `${title}: ${values.map(({ name, chance }) => `${name} ${chance}`).join(", ")}` };
}

function Tooltip({ at, frame, readout }: { at: number; frame: Frame; readout: ReturnType<typeof useReadout> }) {
  const onLeft = at > frame.width / 2;
  const room = onLeft ? at : frame.width - at;
  const place = { [onLeft ? "right" : "left"]: `${frame.width - room + 10}px`, maxWidth: `${room - 10}px` };
  return (
    <>
      <div
        class="pw-cursor"
        style={{ left: `${at}px`, top: `${frame.top}px`, height: `${frame.bottom - frame.top}px` }}
      />
      <div class="pw-tooltip" style={place}>
        <b>{readout.title}</b>
        {readout.values.map(({ name, look, chance }) => (
          <div key={look}>
            {readout.values.length > 1 && <Swatch look={look} />}
            <span>{name}</span>
            <b>{chance}</b>
          </div>
        ))}
      </div>
    </>
  );
}

/** `series` must keep its identity between renders, since each new one has its rows thinned out again. */
export function Chart({ series }: { series: Series[] }) {
  const { text, settings } = useHost();
  const box = useRef<HTMLDivElement>(null);
  const { frame, plot } = usePlot(series, useWidth(box));
  const [cursor, setCursor] = useState<number | null>(null);
  const columns = series.map(({ distribution }) => distribution.outcomes);
  const [low, high] = extent(columns);
  const outcome = nearestOutcome(columns, cursor ?? series[0]?.distribution.median ?? low);
  const readout = useReadout(series, outcome);

  function follow(event: PointerEvent) {
    setCursor(frame.x.invert(event.clientX - (box.current?.getBoundingClientRect().left ?? 0)));
  }
  function onKeyDown(event: KeyboardEvent) {
    const next = event.key === "Escape" ? null : outcomeAfterKey(columns, outcome, event.key);
    if (next === undefined) return;
    event.preventDefault();
    setCursor(next);
  }

  return (
    <div
      ref={box}
      class="pw-chart"
      role="slider"
      tabIndex={0}
      aria-label={text.chartOf(
        text.modes[settings.mode],
        series.map(({ name }) => name),
      )}
      aria-valuemin={low}
      aria-valuemax={high}
      aria-valuenow={outcome}
      aria-valuetext={readout.spoken}
      onPointerDown={follow}
      onPointerMove={follow}
      // A finger always leaves; its reading stays until something else is touched.
      onPointerLeave={(event) => event.pointerType !== "touch" && setCursor(null)}
      onPointerCancel={() => setCursor(null)}
      onFocus={() => setCursor((current) => current ?? outcome)}
      onBlur={() => setCursor(null)}
      onKeyDown={onKeyDown}
    >
      {plot}
      {cursor !== null && <Tooltip at={frame.x(outcome)} frame={frame} readout={readout} />}
    </div>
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

export function Legend({ series }: { series: Series[] }) {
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
