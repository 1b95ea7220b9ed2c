import type { Result } from "../../wasm/api/types.ts";
import { chanceOf } from "../../wasm/text/measures.ts";
import { sharesOf } from "../../wasm/text/shares.ts";
import { chanceText } from "../../wasm/text/writing.ts";
import { colourClass } from "./chart/series.tsx";
import { clipped } from "./clipped.ts";
import { useHost } from "./context.ts";
import { ExactFraction } from "./exact_fraction.tsx";
import { ratio } from "./figures.ts";
import { Stated } from "./stated.tsx";

/** Chances that add up to certainty: their figures, and under them one bar divided in the same order. */
export function Shares({ result }: { result: Result }) {
  const { text, writing } = useHost();
  const { total } = result;
  const shares = sharesOf(result, text);
  return (
    <div class="pw-shares">
      <dl data-parts={shares.length}>
        {shares.map(({ name, count, look }) => (
          <div key={look}>
            <dt>
              <span class={`pw-key ${colourClass(look)}`} />
              <span class="pw-share-name">{clipped(name)}</span>
            </dt>
            <dd class="pw-figure">
              <Stated figure={chanceText(chanceOf(result, count), { ...writing, fractions: false })} />
            </dd>
            {result.exact && (
              <dd class="pw-muted">
                <ExactFraction count={count} total={total} name={name} />
              </dd>
            )}
          </div>
        ))}
      </dl>
      <div class="pw-split" aria-hidden="true">
        {shares
          .filter(({ count }) => count > 0n)
          .map(({ count, look }) => (
            <span key={look} class={colourClass(look)} style={{ flexGrow: 1000 * ratio(count, total) }} />
          ))}
      </div>
    </div>
  );
}
