import type { Distribution } from "../../wasm/api/types.ts";
import { plainTexts } from "../../wasm/text/writing.ts";
import { useHost } from "./context.ts";
import { ExactFraction } from "./exact_fraction.tsx";
import { Decimals } from "./table/table_controls.tsx";

/** The answer to a line that has only one, such as a mean. */
export function PlainNumber({ table }: { table: Distribution }) {
  const { text, writing } = useHost();
  const { decimal, fraction, isRounded } = plainTexts(table, writing);
  const { exact, exactMean, denominator } = table;
  return (
    <div class="pw-toolbar pw-plain-number">
      <div>
        <p class="pw-figure">{decimal}</p>
        {exact && exactMean && denominator && (
          <p class="pw-muted">
            {fraction ? (
              fraction.replace("/", " / ")
            ) : (
              <ExactFraction count={exactMean.numerator} total={denominator} name={text.answer} />
            )}
          </p>
        )}
      </div>
      {isRounded && <Decimals />}
    </div>
  );
}
