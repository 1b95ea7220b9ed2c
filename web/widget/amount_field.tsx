import { useState } from "preact/hooks";
import { Icon } from "../views/icon.tsx";
import { useNumberField } from "../views/number_field.tsx";
import { placesIn, writeNumber } from "../views/number_text.ts";

const ARROWS = [
  { steps: 1, path: "M6 15l6-6 6 6" },
  { steps: -1, path: "M6 9l6 6 6-6" },
];

/** Leaving the field could change its width, and so move the arrow from under the pointer. */
const keepFocus = (event: MouseEvent) => event.preventDefault();

interface Props {
  label: string;
  /** As it stands in the formula. */
  amount: string;
  onChange(amount: string): void;
}

/** One number inside a formula. A negative one is written in brackets, or `4d6kh-1` would subtract 1 from `4d6kh`. */
export function AmountField({ label, amount, onChange }: Props) {
  // The 0.6 of "0.6%" goes to 0.7. The place that it began with stays, so that 0.9 goes on to 1 and to 1.1.
  const [stride] = useState(() => (/^0?\./.test(amount) ? Number(`1e-${placesIn(Number(amount))}`) : 1));
  const { input, note, stepBy } = useNumberField({
    label,
    value: Number(amount.replace(/[()]/g, "")),
    stride,
    decimal: true,
    onChange: (value) => onChange(value < 0 ? `(${writeNumber(value)})` : writeNumber(value)),
  });
  return (
    <>
      <span class="pw-amount">
        <input {...input} inputMode="decimal" style={{ "--pw-digits": input.value.length }} />
        <span class="pw-arrows" aria-hidden="true">
          {ARROWS.map(({ steps, path }) => (
            <button key={steps} type="button" tabIndex={-1} onMouseDown={keepFocus} onClick={() => stepBy(steps)}>
              <Icon path={path} />
            </button>
          ))}
        </span>
      </span>
      {note}
    </>
  );
}
