/** Lets a reader change the formula, or only its numbers. */
import { Fragment } from "preact";
import { useRef, useState } from "preact/hooks";
import { optionsFor } from "../../wasm/text/syntaxes.ts";
import { useJob } from "../client/use_job.ts";
import { useHost } from "../views/context.ts";
import { AmountField } from "./amount_field.tsx";
import { type Fields, fieldsOf, termAt, written } from "./fields.ts";
import type { Markup } from "./markup.ts";
import { useWidgetText } from "./text.ts";

const MOST_LINES_SHOWN = 12;
/** In characters. A longer text is edited as a whole, since thousands of fields would stall the page. */
const LONGEST_WITH_FIELDS = 2000;

/** The fields of a formula, if the markup lets it have any, once the engine has read it. */
export function useFields({ syntax, edit }: Markup, source: string): Fields | undefined {
  const { client } = useHost();
  return useJob(
    async (signal) => {
      if (edit !== "numbers" || source.length > LONGEST_WITH_FIELDS) return undefined;
      const { tokens } = await client.outline(source, { start: 0, end: source.length }, optionsFor(syntax), signal);
      return fieldsOf(source, tokens);
    },
    [source],
  ).value;
}

interface Props {
  markup: Markup;
  fields: Fields | undefined;
  source: string;
  /** The text that `fields` are of. */
  base: string;
  onEdit(source: string): void;
  onReset(): void;
}

function FormulaField({ source, onEdit }: Props) {
  return (
    <textarea
      aria-label={useWidgetText().formula}
      rows={Math.min(MOST_LINES_SHOWN, source.split("\n").length)}
      spellcheck={false}
      autocapitalize="off"
      value={source}
      onInput={(event) => onEdit(event.currentTarget.value)}
    />
  );
}

/** Amounts only ever replace amounts, so the edited source has the same fields as the original. */
function NumberFields({ base, original, source, onEdit }: Props & { original: Fields }) {
  const text = useWidgetText();
  const [edited, setEdited] = useState(original);
  const fields = source === base ? original : edited;
  function change(changed: number, value: string): void {
    const next = { ...fields, numbers: fields.numbers.map((number, index) => (index === changed ? value : number)) };
    setEdited(next);
    onEdit(written(next));
  }
  return (
    <code>
      {fields.numbers.map((number, index) => (
        <Fragment key={index}>
          {fields.between[index]}
          <AmountField
            label={text.numberIn(index + 1, termAt(fields, index))}
            amount={number}
            onChange={(to) => change(index, to)}
          />
        </Fragment>
      ))}
      {fields.between.at(-1)}
    </code>
  );
}

/** Outside the shadow root a key seems to be pressed on no field at all, so the page would take it for a shortcut. */
function keepInside(event: KeyboardEvent): void {
  if (event.key.length === 1) event.stopPropagation();
}

export const KEYS_STAY_INSIDE = { onKeyDown: keepInside, onKeyPress: keepInside, onKeyUp: keepInside };

export function Editor(props: Props) {
  const { markup, fields, source, onReset } = props;
  const text = useWidgetText();
  const box = useRef<HTMLSpanElement>(null);
  function reset(): void {
    box.current?.querySelector<HTMLElement>("input, textarea")?.focus();
    onReset();
  }
  return (
    <span ref={box} class="pw-editor" {...KEYS_STAY_INSIDE}>
      {fields ? <NumberFields {...props} original={fields} /> : <FormulaField {...props} />}
      {source !== markup.source && (
        <button type="button" class="pw-button" onClick={reset}>
          {text.reset}
        </button>
      )}
    </span>
  );
}
