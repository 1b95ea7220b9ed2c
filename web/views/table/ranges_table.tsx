/** Totals in ranges, for where each alone says little: in a long wait, or in an estimate that rolled it seldom. */
import { useMemo } from "preact/hooks";
import type { Distribution } from "../../../wasm/api/types.ts";
import { chanceIn, chanceWithin } from "../../../wasm/text/measures.ts";
import { rangesOf, reaching } from "../../../wasm/text/ranges.ts";
import { waitWords } from "../../../wasm/text/terms.ts";
import { chanceText, rangeText } from "../../../wasm/text/writing.ts";
import type { Series } from "../chart/series.tsx";
import { useHost } from "../context.ts";
import { Scroller } from "../controls.tsx";
import { Stated } from "../stated.tsx";
import { MOST_ROWS_WHOLE } from "./use_rows.ts";

/** With fewer rolls for the average row, its margin is over a fifth of its chance. */
const FEWEST_ROLLS = 100;
/** Only an exact table, whose rows have counts and ways to look up, is listed whole if it has more. */
const MOST_ROWS = 500;

export function isSparse({ exact, accuracy: { rolls = Infinity }, type, outcomes }: Distribution): boolean {
  const most = Math.max(MOST_ROWS_WHOLE, Math.min(MOST_ROWS, rolls / FEWEST_ROLLS));
  return !exact && type === "number" && outcomes.length > most;
}

function rowsOf(table: Distribution) {
  return rangesOf(table, MOST_ROWS_WHOLE)
    .map((range) => reaching(table, range))
    .map((range) => ({
      range,
      chances: [chanceWithin(table, ...range), chanceIn("least", table, range[0]), chanceIn("most", table, range[1])],
    }));
}

export function RangesTable({ name, distribution: table }: Series) {
  const { text, writing } = useHost();
  const rows = useMemo(() => rowsOf(table), [table]);
  const { many = text.total, atMost = text.modes.most } = waitWords(table, text) ?? {};
  return (
    <Scroller label={text.tableOf(name)}>
      <table class="pw-table pw-summary pw-ranges">
        <thead>
          <tr>
            {[many, text.chance, text.modes.least, atMost].map((head) => (
              <th key={head} scope="col">
                {head}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map(({ range, chances }) => (
            <tr key={range[0]}>
              <th scope="row">{rangeText(table, writing, range)}</th>
              {chances.map((chance, column) => (
                <td key={column}>
                  <Stated figure={chanceText(chance, writing)} />
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </Scroller>
  );
}
