/** Where in the text the builder writes. It leaves alone every line that is more than its pools can say. */
import type { Token } from "../../../wasm/api/outline.ts";
import { lineAt } from "../../../wasm/text/lines.ts";
import type { Outliner } from "../../client/outliner.ts";
import { EMPTY_POOLS, type Pools, poolsOf } from "./pools.ts";

export interface Target {
  pools: Pools;
  /** The text on either side of the formula, with the line's name and comment. */
  before: string;
  after: string;
  named?: boolean;
}

/** The spans of its tokens count from its own start. */
export interface Formula {
  text: string;
  tokens: Token[];
}

export interface Targets {
  /** The formula of the cursor's line if the builder can hold that, else a new line. */
  formula: Target;
  /** The cursor's line, name and all. */
  wholeLine: Target;
  /** A new line after it. */
  newLine: Target;
  /** The formula of the cursor's line, whatever it is. */
  typed?: Pick<Target, "before" | "after"> & Formula;
}

const BLANK: Target = { pools: EMPTY_POOLS, before: "", after: "" };
/** Whatever is written takes the place of all the text. */
export const WHOLE_TEXT: Targets = { formula: BLANK, wholeLine: BLANK, newLine: BLANK };

export function targetsAt(source: string, cursor: number, outliner: Outliner): Targets {
  const { lines, tokens } = outliner(source, { start: cursor, end: cursor }, "notation");
  const [line] = lines;
  const { start, end } = line?.span ?? lineAt(source, cursor);
  const wholeLine = { pools: EMPTY_POOLS, before: source.slice(0, start), after: source.slice(end) };
  const newLine = { ...wholeLine, before: `${source.slice(0, end)}\n` };
  if (!line) return { formula: source.slice(start, end).trim() === "" ? wholeLine : newLine, wholeLine, newLine };

  const { start: from, end: to } = line.formula;
  const pools = from === to ? EMPTY_POOLS : poolsOf(line.sums);
  const named = source.slice(start, from).trim() !== "";
  const around = { before: source.slice(0, from), after: source.slice(to) };
  const formula = pools ? { pools, ...around, named } : newLine;
  const own = tokens
    .filter(({ span }) => span.start >= from && span.end <= to)
    .map((token) => ({ ...token, span: { start: token.span.start - from, end: token.span.end - from } }));
  return { formula, wholeLine, newLine, typed: { ...around, text: source.slice(from, to), tokens: own } };
}
