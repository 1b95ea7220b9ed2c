/** The picture of a chart. It has no state, and takes only its colours from the style sheet, as `currentColor`. */
import { area, type CurveFactory, curveLinear, curveStepAfter, curveStepBefore, line } from "d3-shape";
import type { ComponentChildren } from "preact";
import { highest, isUnbroken, lowest } from "../rows.ts";
import type { Mode } from "../settings.ts";
import { FONT_SIZE, type Frame } from "./frame.ts";
import { extended, type Point, runsOf } from "./points.ts";
import { colourClass, dashes, markerPath, type Series } from "./series.tsx";

/** The pixels that each point needs to get a bar or a marker of its own. */
const ROOM_FOR_BAR = 4;
const ROOM_FOR_MARKER = 9;
const WIDEST_BAR = 56;
/** In square pixels. A crowded line has markers only on the points that it does not reach. */
const MARKER_AREA = { roomy: 40, crowded: 10 };

export interface Line {
  look: Series["look"];
  points: Point[];
}

export interface Trace extends Line, Series {
  /** Whether each point stands for a group of totals. */
  isGrouped?: boolean;
}

interface TraceProps {
  trace: Trace;
  frame: Frame;
  mode: Mode;
  /** Whether other traces may have totals that lie between its own. */
  mixed?: boolean;
}

function Axes({ frame }: { frame: Frame }) {
  return (
    <g class="pw-axes" fill="currentColor" font-size={FONT_SIZE}>
      {frame.yTicks.map(({ at, label }) => (
        <g key={label}>
          <path d={`M${frame.left} ${Math.round(at) + 0.5}H${frame.right}`} stroke="currentColor" opacity="0.16" />
          <text x={frame.left - 8} y={at} dy="0.35em" text-anchor="end">
            {label}
          </text>
        </g>
      ))}
      <path d={`M${frame.left} ${frame.bottom + 0.5}H${frame.right}`} stroke="currentColor" opacity="0.5" />
      {frame.xTicks.map(({ at, label }) => (
        <text key={label} x={at} y={frame.bottom + 18} text-anchor="middle">
          {label}
        </text>
      ))}
    </g>
  );
}

/** The least distance in pixels between neighbouring points. */
function spacing({ points }: Line, { x }: Frame): number {
  const gaps = points.slice(1).map(({ outcome }, index) => x(outcome) - x(points[index]?.outcome ?? 0));
  return Math.min(...gaps);
}

function Bars({ trace, frame }: TraceProps) {
  const room = Math.min(spacing(trace, frame), 2 * (frame.x(trace.points[0]?.outcome ?? 0) - frame.left));
  const width = Math.max(1, Math.min(WIDEST_BAR, room * 0.8));
  return trace.points.map(({ outcome, height }) => {
    const top = Math.min(frame.y(height), frame.bottom - 1);
    return (
      <rect
        key={outcome}
        x={frame.x(outcome) - width / 2}
        y={top}
        width={width}
        height={frame.bottom - top}
        rx={Math.min(3, width / 6)}
        fill="currentColor"
      />
    );
  });
}

function hasGaps({ distribution, isGrouped }: Trace): boolean {
  const { outcomes } = distribution;
  return !isGrouped && !isUnbroken(distribution, lowest(outcomes), highest(outcomes), outcomes.length);
}

/** Scattered totals read better as thin bars than as scraps of a line, as long as every one of them is drawn. */
function suitsBars({ trace, frame, mode }: TraceProps): boolean {
  if (trace.points.length <= 12 || spacing(trace, frame) >= ROOM_FOR_BAR) return true;
  return mode === "exactly" && hasGaps(trace) && trace.points.length === trace.distribution.outcomes.length;
}

/** A cumulative chance stays level across totals that cannot be rolled, so a slope there would be wrong. */
function curveOf({ trace, mode, mixed }: TraceProps) {
  if (mode === "exactly" || !(mixed || hasGaps(trace))) return curveLinear;
  return mode === "least" ? curveStepBefore : curveStepAfter;
}

function lonePoints(runs: Point[][]): Point[] {
  return runs.filter(({ length }) => length === 1).flat();
}

/** A line through each of the `runs`, and markers on the trace's own points. */
function Stroke({ trace, runs, frame, curve }: { trace: Line; runs: Point[][]; frame: Frame; curve: CurveFactory }) {
  const x = ({ outcome }: Point): number => frame.x(outcome);
  const y = ({ height }: Point): number => frame.y(height);
  const roomy = trace.points.length <= 12 || spacing(trace, frame) >= ROOM_FOR_MARKER;
  const marker = markerPath(trace.look, MARKER_AREA[roomy ? "roomy" : "crowded"]);
  return (
    <>
      <path
        class="pw-curve"
        d={runs.map(line(x, y).curve(curve)).join("")}
        fill="none"
        stroke="currentColor"
        stroke-width="2"
        stroke-linejoin="round"
        stroke-dasharray={dashes(trace.look)}
      />
      {(roomy ? trace.points : lonePoints(runs)).map((point) => (
        <path key={point.outcome} d={marker} transform={`translate(${x(point)} ${y(point)})`} fill="currentColor" />
      ))}
    </>
  );
}

/** The chance of each total is never drawn across one that cannot be rolled. A total with no neighbour gets a stem. */
function Curve(props: TraceProps) {
  const { trace, frame, mode } = props;
  const { points, distribution, isGrouped } = trace;
  const runs =
    mode !== "exactly" ? [extended(points, mode, frame.extent)] : isGrouped ? [points] : runsOf(points, distribution);
  const curve = curveOf(props);
  const under = area<Point>(
    ({ outcome }) => frame.x(outcome),
    frame.bottom,
    ({ height }) => frame.y(height),
  );
  const stems = lonePoints(runs).map(
    ({ outcome, height }) => `M${frame.x(outcome)} ${frame.bottom}V${frame.y(height)}`,
  );
  return (
    <>
      <path d={runs.map(under.curve(curve)).join("")} fill="currentColor" opacity="0.1" />
      {stems.length > 0 && <path d={stems.join("")} stroke="currentColor" stroke-width="2" opacity="0.4" />}
      <Stroke trace={trace} runs={runs} frame={frame} curve={curve} />
    </>
  );
}

/** The margins of an estimate: a whisker on each point, or a band where they would be too many to tell apart. */
function Margins({ trace, frame, curve }: { trace: Line; frame: Frame; curve: CurveFactory }) {
  if (!trace.points.some(({ margin }) => margin)) return null;
  const x = ({ outcome }: Point): number => frame.x(outcome);
  const end =
    (side: 0 | 1) =>
    ({ height, margin }: Point): number =>
      Math.min(frame.bottom, frame.y(margin?.[side] ?? height));
  const [low, high] = [end(0), end(1)];
  const room = spacing(trace, frame);
  if (room < ROOM_FOR_BAR) {
    return (
      <path
        class="pw-margins"
        d={area(x, low, high).curve(curve)(trace.points) ?? ""}
        fill="currentColor"
        opacity="0.3"
      />
    );
  }
  const cap = Math.min(5, room / 5);
  const whisker = (point: Point): string =>
    point.margin ? `M${x(point) - cap} ${high(point)}h${2 * cap}h${-cap}V${low(point)}h${-cap}h${2 * cap}` : "";
  return (
    <path class="pw-margins" d={trace.points.map(whisker).join("")} fill="none" stroke="currentColor" opacity="0.75" />
  );
}

function Canvas({ frame, children }: { frame: Frame; children: ComponentChildren }) {
  return (
    <svg width={frame.width} height={frame.height} viewBox={`0 0 ${frame.width} ${frame.height}`} aria-hidden="true">
      <Axes frame={frame} />
      {children}
    </svg>
  );
}

export function Plot({ traces, frame, mode }: { traces: Trace[]; frame: Frame; mode: Mode }) {
  const mixed = traces.length > 1 && traces.some(({ distribution }) => distribution.denominator);
  return (
    <Canvas frame={frame}>
      {traces.map((trace) => {
        const Marks = traces.length === 1 && suitsBars({ trace, frame, mode }) ? Bars : Curve;
        return (
          <g key={trace.look} class={colourClass(trace.look)}>
            <Marks trace={trace} frame={frame} mode={mode} mixed={mixed} />
            <g class={Marks === Bars ? "pw-text" : undefined}>
              <Margins trace={trace} frame={frame} curve={curveOf({ trace, frame, mode, mixed })} />
            </g>
          </g>
        );
      })}
    </Canvas>
  );
}

export function LinePlot({ lines, frame }: { lines: Line[]; frame: Frame }) {
  return (
    <Canvas frame={frame}>
      {lines.map((trace) => (
        <g key={trace.look} class={colourClass(trace.look)}>
          <Stroke trace={trace} runs={[trace.points]} frame={frame} curve={curveLinear} />
          <Margins trace={trace} frame={frame} curve={curveLinear} />
        </g>
      ))}
    </Canvas>
  );
}
