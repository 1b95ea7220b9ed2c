import { useHost } from "../context.ts";
import { Toggle } from "../controls.tsx";
import { MOST_DECIMALS } from "../settings.ts";

const DECIMALS = [...Array(MOST_DECIMALS + 1).keys()];

/** The choices of how numbers are written, and with `onGoTo` a field that jumps to a total. */
export function TableControls({ onGoTo }: { onGoTo?: ((outcome: number) => void) | undefined }) {
  const { text, settings, changeSettings } = useHost();
  return (
    <div class="pw-controls">
      {onGoTo && (
        <label class="pw-field">
          {text.goTo}
          <input
            type="number"
            onInput={({ currentTarget: { valueAsNumber } }) => Number.isFinite(valueAsNumber) && onGoTo(valueAsNumber)}
          />
        </label>
      )}
      <label class="pw-field">
        {text.decimals}
        <select
          value={settings.decimals}
          onChange={(event) => changeSettings({ decimals: Number(event.currentTarget.value) })}
        >
          {DECIMALS.map((decimals) => (
            <option key={decimals} value={decimals}>
              {decimals}
            </option>
          ))}
        </select>
      </label>
      <Toggle label={text.fractions} on={settings.fractions} onChange={(fractions) => changeSettings({ fractions })} />
    </div>
  );
}
