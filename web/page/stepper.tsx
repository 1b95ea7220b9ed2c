import { useState } from "preact/hooks";
import { Icon } from "../views/icon.tsx";
import { ICONS } from "./icons.ts";
import { usePageText } from "./text.ts";

const WHOLE = /^-?\d+$/;

interface Props {
  label: string;
  value: number;
  min: number;
  max: number;
  step?: number | undefined;
  onChange(value: number): void;
}

/** A whole number that can be typed or stepped. */
export function Stepper({ label, value, min, max, step = 1, onChange }: Props) {
  const text = usePageText();
  // What is being typed, which may be no allowed number yet: "", "-", or the 1 of 15 where the least is 2.
  const [draft, setDraft] = useState<string | null>(null);
  function set(next: number) {
    setDraft(null);
    onChange(Math.max(min, Math.min(max, next)));
  }
  function onInput(typed: string) {
    if (WHOLE.test(typed) && Number(typed) >= min) set(Number(typed));
    else setDraft(typed);
  }
  function onKeyDown(event: KeyboardEvent) {
    if (event.key !== "ArrowUp" && event.key !== "ArrowDown") return;
    event.preventDefault();
    set(event.key === "ArrowUp" ? value + step : value - step);
  }
  return (
    <span class="stepper">
      <button type="button" class="pw-tool" aria-label={text.decrease(label)} onClick={() => set(value - step)}>
        <Icon path={ICONS.minus} />
      </button>
      <input
        type="text"
        inputMode={min < 0 ? "text" : "numeric"}
        aria-label={label}
        value={draft ?? value}
        onFocus={(event) => event.currentTarget.select()}
        onInput={(event) => onInput(event.currentTarget.value.normalize("NFKC"))}
        onKeyDown={onKeyDown}
        onBlur={() => (WHOLE.test(draft ?? "") ? set(Number(draft)) : setDraft(null))}
      />
      <button type="button" class="pw-tool" aria-label={text.increase(label)} onClick={() => set(value + step)}>
        <Icon path={ICONS.plus} />
      </button>
    </span>
  );
}
