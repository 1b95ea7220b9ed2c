/** A dialect's roll in the notation, and the way to go on in that. */

import type { Answer } from "../../client/answer.ts";
import { clipped, LONGEST } from "../../views/clipped.ts";
import { usePageText } from "../text.ts";

/** The whole text in the notation. What was typed stays as comments, since it would now mean something else. */
export function translated({ source, results, slots }: Answer): string {
  const definitions = new Set<string>();
  const rolls = new Map(results.map((result) => [result.span.end, result]));
  let [text, done] = ["", 0];
  for (const { span } of slots) {
    const line = source.slice(span.start, span.end).trimEnd();
    const roll = rolls.get(span.start + line.length);
    const lines = roll?.translation?.split("\n") ?? [];
    const formula = lines.pop();
    for (const definition of lines) definitions.add(definition);
    const same = formula?.replaceAll(" ", "") === roll?.formula.replaceAll(" ", "");
    text += roll
      ? source.slice(done, roll.span.start) + formula + (same ? "" : `  # ${roll.formula}`)
      : `${source.slice(done, span.start)}# ${line}`;
    done = span.end;
  }
  return [...definitions, text + source.slice(done)].join("\n");
}

/** `onAdopt` is absent while some line is still to be answered. */
export function Translation({ notation, onAdopt }: { notation: string; onAdopt: (() => void) | undefined }) {
  const text = usePageText();
  return (
    <p class="alternatives translation">
      <span class="pw-muted">{text.inNotation}</span>
      <code>{clipped(notation, LONGEST.passage)}</code>
      <button type="button" class="pw-button" title={text.adoptMeaning} disabled={!onAdopt} onClick={onAdopt}>
        {text.adopt}
      </button>
    </p>
  );
}
