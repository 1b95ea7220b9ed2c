/** The values of a text that a reader can change. */
import { useState } from "preact/hooks";
import type { Input } from "../../wasm/api/types.ts";
import { clipped, LONGEST } from "./clipped.ts";
import { useHost } from "./context.ts";
import { NameSelect } from "./controls.tsx";
import { writeNumber } from "./number_text.ts";
import { Stepper } from "./stepper.tsx";

/** More would bury the results; the others can still be changed in the text. */
const MOST_CONTROLS = 24;

interface Props {
  inputs: Input[];
  onChange(index: number, value: number | string): void;
}

function Control({ input, onChange }: { input: Input; onChange(value: number | string): void }) {
  const { between } = useHost().text;
  // A range with no step takes it from the value, so the 2 on the way to 2.5 would leave only whole numbers.
  const [held, hold] = useState<Input["range"]>();
  const { value, range, choices } = input;
  const label = clipped(input.label, LONGEST.option);
  const rule = held?.min === range?.min && held?.max === range?.max ? held : range;
  const decimal = !rule || !Object.values(rule).every(Number.isInteger);
  return (
    <div onFocusIn={() => hold(rule)} onFocusOut={() => hold(undefined)}>
      {choices ? (
        <NameSelect label={label} names={choices} value={String(value)} onChange={onChange} />
      ) : (
        <>
          <span class="pw-input-name">
            {label} {range && <small>{between(writeNumber(range.min), writeNumber(range.max))}</small>}
          </span>
          <Stepper label={label} value={Number(value)} {...rule} decimal={decimal} onChange={onChange} />
        </>
      )}
    </div>
  );
}

export function Inputs({ inputs, onChange }: Props) {
  const { text } = useHost();
  if (inputs.length === 0) return null;
  return (
    <fieldset class="pw-inputs" aria-label={text.inputs}>
      {inputs.slice(0, MOST_CONTROLS).map((input, index) => (
        <Control key={input.name} input={input} onChange={(value) => onChange(index, value)} />
      ))}
    </fieldset>
  );
}
