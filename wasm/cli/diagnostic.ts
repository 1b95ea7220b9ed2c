/** A mistake in a formula, with carets under the part at fault. */
import type { DiceError } from "../api/error.ts";
import { oneLine } from "../text/escape.ts";
import type { Input } from "./input.ts";
import type { Messages } from "./messages.ts";
import { widthOf } from "./width.ts";

/** The most columns shown before the fault, of it, and after it. Carets under a line that wraps would be no use. */
const ROOM = { before: 36, marked: 24, after: 12 };
const WIDEST_LINE = 76;
const LINE_END = /[\n\u2028\u2029]/;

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

export function describeError(
  { message, hint, span, alternatives = [] }: DiceError,
  input: Input,
  say: Messages,
): string {
  const earlier = input.source.slice(0, span.start).split(LINE_END);
  const start = oneLine(earlier.at(-1) ?? "");
  const rest = oneLine(input.source.slice(span.start).split(LINE_END, 1)[0] ?? "");
  const length = span.end - span.start;
  const [before = "", marked = "", after = ""] = excerpt(start, rest.slice(0, length), rest.slice(length));
  const lines = [
    `${input.name(say)}:${earlier.length}:${[...start].length + 1}: ${message}`,
    `  ${before}${marked}${after}`,
    `  ${" ".repeat(widthOf(before))}${"^".repeat(Math.max(1, widthOf(marked)))}`,
    ...(hint ? [hint] : []),
    ...alternatives.map((source) => say.meant(source.split(LINE_END)[earlier.length - 1] ?? "")),
  ];
  return `${lines.map(oneLine).join("\n")}\n`;
}
