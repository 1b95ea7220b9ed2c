import { useMemo } from "preact/hooks";
import type { Distribution } from "../../../wasm/api/types.ts";
import { rowTexts } from "../../../wasm/text/joint.ts";
import { chanceIn, chanceOf, hasCounts } from "../../../wasm/text/measures.ts";
import { isAbbreviated, typeset } from "../../../wasm/text/numbers.ts";
import { columnParts } from "../../../wasm/text/outcomes.ts";
import { lookOfRow } from "../../../wasm/text/shares.ts";
import { chanceText, oneInText } from "../../../wasm/text/writing.ts";
import { colourClass } from "../chart/series.tsx";
import { clipped, LONGEST } from "../clipped.ts";
import { useHost } from "../context.ts";
import { CopyButton } from "../copy_button.tsx";
import { chancesIn, countText, outcomeText } from "../figures.ts";
import { MODES, type Mode } from "../settings.ts";
import { Stated } from "../stated.tsx";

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

function Fractional({ table, outcome }: { table: Distribution; outcome: number }) {
  const [own = "", about] = columnParts(outcome, table);
  if (!about) return <>{typeset(own)}</>;
  return (
    <span class="pw-mixed">
      {typeset(own)}
      <span class="pw-about">{typeset(` ${about}`)}</span>
    </span>
  );
}

interface Props {
  distribution: Distribution;
  row: number;
  /** Where the row stands, which differs if the table is sorted. */
  place: number;
  /** The column that has the bars. */
  barred: Mode;
  /** The greatest chance in that column, which gets a full bar. */
  peak: number;
  selected: boolean;
  tabStop: boolean;
  onChoose(): void;
}

export function OddsRow({ distribution, row, place, barred, peak, selected, tabStop, onChoose }: Props) {
  const { text, settings, writing } = useHost();
  const outcome = distribution.outcomes[row] ?? 0;
  const [first, ...values] = distribution.fields ? rowTexts(distribution.fields, row, text) : [];
  const name = outcomeText(distribution, outcome, text);
  const cells = useMemo(() => {
    const { type, fields, accuracy } = distribution;
    const count = distribution.count(outcome);
    const chanceCell = (mode: Mode) => {
      const chance = <Stated figure={chanceText(chanceIn(mode, distribution, outcome), writing)} />;
      if (mode !== barred) return <td>{chance}</td>;
      return (
        <td class="pw-chance">
          <span class="pw-chance-text">{chance}</span>
          <span
            class={type === "named" && !fields ? `pw-bar ${colourClass(lookOfRow(distribution, row))}` : "pw-bar"}
            style={{ "--pw-share": (chancesIn(mode, distribution)[row] ?? 0) / peak }}
          />
        </td>
      );
    };
    return (
      <>
        {hasCounts(distribution) && <td class="pw-count">{countText(count)}</td>}
        {type === "number" ? MODES.map(chanceCell) : chanceCell("exactly")}
        {accuracy.kind !== "estimate" && <td>{oneInText(chanceOf(distribution, count), writing) ?? "–"}</td>}
      </>
    );
  }, [distribution, row, barred, settings, text]);

  // The button's click bubbles to the row, so keyboard and pointer share one handler.
  return (
    <tr class={selected ? "pw-row pw-selected" : "pw-row"} aria-rowindex={place + 2} onClick={onChoose}>
      <th scope="row">
        <button
          type="button"
          data-row={place}
          aria-label={first && name}
          tabIndex={tabStop ? 0 : -1}
          aria-expanded={selected}
        >
          {distribution.denominator ? (
            <Fractional table={distribution} outcome={outcome} />
          ) : first === undefined ? (
            name
          ) : (
            clipped(first)
          )}
        </button>
      </th>
      {values.map((value, column) => (
        <th key={column} scope="row">
          {clipped(value, LONGEST.option)}
        </th>
      ))}
      {cells}
    </tr>
  );
}
