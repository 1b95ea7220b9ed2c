/** The values of a text that a reader can change. */
import { useState } from "preact/hooks";
import type { Input } from "../../wasm/api/types.ts";
import { formatPercent, typeset } from "../../wasm/text/numbers.ts";
import type { ViewText } from "../locales/views_en.ts";
import { readChance, sizeOf } from "./chance_text.ts";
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

/** What stands after the label: the range, or a chance as a percentage if it is spelt otherwise. */
function asideOf({ range, spelling }: Input, between: ViewText["between"]): string | undefined {
  const [min, max] = spelling?.range ?? (range ? [range.min, range.max].map(writeNumber) : []);
  if (min && max) return between(min, max);
  const chance = spelling && readChance(spelling.value);
  if (!chance || chance.spelling === "%" || sizeOf(chance) < 0 || sizeOf(chance) > 1) return undefined;
  return typeset(formatPercent(BigInt(chance.top), BigInt(chance.bottom), 2));
}

function Control({ input, onChange }: { input: Input; onChange(value: number | string): void }) {
  const { between } = useHost().text;
  // A range with no step takes it from the value, so the 2 on the way to 2.5 would leave only whole numbers. In the same
  // way, the 0.2 on the way to 0.2% must not change what a chance allows.
  const [held, hold] = useState<Input>();
  const { value, range, choices } = input;
  const label = clipped(input.label, LONGEST.option);
  const rule = held && held.range?.min === range?.min && held.range?.max === range?.max ? held : input;
  const decimal = !rule.range || !Object.values(rule.range).every(Number.isInteger);
  const chance = rule.spelling && {
    ...rule.spelling,
    value: input.spelling?.value ?? writeNumber(Number(value)),
    bounded: !!rule.chance,
  };
  return (
    <div onFocusIn={() => hold(rule)} onFocusOut={() => hold(undefined)}>
      {choices ? (
        <NameSelect label={label} names={choices} value={String(value)} onChange={onChange} />
      ) : (
        <>
          <span class="pw-input-name">
            {label} <small>{asideOf(input, between)}</small>
          </span>
          <Stepper
            label={label}
            value={Number(value)}
            {...rule.range}
            decimal={decimal}
            chance={chance}
            onChange={(number, text) => onChange(text ?? number)}
          />
        </>
      )}
    </div>
  );
}

/** An input as the reader has set it, before any answer says so. */
export function withValue(input: Input, value = input.value): Input {
  const chance = input.spelling && typeof value === "string" && readChance(value);
  if (!chance || !input.spelling) return { ...input, value };
  return { ...input, value: sizeOf(chance), spelling: { ...input.spelling, value: chance.text } };
}

export function Inputs({ inputs, onChange }: Props) {
  const { text } = useHost();
  if (inputs.length === 0) return null;
  return (
    <fieldset
      class="pw-inputs"
      aria-label={text.inputs}
      data-chances={inputs.some((input) => input.spelling) || undefined}
    >
      {inputs.slice(0, MOST_CONTROLS).map((input, index) => (
        <Control key={input.name} input={input} onChange={(value) => onChange(index, value)} />
      ))}
    </fieldset>
  );
}
