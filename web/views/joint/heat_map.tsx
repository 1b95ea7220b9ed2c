/** Two fields of a joint table against each other, with the totals of each along its edge. */

import { useLayoutEffect, useMemo } from "preact/hooks";
import type { Distribution, Field } from "../../../wasm/api/types.ts";
import { type Ask, boundOn, type Edge, heatMapOf, rangeOf, valueText } from "../../../wasm/text/joint.ts";
import { certainty, chanceOf, endsOf } from "../../../wasm/text/measures.ts";
import { chanceText, rangeText } from "../../../wasm/text/writing.ts";
import type { ViewText } from "../../locales/views_en.ts";
import type { Asking } from "../choices.ts";
import { clipped, LONGEST } from "../clipped.ts";
import { useHost } from "../context.ts";
import { Stated } from "../stated.tsx";
import { useRoving } from "../sweep/roving.ts";
import { useWholeNumbers } from "../whole_numbers.ts";
import { withBound } from "./bounds.tsx";

/** The most rows, and the most columns. */
const MOST_BANDS = 32;

/** The rows or the columns. Choosing one sets `bound`; it is `within` the field's bound if any of its values is. */
function bandsOf({ field, ranges, totals }: Edge, ask: Ask, text: ViewText) {
  const now = boundOn(field, ask);
  const [least, most] = rangeOf(now);
  const mode = field.marginal.type === "number" ? "least" : "exactly";
  return ranges.map(([low, high], index) => ({
    name: clipped(valueText(field.marginal, [low, high], text), LONGEST.option),
    total: totals[index] ?? 0n,
    within: high >= least && low <= most,
    chosen: now?.mode === mode && now.value === low,
    bound: { mode, value: low } as const,
  }));
}

type Band = ReturnType<typeof bandsOf>[number];

/** A map that is larger than its box opens on its likeliest cell. */
function useCentred(map: unknown) {
  const box = useWholeNumbers<HTMLDivElement>();
  useLayoutEffect(() => {
    const [outer, peak] = [box.current, box.current?.querySelector("[data-peak]")];
    if (!outer || !peak) return;
    const [frame, cell] = [outer.getBoundingClientRect(), peak.getBoundingClientRect()];
    outer.scrollBy(
      cell.x - frame.x - (frame.width - cell.width) / 2,
      cell.y - frame.y - (frame.height - cell.height) / 2,
    );
  }, [map]);
  return box;
}

/** With its range, which tells that there is more to scroll to. */
function AxisName({ field: { name, marginal } }: { field: Field }) {
  const { writing } = useHost();
  const hasRange = marginal.type === "number" && marginal.accuracy.kind !== "estimate";
  return (
    <p class="pw-muted">
      <b>{clipped(name, LONGEST.option)}</b> {hasRange && rangeText(marginal, writing, endsOf(marginal))}
    </p>
  );
}

function Heads({ columns }: { columns: Band[] }) {
  return (
    <thead>
      <tr>
        <td />
        {columns.map(({ name }, column) => (
          <th key={column} scope="col" style={{ width: `${96 / columns.length}%` }}>
            {name}
          </th>
        ))}
        <th scope="col">{useHost().text.sum}</th>
      </tr>
    </thead>
  );
}

interface Props extends Asking {
  table: Distribution;
  down: Field;
  across: Field;
}

export function HeatMap({ table, down, across, ask, onAsk }: Props) {
  const { text, writing } = useHost();
  const map = useMemo(() => heatMapOf(table, [down, across], MOST_BANDS), [table, down, across]);
  const [rows, columns] = [bandsOf(map.down, ask, text), bandsOf(map.across, ask, text)];
  const roving = useRoving(rows.length, columns.length);
  const names = [down, across].map(({ name }) => clipped(name, LONGEST.option));
  const chance = (count: bigint): string => chanceText(chanceOf(table, count), writing, true);

  function cell(row: Band, above: number, column: Band, before: number) {
    const { count = 0n, shade = 0 } = map.cells[above]?.[before] ?? {};
    const chosen = row.chosen && column.chosen;
    const isImpossible = table.exact && !count;
    const [first, second] = chosen ? [] : [row.bound, column.bound];
    return (
      <td key={before}>
        <button
          type="button"
          class={row.within && column.within ? undefined : "pw-outside"}
          style={{ "--pw-shade": count ? shade : -1 }}
          data-peak={shade === 1 || undefined}
          aria-pressed={chosen}
          aria-label={isImpossible ? chance(count) : undefined}
          onClick={() => onAsk(withBound(withBound(ask, down, first), across, second))}
          {...roving.button(above * columns.length + before)}
        >
          {isImpossible ? "–" : <Stated figure={chance(count)} />}
        </button>
      </td>
    );
  }
  return (
    <div class="pw-map">
      {[down, across].map((field) => (
        <AxisName key={field.name} field={field} />
      ))}
      <div class="pw-scroller pw-grid-box" ref={useCentred(map)}>
        <table class="pw-grid pw-heat" aria-label={text.figureBy(text.chance, names)} onKeyDown={roving.onKeyDown}>
          <Heads columns={columns} />
          <tbody>
            {rows.map((row, above) => (
              <tr key={above}>
                <th scope="row">{row.name}</th>
                {columns.map((column, before) => cell(row, above, column, before))}
                <td>
                  <Stated figure={chance(row.total)} />
                </td>
              </tr>
            ))}
          </tbody>
          <tfoot>
            <tr>
              <th scope="row">{text.sum}</th>
              {columns.map(({ total }, column) => (
                <td key={column}>
                  <Stated figure={chance(total)} />
                </td>
              ))}
              <td>{chanceText(certainty(table), writing)}</td>
            </tr>
          </tfoot>
        </table>
      </div>
    </div>
  );
}
