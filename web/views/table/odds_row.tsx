import { useMemo } from "preact/hooks";
import type { Distribution } from "../../../wasm/api/types.ts";
import { formatOneIn, isAbbreviated, typeset } from "../../../wasm/text/numbers.ts";
import { colourClass } from "../chart/series.tsx";
import { useHost } from "../context.ts";
import { CopyButton } from "../copy_button.tsx";
import { chanceText, countText, outcomeText } from "../figures.ts";

/** A count, with a button to copy it whole where it is abbreviated. */
export function Count({ count, name }: { count: bigint; name: string }) {
  const { text } = useHost();
  const short = useMemo(() => countText(count), [count]);
  return (
    <>
      {short}
      {isAbbreviated(count) && <CopyButton label={text.copyWhole(name)} content={() => count.toString()} />}
    </>
  );
}

interface Props {
  distribution: Distribution;
  row: number;
  /** The greatest chance in the table, which gets a full bar. */
  peak: number;
  selected: boolean;
  tabStop: boolean;
  onChoose(): void;
}

export function OddsRow({ distribution, row, peak, selected, tabStop, onChoose }: Props) {
  const { text, settings } = useHost();
  const outcome = distribution.outcomes[row] ?? 0;
  const cells = useMemo(() => {
    const { total, type, probabilities } = distribution;
    const count = distribution.count(outcome);
    return (
      <>
        <td>{countText(count)}</td>
        <td class="pw-chance">
          <span class="pw-chance-text">{chanceText(count, total, settings)}</span>
          <span
            class={type === "named" ? `pw-bar ${colourClass(row)}` : "pw-bar"}
            style={{ "--pw-share": (probabilities[row] ?? 0) / peak }}
          />
        </td>
        {type === "number" && <td>{chanceText(distribution.countAtLeast(outcome), total, settings)}</td>}
        {type === "number" && <td>{chanceText(distribution.countAtMost(outcome), total, settings)}</td>}
        <td>{typeset(formatOneIn(count, total))}</td>
      </>
    );
  }, [distribution, row, settings]);

  // The button's click bubbles to the row, so keyboard and pointer share one handler.
  return (
    <tr class={selected ? "pw-row pw-selected" : "pw-row"} aria-rowindex={row + 2} onClick={onChoose}>
      <th scope="row">
        <button type="button" data-row={row} tabIndex={tabStop ? 0 : -1} aria-expanded={selected}>
          {outcomeText(distribution, outcome, text)}
        </button>
      </th>
      {cells}
    </tr>
  );
}
