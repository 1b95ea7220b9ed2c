/** Lets a reader change the formula, or only its numbers. */
import { Fragment } from "preact";
import { useMemo, useRef, useState } from "preact/hooks";
import type { Markup } from "./markup.ts";
import { fieldsOf } from "./numbers.ts";
import { useWidgetText } from "./text.ts";

const MOST_LINES_SHOWN = 12;
/** In characters. A longer text is edited as a whole, since thousands of fields would stall the page. */
const LONGEST_WITH_FIELDS = 2000;
const AMOUNT = /^\d+(\.\d+)?$/;

interface Props {
  markup: Markup;
  source: string;
  onEdit(source: string): void;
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

function NumberField({ label, value, onChange }: { label: string; value: string; onChange(value: string): void }) {
  // What is being typed while it is no amount. The formula keeps the last one.
  const [draft, setDraft] = useState<string | null>(null);
  function onInput(typed: string): void {
    setDraft(AMOUNT.test(typed) ? null : typed);
    if (AMOUNT.test(typed)) onChange(typed);
  }
  return (
    <input
      type="number"
      min={0}
      step="any"
      aria-label={label}
      aria-invalid={draft !== null}
      style={{ "--pw-digits": (draft ?? value).length }}
      value={draft ?? value}
      onInput={(event) => onInput(event.currentTarget.value)}
      onBlur={() => setDraft(null)}
    />
  );
}

/** Amounts only ever replace amounts, so the edited source has the same fields as the original. */
function NumberFields({ source, onEdit }: Props) {
  const text = useWidgetText();
  const { fields, rest } = useMemo(() => fieldsOf(source), [source]);
  function change(changed: number, value: string): void {
    onEdit(fields.map(({ before, number }, index) => before + (index === changed ? value : number)).join("") + rest);
  }
  return (
    <code>
      {fields.map(({ before, number, term }, index) => (
        <Fragment key={index}>
          {before}
          <NumberField label={text.numberIn(index + 1, term)} value={number} onChange={(to) => change(index, to)} />
        </Fragment>
      ))}
      {rest}
    </code>
  );
}

/** Outside the shadow root a key seems to be pressed on no field at all, so the page would take it for a shortcut. */
function keepInside(event: KeyboardEvent): void {
  if (event.key.length === 1) event.stopPropagation();
}

export function Editor(props: Props) {
  const { markup, source, onEdit } = props;
  const text = useWidgetText();
  const box = useRef<HTMLSpanElement>(null);
  function reset(): void {
    box.current?.querySelector<HTMLElement>("input, textarea")?.focus();
    onEdit(markup.source);
  }
  return (
    // biome-ignore lint/a11y/noStaticElementInteractions: the handlers only stop events that come from the fields
    <span ref={box} class="pw-editor" onKeyDown={keepInside} onKeyPress={keepInside} onKeyUp={keepInside}>
      {markup.edit === "numbers" && markup.source.length <= LONGEST_WITH_FIELDS ? (
        <NumberFields {...props} />
      ) : (
        <FormulaField {...props} />
      )}
      {source !== markup.source && (
        <button type="button" class="pw-button" onClick={reset}>
          {text.reset}
        </button>
      )}
    </span>
  );
}
