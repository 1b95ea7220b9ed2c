/** The entry of the package. */
import { unpackBinary } from "./binary.ts";
import { checked } from "./engine.ts";
import { DiceError } from "./error.ts";
import { reviveError } from "./fixes.ts";
import type { Outline } from "./outline.ts";
import { restartingCore } from "./restarting.ts";
import { plainSides, reviveContestOf, reviveEvaluation, valueOrThrow } from "./revive.ts";
import type {
  Advice,
  AdviceOptions,
  Contest,
  Distribution,
  Evaluation,
  Options,
  RollOptions,
  Sample,
  Ways,
  WaysOptions,
} from "./types.ts";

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
  ways(source: string, total: number | bigint, options?: WaysOptions): Ways;
  /** The options of the choice that opens one result, best first, for a player who has `rolled` so. */
  advise(source: string, options?: AdviceOptions): Advice[];
  /** One roll of each result, with every die on the way. Throws the first DiceError. */
  roll(source: string, options?: RollOptions): Sample[];
  /** @internal The same, but past a bad line. Each sample has a result, whose figures are of no use. */
  rollAll(source: string, options: RollOptions): Evaluation & { errors: DiceError[]; samples: Sample[] };
  /** @internal The lines and definitions of the source, with nothing computed. */
  outline(source: string, options: Options): Outline;
}

/** Starts an engine. Every call on it is synchronous, and nothing that it returns needs freeing. */
export async function load(): Promise<Dice> {
  const engine = checked(await restartingCore(await WebAssembly.compile(await unpackBinary())));
  return {
    evaluate(source, options = {}) {
      const plain = engine.evaluate(source, options);
      if (plain.errors[0]) throw reviveError(plain.errors[0], source);
      const { errors: _, ...evaluation } = reviveEvaluation(plain, source);
      return evaluation;
    },
    evaluateAll: (source, options = {}) => reviveEvaluation(engine.evaluate(source, options), source),
    contest: (sides, options = {}) => reviveContestOf(sides, engine.contest(plainSides(sides), options)),
    ways: (source, total, options = {}) => valueOrThrow(engine.ways(source, total, options), source),
    advise: (source, options = {}) => valueOrThrow(engine.advise(source, options), source),
    outline: (source, options) => engine.outline(source, undefined, options),
    roll(source, options = {}) {
      const answer = engine.roll(source, options);
      if (answer.listed.errors[0]) throw reviveError(answer.listed.errors[0], source);
      return valueOrThrow<Sample[]>(answer, source);
    },
    rollAll(source, options) {
      const { value: samples = [], error, listed } = engine.roll(source, options);
      if (error && listed.results.length > 0) Object.assign(listed, { results: [], errors: [...listed.errors, error] });
      return { ...reviveEvaluation(listed, source), samples };
    },
  };
}
