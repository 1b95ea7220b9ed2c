import type { Distribution } from "../../wasm/api/types.ts";
import { chanceOf, type Measure } from "../../wasm/text/measures.ts";
import { chanceText, oneInText } from "../../wasm/text/writing.ts";
import { colourClass } from "./chart/series.tsx";
import { useHost } from "./context.ts";
import { ExactFraction } from "./exact_fraction.tsx";
import { ratio } from "./figures.ts";
import { Stated } from "./stated.tsx";
import { Decimals } from "./table/table_controls.tsx";

/** One chance, with "1 in N", and its fraction if it is exact. */
export function Chance({ name, chance }: { name: string; chance: Measure }) {
  const { text, writing } = useHost();
  const { numerator: count, denominator: total, kind } = chance;
  const odds = count < total && oneInText(chance, writing);
  return (
    <dl>
      <dt class="pw-muted">{name}</dt>
      <dd class="pw-figure">
        <Stated figure={chanceText(chance, { ...writing, fractions: false })} />
      </dd>
      {odds && (
        <dd class="pw-muted">
          {kind === "exact" && (
            <>
              <ExactFraction count={count} total={total} name={name} />{" "}
            </>
          )}
          <span class="pw-odds-words">{(kind === "exact" ? "· " : "") + text.oneInOdds(odds)}</span>
        </dd>
      )}
    </dl>
  );
}

/** The answer to a yes/no question, as one chance. */
export function YesOrNo({ distribution }: { distribution: Distribution }) {
  const { chanceOfYes, shareOfYes } = useHost().text;
  const [yes, total] = [distribution.count(1), distribution.total];
  return (
    <div class="pw-yes-no">
      <div class="pw-toolbar">
        <Chance name={distribution.isLongRun ? shareOfYes : chanceOfYes} chance={chanceOf(distribution, yes)} />
        {distribution.accuracy.kind !== "estimate" && <Decimals />}
      </div>
      <div class="pw-split" aria-hidden="true">
        {yes > 0n && <span class={colourClass(0)} style={{ flexBasis: `${100 * ratio(yes, total)}%` }} />}
      </div>
    </div>
  );
}
