/** Small controls that know nothing of dice. */
import type { ComponentChildren } from "preact";
import { clipped, LONGEST } from "./clipped.ts";
import { useWholeNumbers } from "./whole_numbers.ts";

interface ChoiceProps<T> {
  label: string;
  options: { value: T; name: ComponentChildren }[];
  value: T;
  onChange(value: T): void;
}

export function Choice<T extends string | number | boolean>({ label, options, value, onChange }: ChoiceProps<T>) {
  return (
    <fieldset class="pw-choice" aria-label={label}>
      {options.map((option) => (
        <button
          key={String(option.value)}
          type="button"
          aria-pressed={option.value === value}
          onClick={() => onChange(option.value)}
        >
          {option.name}
        </button>
      ))}
    </fieldset>
  );
}

export function Select({ label, options, value, onChange }: ChoiceProps<number>) {
  return (
    <label class="pw-field">
      {label}
      <select value={value} onChange={(event) => onChange(Number(event.currentTarget.value))}>
        {options.map((option) => (
          <option key={option.value} value={option.value}>
            {clipped(String(option.name), LONGEST.option)}
          </option>
        ))}
      </select>
    </label>
  );
}

export function NameSelect({
  label,
  names,
  value,
  onChange,
}: Omit<ChoiceProps<string>, "options"> & { names: string[] }) {
  const options = names.map((name, value) => ({ value, name }));
  return (
    <Select label={label} options={options} value={names.indexOf(value)} onChange={(at) => onChange(names[at] ?? "")} />
  );
}

export function Toggle({ label, on, onChange }: { label: string; on: boolean; onChange(on: boolean): void }) {
  return (
    <label class="pw-field">
      <input type="checkbox" checked={on} onChange={(event) => onChange(event.currentTarget.checked)} />
      {label}
    </label>
  );
}

interface ScrollerProps {
  label: string;
  children: ComponentChildren;
}

/** Lets a wide table scroll sideways on a narrow screen. */
export function Scroller({ label, children }: ScrollerProps) {
  const box = useWholeNumbers();
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: without focus it could not be scrolled by keyboard
    <figure ref={box} class="pw-scroller" aria-label={label} tabIndex={0}>
      {children}
    </figure>
  );
}
