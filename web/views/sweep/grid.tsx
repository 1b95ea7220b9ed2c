/** A sweep over two names as a table whose shade deepens with the figure. Every cell also has its number. */

import { useMemo } from "preact/hooks";
import { toDouble } from "../../../wasm/text/doubles.ts";
import { type Axis, type Figure, measure, type Sweep } from "../../../wasm/text/sweeps.ts";
import { bounds } from "../chart/frame.ts";
import { useHost } from "../context.ts";
import { sweptText } from "../figures.ts";
import { usePage } from "../paging.tsx";
import { Stated } from "../stated.tsx";
import { useWholeNumbers } from "../whole_numbers.ts";
import { valueText } from "./figure.ts";
import { useRoving } from "./roving.ts";

interface Props {
  sweep: Sweep;
  /** The values of the names before the last two. */
  slice: number[];
  down: Axis;
  across: Axis;
  figure: Figure;
  title: string;
  /** The row's value and the column's, or neither. */
  chosen: number[];
  onChoose(values: number[]): void;
}

/** From 0 to 1, on one scale for every page and slice of the sweep. */
function useShade({ cells }: Sweep, figure: Figure): (height: number) => number {
  const [low, high] = useMemo(
    () => bounds(cells.flatMap((cell) => measure(cell, figure) ?? []).map(toDouble)),
    [cells, figure],
  );
  return (height) => (high > low ? (height - low) / (high - low) : 0.5);
}

function Head({ down, across }: Pick<Props, "down" | "across">) {
  return (
    <thead>
      <tr>
        <th scope="col">
          <code>{`${down.name}↓ ${across.name}→`}</code>
        </th>
        {across.values.map((value) => (
          <th key={value} scope="col" style={{ width: `${96 / across.values.length}%` }}>
            {sweptText(across, value)}
          </th>
        ))}
      </tr>
    </thead>
  );
}

/** `down` and `across` hold the values of one page. */
function Table({ sweep, slice, down, across, figure, title, chosen, onChoose }: Props) {
  const { text, writing } = useHost();
  const shade = useShade(sweep, figure);
  const roving = useRoving(down.values.length, across.values.length);

  function cell(row: number, column: number, index: number) {
    const value = measure(sweep.at([...slice, row, column]), figure);
    return (
      <td key={column}>
        <button
          type="button"
          style={{ "--pw-shade": value ? shade(toDouble(value)) : 0 }}
          aria-expanded={row === chosen[0] && column === chosen[1]}
          onClick={() => onChoose([row, column])}
          {...roving.button(index)}
        >
          <Stated figure={valueText(value, figure, writing, sweep.finer)} />
        </button>
      </td>
    );
  }
  return (
    <table class="pw-grid" aria-label={text.figureBy(title, [down.name, across.name])} onKeyDown={roving.onKeyDown}>
      <Head down={down} across={across} />
      <tbody>
        {down.values.map((row, above) => (
          <tr key={row}>
            <th scope="row">{sweptText(down, row)}</th>
            {across.values.map((column, before) => cell(row, column, above * across.values.length + before))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

export function Grid(props: Props) {
  const { down, across, chosen } = props;
  const { text } = useHost();
  const rows = usePage(text.valuesShown(down.name), down, chosen[0]);
  const columns = usePage(text.valuesShown(across.name), across, chosen[1]);
  const box = useWholeNumbers<HTMLDivElement>();
  return (
    <div class="pw-sweep-table">
      <div class="pw-toolbar">
        <p class="pw-muted">{text.chooseCell}</p>
        {rows.control}
        {columns.control}
      </div>
      <div class="pw-scroller pw-grid-box" ref={box}>
        <Table {...props} down={{ ...down, values: rows.values }} across={{ ...across, values: columns.values }} />
      </div>
    </div>
  );
}
