import type { Distribution } from "../../wasm/api/types.ts";
import { formatOneIn, typeset } from "../../wasm/text/numbers.ts";
import { colourClass } from "./chart/series.tsx";
import { useHost } from "./context.ts";
import { ExactFraction } from "./exact_fraction.tsx";
import { percentText, ratio } from "./figures.ts";
import { Decimals } from "./table/table_controls.tsx";

/** The answer to a yes/no question, as one chance. */
export function YesOrNo({ distribution }: { distribution: Distribution }) {
  const { text, settings } = useHost();
  const [yes, total] = [distribution.count(1), distribution.total];
  return (
    <div class="pw-yes-no">
      <div class="pw-toolbar">
        <dl>
          <dt class="pw-muted">{text.chanceOfYes}</dt>
          <dd class="pw-figure">{percentText(yes, total, settings.decimals)}</dd>
          {yes > 0n && yes < total && (
            <dd class="pw-muted">
              <ExactFraction count={yes} total={total} name={text.chanceOfYes} />
              {` · ${text.oneInOdds(typeset(formatOneIn(yes, total)))}`}
            </dd>
          )}
        </dl>
        <Decimals />
      </div>
      <div class="pw-split" aria-hidden="true">
        {yes > 0n && <span class={colourClass(0)} style={{ flexBasis: `${100 * ratio(yes, total)}%` }} />}
      </div>
    </div>
  );
}
