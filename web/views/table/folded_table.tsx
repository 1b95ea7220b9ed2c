/** A table whose thin ends, such as the tail of an endless roll, stay folded until they are asked for or a row there is opened. */
import { useMemo } from "preact/hooks";
import { rowFrom } from "../../../wasm/api/search.ts";
import { chanceIn } from "../../../wasm/text/measures.ts";
import { usefulPart } from "../../../wasm/text/ranges.ts";
import { chanceText } from "../../../wasm/text/writing.ts";
import type { Series } from "../chart/series.tsx";
import { useHost } from "../context.ts";
import { countText, numberText } from "../figures.ts";
import { useLineState } from "../results/line_state.ts";
import { highest, lowest } from "../rows.ts";
import type { Mode } from "../settings.ts";
import { OddsTable, type Selection } from "./odds_table.tsx";

export function FoldedTable({ series, ...props }: { series: Series; barred?: Mode } & Selection) {
  const { text, writing } = useHost();
  const { distribution: table } = series;
  const [wanted, setWanted] = useLineState("tail", false);
  const [useful, all] = useMemo(() => [usefulPart(table), usefulPart(table, true)] as const, [table]);
  const [first, last] = [lowest(useful.outcomes), highest(useful.outcomes)];
  const isOutside =
    props.selected !== null && (props.selected > last || props.selected < first) && !!all.fraction(props.selected);
  const whole = wanted || isOutside;
  function toggle(): void {
    if (isOutside) props.onSelect(null);
    setWanted(!whole);
  }
  /** The chance of the rows after an end of the useful part, on one side. */
  function beyond(mode: "least" | "most", end: number, say: typeof text.longer): string {
    const next = table.outcomes[rowFrom(table.outcomes, end) + (mode === "least" ? 1 : -1)];
    return next === undefined ? "" : say(numberText(end, table), chanceText(chanceIn(mode, table, next), writing));
  }
  const rest = [
    beyond("most", first, text.lessThan),
    beyond("least", last, table.countsRounds ? text.longer : text.moreThan),
  ];
  const more = table.exact ? text.showTail(countText(BigInt(all.outcomes.length))) : text.showMoreRows;
  return (
    <>
      <OddsTable series={{ ...series, distribution: whole ? all : useful }} all={all} {...props} />
      {useful !== table && (
        <div class="pw-toolbar pw-tail">
          <p class="pw-muted">{rest.join(" ").trim()}</p>
          {useful.outcomes.length < all.outcomes.length && (
            <button type="button" class="pw-button" aria-expanded={whole} onClick={toggle}>
              {whole ? text.showLess : more}
            </button>
          )}
        </div>
      )}
    </>
  );
}
