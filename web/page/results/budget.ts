/** The work that the page allows a line. It is no part of the link, so only the reader can raise it. */
import { DEFAULT_BUDGET } from "../../../wasm/api/options.ts";
import type { Allowance } from "../../client/answer.ts";
import { numberText } from "../../views/figures.ts";

/** `most` is about two months of work, so nobody will ask for more. */
export const BUDGET = { initial: DEFAULT_BUDGET, factor: 10, most: 5e15 };

/** The next one to offer, and how many times the usual one it is. Undefined where there is none. */
export function largerThan({ id, budget }: Allowance): (Allowance & { times: string }) | undefined {
  const larger = budget * BUDGET.factor;
  return budget < BUDGET.most ? { id, budget: larger, times: numberText(larger / BUDGET.initial) } : undefined;
}
