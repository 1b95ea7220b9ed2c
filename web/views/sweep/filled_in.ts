/** The formula of one cell of a sweep, as it would be written alone: `3d6` for `for a in 1..8: (a)d6` where a is 3. */
import type { Token } from "../../../wasm/api/outline.ts";
import { folded } from "../../../wasm/text/joint.ts";

function isDice(token: Token | undefined): token is Token {
  return token?.kind === "dice" || token?.kind === "modifier";
}

/**
 * Writes the `values` over their names, and leaves out the `for`. `tokens` are those of `formula`. This only edits text:
 * the engine has to say whether the result is a roll, which it is not where `let` gives one of the names again.
 */
export function filledIn(formula: string, tokens: Token[], values: Record<string, number | string>): string {
  const known = new Map(Object.entries(values).map(([name, value]) => [folded(name), value]));
  const parts = tokens.filter(({ kind }) => kind !== "number");
  let [text, done] = ["", formula.search(/[:\uff1a]/) + 1];
  for (const [index, { kind, span }] of parts.entries()) {
    const value =
      kind === "name" && span.start >= done ? known.get(folded(formula.slice(span.start, span.end))) : undefined;
    if (value === undefined) continue;
    const [before, after] = [parts[index - 1], parts[index + 1]];
    const bracketed = formula[span.start - 1] === "(" && formula[span.end] === ")";
    const inDice =
      (isDice(before) && before.span.end === span.start - 1) || (isDice(after) && after.span.start === span.end + 1);
    const isCount = /^\d+$/.test(String(value));
    const brackets = Number(bracketed && inDice && isCount);
    text += formula.slice(done, span.start - brackets) + (!isCount && !bracketed ? `(${value})` : value);
    done = span.end + brackets;
  }
  return (text + formula.slice(done)).trim();
}
