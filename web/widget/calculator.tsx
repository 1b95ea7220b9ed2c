/** The parts that show a text with inputs as a calculator. */
import type { ComponentChildren } from "preact";
import type { Input } from "../../wasm/api/types.ts";
import { captionOf } from "../../wasm/text/form.ts";
import { clipped, LONGEST } from "../views/clipped.ts";
import { FormCaption } from "../views/form.tsx";
import { Inputs, withValue } from "../views/inputs.tsx";
import { KEYS_STAY_INSIDE } from "./editor.tsx";
import type { Values } from "./page_definitions.ts";
import { useWidgetText } from "./text.ts";

interface FormProps {
  source: string;
  inputs: Input[];
  /** What the reader has set, which the answer may not have caught up with. */
  values: Values;
  onChange(values: Values): void;
}

export function Form({ source, inputs, values, onChange }: FormProps) {
  const caption = captionOf(source);
  // A map, since an input may be called `constructor`.
  const set = new Map(Object.entries(values));
  return (
    <div class="pw-form" {...KEYS_STAY_INSIDE}>
      {caption && <FormCaption {...caption} />}
      <Inputs
        inputs={inputs.map((input) => withValue(input, set.get(input.name)))}
        onChange={(index, value) => onChange({ ...values, [inputs[index]?.name ?? ""]: value })}
      />
    </div>
  );
}

interface RuleProps {
  source: string;
  onToggle(open: boolean): void;
  /** An editor, to show in place of the text. */
  children: ComponentChildren;
}

export function Rule({ source, onToggle, children }: RuleProps) {
  const text = useWidgetText();
  return (
    <details class="pw-rule" onToggle={({ currentTarget }) => onToggle(currentTarget.open)}>
      <summary>{children ? text.editRule : text.showRule}</summary>
      {children || <code>{clipped(source, LONGEST.passage)}</code>}
    </details>
  );
}
