/** A group of sweeps: the choice of figure, the lines or the grid, and the chosen results in full. */

import type { ComponentChildren } from "preact";
import { useMemo, useRef } from "preact/hooks";
import type { Result } from "../../../wasm/api/types.ts";
import type { Axis, Sweep } from "../../../wasm/text/sweeps.ts";
import type { Asking } from "../choices.ts";
import { useHost } from "../context.ts";
import { NameSelect, Select } from "../controls.tsx";
import { sweptText } from "../figures.ts";
import { TableControls } from "../table/table_controls.tsx";
import { type Figure, figureChoice } from "./figure.ts";
import { FigureControl } from "./figure_control.tsx";
import { Grid } from "./grid.tsx";
import { Lines } from "./lines.tsx";
import { OpenCell } from "./open_cell.tsx";
import { axesOf, type Group, shownGroup, sliceOf } from "./sweep.ts";

interface Props extends Asking {
  group: Group;
  /** One that does not suit the group is ignored. */
  figure: Figure | undefined;
  onFigure(figure: Figure): void;
  /** Values of the names, in order. One for every name opens that cell; those before the last two choose a grid. */
  place: number[];
  onPlace(place: number[]): void;
  /** Draws a chosen cell. */
  children(cell: Result, sweep: Sweep): ComponentChildren;
}

function usePlace(axes: Axis[], { place, onPlace }: Props) {
  const slice = sliceOf(axes, place);
  const chosen = place.length === axes.length ? place.slice(slice.length) : [];
  const box = useRef<HTMLDivElement>(null);
  return {
    box,
    slice,
    chosen,
    choose(values: number[]): void {
      onPlace(values.join() === chosen.join() ? slice : [...slice, ...values]);
      requestAnimationFrame(() => box.current?.querySelector(".pw-cell-head")?.scrollIntoView({ block: "nearest" }));
    },
    close(): void {
      box.current?.querySelector<HTMLElement>('.pw-sweep-table [aria-expanded="true"]')?.focus();
      onPlace(slice);
    },
    setSlice: (axis: number, value: number) =>
      onPlace([...slice.map((old, index) => (index === axis ? value : old)), ...chosen]),
  };
}

interface SliceProps {
  axes: Axis[];
  slice: number[];
  onChange(axis: number, value: number): void;
}

/** A list for each name before the last two. */
function SliceControls({ axes, slice, onChange }: SliceProps) {
  return axes
    .slice(0, -2)
    .map((each, axis) => (
      <Select
        key={each.name}
        label={`${each.name} =`}
        options={each.values.map((value) => ({ value, name: sweptText(each, value) }))}
        value={slice[axis] ?? 0}
        onChange={(value) => onChange(axis, value)}
      />
    ));
}

export function SweepView(props: Props) {
  const { group, ask, onAsk, onFigure, children } = props;
  const { text } = useHost();
  const axes = useMemo(() => axesOf(group), [group]);
  const { shown, fields, field } = useMemo(() => shownGroup(group, ask), [group, ask.chart]);
  const { title, ...figures } = useMemo(
    () => figureChoice(shown, props.figure, text, field),
    [shown, props.figure, text],
  );
  const { box, slice, chosen, choose, close, setSlice } = usePlace(axes, props);
  const [down, across] = axes.slice(-2);
  const { figure } = figures;
  const names = axes.slice(-2).map(({ name }) => name);
  return (
    <div class="pw-sweep" ref={box}>
      <div class="pw-toolbar">
        <div class="pw-controls">
          {field && (
            <NameSelect
              label={text.field}
              names={fields}
              value={field}
              onChange={(chart) => onAsk({ ...ask, chart })}
            />
          )}
          <FigureControl {...figures} onFigure={onFigure} />
          <SliceControls axes={axes} slice={slice} onChange={setSlice} />
        </div>
        <TableControls results={group.flatMap(({ cells }) => cells)} />
      </div>
      <h3>{text.figureBy(title, names)}</h3>
      {down && across && figure.kind !== "each" && (
        <Grid
          sweep={shown[0]}
          slice={slice}
          down={down}
          across={across}
          figure={figure}
          title={title}
          chosen={chosen}
          onChoose={choose}
        />
      )}
      {down && !across && (
        <Lines
          group={shown}
          axis={down}
          figure={figure}
          title={title}
          chosen={chosen[0]}
          onChoose={(value) => choose([value])}
        />
      )}
      {group.map((sweep, index) => {
        const cell = sweep.at([...slice, ...chosen]);
        return (
          cell && (
            <OpenCell key={index} cell={cell} onClose={close}>
              {(opened) => children(opened, sweep)}
            </OpenCell>
          )
        );
      })}
    </div>
  );
}
