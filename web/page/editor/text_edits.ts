/** Lines and differences of a source text. */
import { lineAt } from "../../../wasm/text/lines.ts";
import { difference } from "../../client/difference.ts";

/** Counted from 1. */
export function lineNumberAt(source: string, offset: number): number {
  return source.slice(0, offset).split("\n").length;
}

/** The most characters that are quoted on either side of a change. */
const CONTEXT = 24;

/** The lines of `after` in which it differs from `before`, cut short where they run on far from the change. */
export function changedLines(before: string, after: string): string {
  const { from, insert } = difference(before, after);
  const to = from + insert.length;
  const head = [...after.slice(lineAt(after, from).start, from)];
  const tail = [...after.slice(to, lineAt(after, to).end)];
  const start = head.length > CONTEXT ? ["…", ...head.slice(-CONTEXT)] : head;
  const end = tail.length > CONTEXT ? [...tail.slice(0, CONTEXT), "…"] : tail;
  return [...start, insert, ...end].join("").trim();
}
