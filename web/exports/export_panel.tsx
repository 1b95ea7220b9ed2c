/** The choice of results and options for a table, a data file or a picture. */
import { useMemo, useState } from "preact/hooks";
import type { Evaluation } from "../../wasm/api/types.ts";
import type { TextFormat } from "../../wasm/text/formats.ts";
import { ROWS } from "../../wasm/text/job.ts";
import { entriesOf } from "../../wasm/text/sweeps.ts";
import { Select, Toggle } from "../views/controls.tsx";
import { PicturePanel } from "./picture_panel.tsx";
import type { Sharing } from "./sharing.ts";
import { useShareText } from "./text.ts";
import { TextPanel } from "./text_panel.tsx";

const ROW_CHOICES = [20, 50, 100, ROWS.pasted, 1000, 5000];
const ALL = -1;
const USUAL = 0;

interface Props {
  format: TextFormat | "svg" | "png";
  /** Whether the format is a table for reading. */
  table: boolean;
  sharing: Sharing;
  /** With one result at least. */
  answer: Evaluation;
  page: string | undefined;
}

export function ExportPanel({ format, table, sharing, answer, page }: Props) {
  const text = useShareText();
  const [chosen, setChosen] = useState(ALL);
  const [rows, setRows] = useState(USUAL);
  const [decimalComma, setDecimalComma] = useState(false);
  const { contest } = sharing;
  const all = useMemo(() => (contest ? [...answer.results, contest] : answer.results), [answer, contest]);
  const lines = useMemo(() => entriesOf(all).map((entry) => (entry.kind === "sweep" ? entry.cells : [entry])), [all]);
  const results = lines[chosen] ?? all;
  const link = page && `${page}#${sharing.fragment}`;
  const job = useMemo(
    () => ({
      ...sharing.settings,
      ...sharing,
      ...(answer.inputs && { inputs: answer.inputs }),
      language: answer.language,
      results,
      rows: rows === USUAL ? undefined : rows,
      decimalComma,
      link,
    }),
    [sharing, results, rows, decimalComma, link],
  );
  const scopes = [
    { value: ALL, name: text.allResults },
    ...lines.map(([first], value) => ({ value, name: first?.label })),
  ];
  const long = results.some(
    (one) => one.kind === "distribution" && !one.sweep && one.outcomes.length > Math.min(...ROW_CHOICES),
  );
  return (
    <>
      <div class="pw-controls">
        {lines.length > 1 && <Select label={text.results} options={scopes} value={chosen} onChange={setChosen} />}
        {table && long && (
          <Select
            label={text.mostRows}
            options={[USUAL, ...ROW_CHOICES].map((value) => ({ value, name: value || text.usualRows }))}
            value={rows}
            onChange={setRows}
          />
        )}
        {format === "csv" && <Toggle label={text.decimalComma} on={decimalComma} onChange={setDecimalComma} />}
      </div>
      {format === "svg" || format === "png" ? (
        <PicturePanel job={job} format={format} />
      ) : (
        <TextPanel job={job} format={format} table={table} />
      )}
    </>
  );
}
