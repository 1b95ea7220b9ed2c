/** Counted from 1. */
export function lineNumberAt(source: string, offset: number): number {
  return source.slice(0, offset).split("\n").length;
}
