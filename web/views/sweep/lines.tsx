/** Sweeps over one name: a line chart, and a table with a column for each line. */

import { useMemo } from "preact/hooks";
import type { Axis } from "../../../wasm/text/sweeps.ts";
import { Legend } from "../chart/chart.tsx";
import { ChartBox, type Readout } from "../chart/chart_box.tsx";
import { frameOf } from "../chart/frame.ts";
import { LinePlot } from "../chart/plot.tsx";
import { Swatch } from "../chart/series.tsx";
import { useHost } from "../context.ts";
import { numberText, sweptText } from "../figures.ts";
import { usePage } from "../paging.tsx";
import { Stated } from "../stated.tsx";
import { useWholeNumbers } from "../whole_numbers.ts";
import { type Column, columnsOf, isDrawable, lineOf } from "./columns.ts";
import { crossingTexts } from "./crossing.ts";
import { type Figure, valueText } from "./figure.ts";
import { useRoving } from "./roving.ts";
import type { Group } from "./sweep.ts";

interface Props {
  axis: Axis;
  figure: Figure;
  title: string;
  chosen: number | undefined;
  onChoose(value: number): void;
}

/** Between percentages, the ticks are percentages too. */
function tickText(axis: Axis): (tick: number) => string {
  const hasPercent = [...(axis.texts?.values() ?? [])].some((text) => text.endsWith("%"));
  return (tick) =>
    hasPercent && !axis.texts?.has(tick)
      ? `${numberText(Number((100 * tick).toPrecision(12)))}%`
      : sweptText(axis, tick);
}

function LineChart({ columns, axis, figure, title }: { columns: Column[] } & Props) {
  const { text, writing } = useHost();
  const draw = useMemo(() => {
    const lines = columns.map((column) => lineOf(column, figure));
    const all = lines.flatMap(({ points }) => points);
    return (width: number) => {
      const frame = frameOf(all, figure.kind === "mean" ? "number" : "chance", width, writing, tickText(axis));
      return { frame, plot: <LinePlot lines={lines} frame={frame} /> };
    };
  }, [columns, figure, axis, text]);
  const stops = useMemo(() => [Float64Array.from(axis.values)], [axis]);
  const read = (stop: number): Readout => ({
    title: `${axis.name} = ${sweptText(axis, stop)}`,
    values: columns.map(({ name, look, values, finer }) => ({
      name,
      look,
      figure: valueText(values.get(stop), figure, writing, finer),
    })),
  });
  return (
    <div>
      <ChartBox
        label={text.figureBy(title, [axis.name])}
        stops={stops}
        start={axis.values[0] ?? 0}
        draw={draw}
        read={read}
      />
      <p class="pw-axis-name" aria-hidden="true">
        <code>{axis.name}</code>
      </p>
    </div>
  );
}

function Head({ axis, columns }: { axis: Axis; columns: Column[] }) {
  return (
    <thead>
      <tr>
        <th scope="col">
          <code>{axis.name}</code>
        </th>
        {columns.map(({ name, look }) => (
          <th key={look} scope="col">
            {columns.length > 1 && <Swatch look={look} />}
            <span class="pw-name" title={name}>
              {name}
            </span>
          </th>
        ))}
      </tr>
    </thead>
  );
}

function LineTable({ columns, axis, figure, title, chosen, onChoose }: { columns: Column[] } & Props) {
  const { text, writing } = useHost();
  const page = usePage(text.valuesShown(axis.name), axis, chosen);
  const roving = useRoving(page.values.length, 1);
  const box = useWholeNumbers<HTMLDivElement>();
  return (
    <div class="pw-sweep-table">
      <div class="pw-toolbar">
        <p class="pw-muted">{text.chooseRow}</p>
        {page.control}
      </div>
      <div class="pw-scroller" ref={box}>
        <table class="pw-table pw-lines" aria-label={text.figureBy(title, [axis.name])} onKeyDown={roving.onKeyDown}>
          <Head axis={axis} columns={columns} />
          <tbody>
            {page.values.map((value, row) => (
              <tr
                key={value}
                class={value === chosen ? "pw-row pw-selected" : "pw-row"}
                onClick={() => onChoose(value)}
              >
                <th scope="row">
                  <button type="button" aria-expanded={value === chosen} {...roving.button(row)}>
                    {sweptText(axis, value)}
                  </button>
                </th>
                {columns.map(({ look, values, finer }) => (
                  <td key={look}>
                    <Stated figure={valueText(values.get(value), figure, writing, finer)} />
                  </td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      </div>
    </div>
  );
}

export function Lines({ group, ...props }: { group: Group } & Props) {
  const { figure, title } = props;
  const columns = useMemo(() => columnsOf(group, figure, title), [group, figure, title]);
  const { text } = useHost();
  const verdict = useMemo(
    () => (group.length > 1 ? crossingTexts(columns, props.axis, figure, text).join("").trim() : ""),
    [columns, text],
  );
  return (
    <>
      {verdict && <p class="pw-condition pw-crossing">{verdict}</p>}
      {columns.length > 1 && <Legend series={columns} />}
      {isDrawable(columns) && <LineChart columns={columns} {...props} />}
      <LineTable columns={columns} {...props} />
    </>
  );
}
