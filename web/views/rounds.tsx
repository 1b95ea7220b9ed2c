/** What a table of rounds has beyond any other. */
import { useMemo } from "preact/hooks";
import type { Distribution } from "../../wasm/api/types.ts";
import { usefulPart } from "../../wasm/text/ranges.ts";
import type { Series } from "./chart/series.tsx";
import type { Asking } from "./choices.ts";
import { useHost } from "./context.ts";
import { chanceText, countText, numberText } from "./figures.ts";
import { NumberField } from "./number_field.tsx";
import { useLineState } from "./results/line_state.ts";
import { highest } from "./rows.ts";
import type { Mode } from "./settings.ts";
import { OddsTable, type Selection } from "./table/odds_table.tsx";
import { Chance } from "./yes_or_no.tsx";

export function FinishedBy({ distribution, ask, onAsk }: { distribution: Distribution } & Asking) {
  const { text } = useHost();
  const round = ask.round ?? distribution.median ?? 0;
  return (
    <div class="pw-question pw-toolbar">
      <div role="status">
        <Chance
          name={text.finishedBy(numberText(round))}
          count={distribution.countAtMost(round)}
          total={distribution.total}
        />
      </div>
      <NumberField captioned label={text.round} value={round} min={0} onChange={(to) => onAsk({ ...ask, round: to })} />
    </div>
  );
}

/** The long tail stays folded until it is asked for, or a row in it is opened. */
export function RoundsTable({ series, ...props }: { series: Series; barred: Mode } & Selection) {
  const { text, settings } = useHost();
  const { distribution } = series;
  const [wanted, setWanted] = useLineState("tail", false);
  const useful = useMemo(() => usefulPart(distribution), [distribution]);
  const last = highest(useful.outcomes);
  const whole = wanted || (props.selected ?? last) > last;
  const { total, outcomes } = distribution;
  function toggle(): void {
    if ((props.selected ?? last) > last) props.onSelect(null);
    setWanted(!whole);
  }
  return (
    <>
      <OddsTable series={whole ? series : { ...series, distribution: useful }} all={distribution} {...props} />
      {useful !== distribution && (
        <div class="pw-toolbar pw-tail">
          <p class="pw-muted">
            {text.longer(numberText(last), chanceText(distribution.countAtLeast(last + 1), total, settings))}
          </p>
          <button type="button" class="pw-button" aria-expanded={whole} onClick={toggle}>
            {whole ? text.showLess : text.showTail(countText(BigInt(outcomes.length)))}
          </button>
        </div>
      )}
    </>
  );
}
