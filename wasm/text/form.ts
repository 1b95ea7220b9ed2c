/** What makes a text a form: its opening comments are the title and the note, and its inputs the fields. */
import type { Input } from "../api/types.ts";
import { named } from "./joint.ts";
import type { Sweep } from "./sweeps.ts";

export interface Caption {
  title: string;
  note: string;
}

interface Text {
  source: string;
  inputs?: Input[] | undefined;
}

export function captionOf(source: string): Caption | undefined {
  const comments = /^(?:#.*\r?\n)+/.exec(source)?.[0].split("\n") ?? [];
  const [title, ...note] = comments.map((line) => line.replace(/^#+/, "").trim());
  return title ? { title, note: note.join(" ").trim() } : undefined;
}

/** On the page a plain number has a control too, but only an `input` has a range, choices or a label. */
export function isField({ name, label, range, choices }: Input): boolean {
  return !!(range || choices) || label !== name;
}

/** Undefined unless the text is a form, whose readers see no code. */
export function formOf({ source, inputs }: Text): Caption | undefined {
  return inputs?.some(isField) ? captionOf(source) : undefined;
}

/** What readers see for a name: the label of the input that has it, or in a form the name as words. */
export function labelOf(name: string, text: Text): string {
  const label = named(text.inputs ?? [], name)?.label ?? name;
  return label === name && formOf(text) ? name.replaceAll("_", " ") : label;
}

/** In a form, a sweep goes by the labels of its names. */
export function inWords(sweep: Sweep, text: Text): Sweep {
  if (!formOf(text)) return sweep;
  const words = sweep.axes.map(({ name }) => labelOf(name, text));
  // They become keys, which must differ, and which JavaScript would reorder if they were numbers.
  if (new Set(words).size < words.length || words.some((word) => /^\d+$/.test(word))) return sweep;
  const renamed = <Value>(values: Record<string, Value> = {}) =>
    Object.fromEntries(Object.values(values).map((value, axis) => [words[axis], value]));
  return {
    ...sweep,
    axes: sweep.axes.map((axis, index) => ({ ...axis, name: words[index] ?? axis.name })),
    cells: sweep.cells.map((cell) => ({ ...cell, sweep: renamed(cell.sweep), sweepTexts: renamed(cell.sweepTexts) })),
  };
}
