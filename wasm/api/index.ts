/** The entry of the package. */
import { unpackBinary } from "./binary.ts";
import { checked } from "./engine.ts";
import { DiceError } from "./error.ts";
import type { Answer } from "./plain.ts";
import { restartingCore } from "./restarting.ts";
import { plainFormOf, revive, reviveContest } from "./revive.ts";
import type { Contest, Distribution, Evaluation, Options, Ways, WaysOptions } from "./types.ts";

export type * from "./types.ts";
export { DiceError };

export interface Dice {
  /** The result of every roll in the source. Throws the first DiceError. */
  evaluate(source: string, options?: Options): Evaluation;
  /** The same, but goes on past a bad line and lists the errors. */
  evaluateAll(source: string, options?: Options): Evaluation & { errors: DiceError[] };
  /** Sets two or more distributions that were already computed against each other. */
  contest(sides: Distribution[], options?: Pick<Options, "budget" | "locale">): Contest;
  /** One page of the combinations of faces with which a sum of dice makes `total`. */
  ways(source: string, total: number, options?: WaysOptions): Ways;
}

function valueOrThrow<T>(answer: Answer<T>): T {
  if (answer.error) throw new DiceError(answer.error);
  return answer.value;
}

/** Starts an engine. Every call on it is synchronous, and nothing that it returns needs freeing. */
export async function load(): Promise<Dice> {
  const engine = checked(await restartingCore(await WebAssembly.compile(await unpackBinary())));
  return {
    evaluate(source, options = {}) {
      const { results, errors, language } = engine.evaluate(source, options);
      if (errors[0]) throw new DiceError(errors[0]);
      return { results: results.map(revive), language };
    },
    evaluateAll(source, options = {}) {
      const { results, errors, language } = engine.evaluate(source, options);
      return { results: results.map(revive), errors: errors.map((details) => new DiceError(details)), language };
    },
    contest: (sides, options = {}) => reviveContest(valueOrThrow(engine.contest(sides.map(plainFormOf), options))),
    ways: (source, total, options = {}) => valueOrThrow(engine.ways(source, total, options)),
  };
}
