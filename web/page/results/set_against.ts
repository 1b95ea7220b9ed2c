/** The contest of two results that the reader sets against each other. */
import { DiceError } from "../../../wasm/api/error.ts";
import { plainFormOf } from "../../../wasm/api/revive.ts";
import type { Contest, Distribution, Options } from "../../../wasm/api/types.ts";
import type { Answer } from "../../client/answer.ts";
import type { EngineClient } from "../../client/engine_client.ts";
import { BUDGET } from "./budget.ts";

type Pair = [Distribution, Distribution];
type Text = Pick<Answer, "source" | "options">;

function equal(one: ArrayLike<number>, other: ArrayLike<number>): boolean {
  return one.length === other.length && Array.prototype.every.call(one, (value, at) => value === other[at]);
}

function hasSameCounts(one: Distribution, other: Distribution | undefined): boolean {
  if (!other || one.total !== other.total || !equal(one.outcomes, other.outcomes)) return false;
  return equal(plainFormOf(one).counts.limbs, plainFormOf(other).counts.limbs);
}

/** As if typed on a last line, where the engine sees the dice behind each table. Undefined unless that has these sides. */
async function asTyped(client: EngineClient, sides: Pair, { source, options }: Text, signal: AbortSignal) {
  const text = `${source}\n${sides.map(({ formula }) => `(${formula})`).join(" vs ")}`;
  const { lines } = await client.outline(text, undefined, options, signal);
  const [contest] = (await client.evaluate(text, { ...options, lines: [Math.max(lines.length - 1, 0)] }, signal))
    .results;
  if (contest?.kind !== "contest" || !sides.every((side, at) => hasSameCounts(side, contest.sides[at])))
    return undefined;
  const joined = (name: "label" | "formula"): string => sides.map((side) => side[name]).join(" vs ");
  const notices = sides.flatMap((side) => side.notices);
  return { ...contest, label: joined("label"), formula: joined("formula"), span: { start: 0, end: 0 }, sides, notices };
}

/** Undefined where the budget is too small, which the engine sees before it starts. */
async function fromTables(client: EngineClient, sides: Pair, options: Options, signal: AbortSignal) {
  try {
    return await client.contest(sides, options, signal);
  } catch (error) {
    if (error instanceof DiceError && error.limit === "work") return undefined;
    throw error;
  }
}

/** Two tables that are already there bound the work, so the budget grows until it is enough. */
export async function setAgainst(client: EngineClient, sides: Pair, text: Text, signal: AbortSignal): Promise<Contest> {
  const { options } = text;
  let contest = await fromTables(client, sides, options, signal);
  if (options.language === "notation" && !options.dialect) contest ??= await asTyped(client, sides, text, signal);
  for (let budget = BUDGET.initial * BUDGET.factor; !contest; budget *= BUDGET.factor) {
    contest = await fromTables(client, sides, { ...options, budget }, signal);
  }
  return contest;
}
