/**
 * A table in short until all of it is asked for, or a row that it leaves out is opened: without its thin ends, such as
 * the tail of an endless roll, or in ranges.
 */
import { useMemo } from "preact/hooks";
import { rowFrom } from "../../../wasm/api/search.ts";
import type { Distribution } from "../../../wasm/api/types.ts";
import { chanceIn } from "../../../wasm/text/measures.ts";
import { isSparse, usefulPart } from "../../../wasm/text/ranges.ts";
import { waitWords } from "../../../wasm/text/terms.ts";
import { chanceText } from "../../../wasm/text/writing.ts";
import type { Series } from "../chart/series.tsx";
import { useHost } from "../context.ts";
import { countText, numberText } from "../figures.ts";
import { useLineState } from "../results/line_state.ts";
import { highest, lowest } from "../rows.ts";
import type { Mode } from "../settings.ts";
import { OddsTable, type Selection } from "./odds_table.tsx";
import { RangesTable } from "./ranges_table.tsx";

/** The chances of what lies beyond each end of a `part`. */
function Beyond({ table, part: { outcomes } }: Record<"table" | "part", Distribution>) {
  const { text, writing } = useHost();
  function beyond(mode: "least" | "most", end: number, say: typeof text.moreThan): string {
    const next = table.outcomes[rowFrom(table.outcomes, end) + (mode === "least" ? 1 : -1)];
    return next === undefined ? "" : say(numberText(end, table), chanceText(chanceIn(mode, table, next), writing));
  }
  const above = beyond("least", highest(outcomes), waitWords(table, text)?.longer ?? text.moreThan);
  return <p class="pw-muted">{`${beyond("most", lowest(outcomes), text.lessThan)} ${above}`.trim()}</p>;
}

export function FoldedTable({ series, ...props }: { series: Series; barred?: Mode } & Selection) {
  const { text } = useHost();
  const { distribution: table } = series;
  const { selected } = props;
  const [wanted, setWanted] = useLineState("tail", false);
  const [useful, all] = useMemo(() => [usefulPart(table), usefulPart(table, true)] as const, [table]);
  const sparse = isSparse(table);
  const isListed = (part: Distribution): boolean => selected !== null && part.outcomes.includes(selected);
  const isLeftOut = (sparse || !isListed(useful)) && isListed(all);
  const whole = wanted || isLeftOut;
  function toggle(): void {
    if (isLeftOut) props.onSelect(null);
    setWanted(!whole);
  }
  const more = table.exact || sparse ? text.showTail(countText(BigInt(all.outcomes.length))) : text.showMoreRows;
  return (
    <>
      {sparse && !whole ? (
        <RangesTable {...series} />
      ) : (
        <OddsTable series={{ ...series, distribution: whole ? all : useful }} all={all} {...props} />
      )}
      {(sparse || useful !== table) && (
        <div class="pw-toolbar pw-tail">
          {!sparse && <Beyond table={table} part={useful} />}
          {(sparse || useful.outcomes.length < all.outcomes.length) && (
            <button type="button" class="pw-button" aria-expanded={whole} onClick={toggle}>
              {whole ? text.showLess : more}
            </button>
          )}
        </div>
      )}
    </>
  );
}
