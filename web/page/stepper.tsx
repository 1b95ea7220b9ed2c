import { useState } from "preact/hooks";
import { Icon } from "../views/icon.tsx";
import { ICONS } from "./icons.ts";
import { usePageText } from "./text.ts";

interface Props {
  label: string;
  value: number;
  min: number;
  max: number;
  onChange(value: number): void;
}

/** A whole number that can be typed or stepped. */
export function Stepper({ label, value, min, max, onChange }: Props) {
  const text = usePageText();
  // What is being typed, which may be no number yet: "" or "-".
  const [draft, setDraft] = useState<string | null>(null);
  function set(next: number) {
    setDraft(null);
    onChange(Math.max(min, Math.min(max, next)));
  }
  function onInput(typed: string) {
    if (/^-?\d+$/.test(typed)) set(Number(typed));
    else setDraft(typed);
  }
  return (
    <span class="stepper">
      <button type="button" class="pw-tool" aria-label={text.decrease(label)} onClick={() => set(value - 1)}>
        <Icon path={ICONS.minus} />
      </button>
      <input
        type="text"
        inputMode={min < 0 ? "text" : "numeric"}
        aria-label={label}
        value={draft ?? value}
        onFocus={(event) => event.currentTarget.select()}
        onInput={(event) => onInput(event.currentTarget.value)}
        onBlur={() => setDraft(null)}
      />
      <button type="button" class="pw-tool" aria-label={text.increase(label)} onClick={() => set(value + 1)}>
        <Icon path={ICONS.plus} />
      </button>
    </span>
  );
}
