/** A mistake in a formula, with carets under the part at fault. */
import type { DiceError } from "../api/error.ts";
import { firstPassing } from "../api/search.ts";
import type { Edit, Span } from "../api/types.ts";
import { changedLines } from "../text/change.ts";
import { oneLine } from "../text/escape.ts";
import type { Input } from "./input.ts";
import type { Messages } from "./messages.ts";
import { widthOf } from "./width.ts";

/** The most columns shown before the fault, of it, and after it. Carets under a line that wraps would be no use. */
const ROOM = { before: 36, marked: 24, after: 12 };
const WIDEST_LINE = 76;
const LINE_END = /[\n\u2028\u2029]|$/g;

/** As many of the first characters as fit, and an ellipsis for the others. */
function fitting(characters: string[], room: number): string[] {
  let width = 0;
  const end = characters.findIndex((character) => {
    width += widthOf(character);
    return width > room;
  });
  return end < 0 ? characters : [...characters.slice(0, end), "..."];
}

function excerpt(before: string, marked: string, after: string): string[] {
  const line = before + marked + after;
  if (line.length <= 4 * WIDEST_LINE && widthOf(line) <= WIDEST_LINE) return [before, marked, after];
  const shown = fitting([...marked], ROOM.marked).join("");
  return [
    fitting([...before].reverse(), ROOM.before)
      .reverse()
      .join(""),
    shown,
    shown === marked ? fitting([...after], ROOM.after).join("") : "",
  ];
}

/** Finds the line that holds an offset, and its number. A text may have thousands of mistakes, so it is read once. */
function lineFinder(source: string): (offset: number) => Span & { number: number } {
  const ends = Array.from(source.matchAll(LINE_END), ({ index }) => index);
  return (offset) => {
    const index = firstPassing(ends.length, (line) => (ends[line] ?? 0) >= offset);
    return { number: index + 1, start: (ends[index - 1] ?? -1) + 1, end: ends[index] ?? source.length };
  };
}

/** The lines that a fix changes, then its reading and its answer. */
export function describeFix(source: string, edit: Edit, answer: string | undefined, say: Messages): string[] {
  const [first = "", ...more] = changedLines(source, edit);
  const below = [...more, edit.reading && `(${edit.reading})`, answer && `-> ${answer}`];
  return [say.meant(first), ...below.flatMap((text) => (text ? `  ${text}` : []))];
}

export function describeErrors(
  errors: DiceError[],
  { source, name }: Input,
  answers: Map<Edit, string>,
  say: Messages,
): string[] {
  const lineAt = lineFinder(source);
  return errors.map(({ message, hint, span, edits = [] }) => {
    const line = lineAt(span.start);
    const start = oneLine(source.slice(line.start, span.start));
    const rest = oneLine(source.slice(span.start, line.end));
    const length = span.end - span.start;
    const [before = "", marked = "", after = ""] = excerpt(start, rest.slice(0, length), rest.slice(length));
    const lines = [
      `${name(say)}:${line.number}:${[...start].length + 1}: ${message}`,
      `  ${before}${marked}${after}`,
      `  ${" ".repeat(widthOf(before))}${"^".repeat(Math.max(1, widthOf(marked)))}`,
      ...(hint ? [hint] : []),
      ...edits.flatMap((edit) => describeFix(source, edit, answers.get(edit), say)),
    ];
    return `${lines.map(oneLine).join("\n")}\n`;
  });
}
