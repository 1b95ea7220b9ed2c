/** Totals in ranges, for where each alone says little: in a long wait, or in an estimate that rolled it seldom. */
import { useMemo } from "preact/hooks";
import type { Distribution } from "../../../wasm/api/types.ts";
import { chanceIn, chanceWithin } from "../../../wasm/text/measures.ts";
import { rangesOf, reaching, USUAL_RANGES } from "../../../wasm/text/ranges.ts";
import { waitWords } from "../../../wasm/text/terms.ts";
import { chanceText, rangeText } from "../../../wasm/text/writing.ts";
import type { Series } from "../chart/series.tsx";
import { useHost } from "../context.ts";
import { Scroller } from "../controls.tsx";
import { useNumberField } from "../number_field.tsx";
import { Stated } from "../stated.tsx";
import { TableControls } from "./table_controls.tsx";

function rowsOf(table: Distribution) {
  return rangesOf(table, USUAL_RANGES).map((own) => {
    const range = reaching(table, own);
    const [low, high] = range;
    const chances = [chanceWithin(table, low, high), chanceIn("least", table, low), chanceIn("most", table, high)];
    return { range, chances };
  });
}

/** The chances of any total, whether it has a row or not. */
function LookUp({ table }: { table: Distribution }) {
  const { text, writing } = useHost();
  const { input, note, number } = useNumberField({ label: text.lookUp, value: undefined, outcome: true });
  return (
    <div class="pw-look-up">
      <TableControls results={[table]}>
        <label class="pw-field">
          {text.lookUp}
          <input {...input} />
        </label>
        {note}
      </TableControls>
      <p role="status">
        {number !== undefined &&
          (["least", "most"] as const).map((mode) => (
            <span key={mode}>
              {text.labelled(`${text.modes[mode]} ${rangeText(table, writing, [number, number])}`, "")}
              <b>
                <Stated figure={chanceText(chanceIn(mode, table, number), writing)} />
              </b>{" "}
            </span>
          ))}
      </p>
    </div>
  );
}

export function RangesTable({ name, distribution: table }: Series) {
  const { text, writing } = useHost();
  const rows = useMemo(() => rowsOf(table), [table]);
  const { many = text.total, atMost = text.modes.most } = waitWords(table, text) ?? {};
  return (
    <>
      <LookUp table={table} />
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
    </>
  );
}
