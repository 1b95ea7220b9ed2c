/** A text's controls hold nothing themselves, but rewrite the text, so links and Undo keep their values. */
import type { OutlineDefinition } from "../../../wasm/api/outline.ts";
import type { Input } from "../../../wasm/api/types.ts";
import { writeNumber } from "../../views/number_text.ts";

export function controlsOf(definitions: OutlineDefinition[]): Input[] {
  return definitions.flatMap(({ control, setting }) => (control && setting ? control : []));
}

/** The text with each control set to what `valueFor` gives for its index, if anything. */
export function withSettings(
  source: string,
  definitions: OutlineDefinition[],
  valueFor: (index: number) => number | string | undefined,
): string {
  const controls = definitions.flatMap(({ control, setting }) => (control && setting ? { control, setting } : []));
  const edits = controls.flatMap(({ control: { span, choices }, setting }, index) => {
    const value = valueFor(index);
    if (value === undefined) return [];
    const written = ` = ${choices ? `"${value}"` : typeof value === "string" ? value : writeNumber(value)}`;
    if (setting.end > 0) return { ...setting, written };
    // A dialect's placeholder is set on a line of its own.
    const line = `${source.endsWith("\n") ? "" : "\n"}${source.slice(span.start, span.end)}${written}`;
    return { start: source.length, end: source.length, written: line };
  });
  return edits
    .sort((a, b) => b.start - a.start)
    .reduce((text, { start, end, written }) => text.slice(0, start) + written + text.slice(end), source);
}
