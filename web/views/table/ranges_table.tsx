/** An estimate's totals in ranges, for where each alone was rolled too seldom to say anything. */
import { useMemo } from "preact/hooks";
import type { Distribution } from "../../../wasm/api/types.ts";
import { chanceIn, chanceWithin } from "../../../wasm/text/measures.ts";
import { rangesOf } from "../../../wasm/text/ranges.ts";
import { chanceText, rangeText } from "../../../wasm/text/writing.ts";
import type { Series } from "../chart/series.tsx";
import { useHost } from "../context.ts";
import { Scroller } from "../controls.tsx";
import { Stated } from "../stated.tsx";
import { MOST_ROWS_WHOLE } from "./use_rows.ts";

/** With fewer rolls for the average row, its margin is over half of its chance. */
const FEWEST_ROLLS = 16;

export function isSparse({ accuracy: { rolls = Infinity }, type, outcomes: { length } }: Distribution): boolean {
  return type === "number" && length > Math.max(MOST_ROWS_WHOLE, rolls / FEWEST_ROLLS);
}

export function RangesTable({ name, distribution: table }: Series) {
  const { text, writing } = useHost();
  const ranges = useMemo(() => rangesOf(table, MOST_ROWS_WHOLE), [table]);
  return (
    <Scroller label={text.tableOf(name)}>
      <table class="pw-table pw-summary">
        <thead>
          <tr>
            {[table.countsRounds ? text.rounds : text.total, text.chance, text.modes.least, text.modes.most].map(
              (head) => (
                <th key={head} scope="col">
                  {head}
                </th>
              ),
            )}
          </tr>
        </thead>
        <tbody>
          {ranges.map(([low, high]) => (
            <tr key={low}>
              <th scope="row">{rangeText(table, writing, [low, high])}</th>
              {[chanceWithin(table, low, high), chanceIn("least", table, low), chanceIn("most", table, high)].map(
                (chance, column) => (
                  <td key={column}>
                    <Stated figure={chanceText(chance, writing)} />
                  </td>
                ),
              )}
            </tr>
          ))}
        </tbody>
      </table>
    </Scroller>
  );
}
