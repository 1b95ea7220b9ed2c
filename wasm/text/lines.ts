import type { Span } from "../api/types.ts";

/** The line that holds `offset`, without its line end. */
export function lineAt(source: string, offset: number): Span {
  const end = source.indexOf("\n", offset);
  return { start: source.slice(0, offset).lastIndexOf("\n") + 1, end: end < 0 ? source.length : end };
}
