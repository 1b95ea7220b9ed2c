import type { ComponentChildren } from "preact";
import type { Distribution, Result } from "../../../wasm/api/types.ts";
import { useHost } from "../context.ts";
import { Select, Toggle } from "../controls.tsx";
import { numberText } from "../figures.ts";
import { useNumberField } from "../number_field.tsx";
import { nearestTo } from "../rows.ts";
import { MOST_DECIMALS } from "../settings.ts";

const DECIMALS = Array.from({ length: MOST_DECIMALS + 1 }, (_, value) => ({ value, name: String(value) }));

export function Decimals() {
  const { text, settings, changeSettings } = useHost();
  return (
    <Select
      label={text.decimals}
      options={DECIMALS}
      value={settings.decimals}
      onChange={(decimals) => changeSettings({ decimals })}
    />
  );
}

/** Jumps to a total, or to the nearest that has a row, and then says so. */
export function GoTo({ table, onGoTo }: { table: Distribution; onGoTo(outcome: number): void }) {
  const { outcomes } = table;
  const { text } = useHost();
  const onChange = (total: number): void => onGoTo(nearestTo(total, outcomes));
  const { input, note, number } = useNumberField({ label: text.goTo, value: undefined, outcome: true, onChange });
  const nearest = nearestTo(number ?? 0, outcomes);
  return (
    <>
      <label class="pw-field">
        {text.goTo}
        <input {...input} />
      </label>
      {note}
      {number !== undefined && number !== nearest && (
        <span class="pw-number-note pw-remark" role="alert">
          {text.noRow(numberText(number), numberText(nearest, table))}
        </span>
      )}
    </>
  );
}

/** The choices of how numbers are written, as far as they bear on `results`, after any other controls. */
export function TableControls({ results, children }: { results: Result[]; children?: ComponentChildren }) {
  const { text, settings, changeSettings } = useHost();
  return (
    <div class="pw-controls">
      {children}
      {results.some(({ accuracy }) => accuracy.kind !== "estimate") && <Decimals />}
      {results.some(({ exact }) => exact) && (
        <Toggle
          label={text.fractions}
          on={settings.fractions}
          onChange={(fractions) => changeSettings({ fractions })}
        />
      )}
    </div>
  );
}
