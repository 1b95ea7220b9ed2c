/** The core behind plain values: what `load` wraps, and what a worker runs. */
import createModule from "pipwise:glue";
import { checkedSource, checkOptions } from "./options.ts";
import type { Answer, PlainContest, PlainEvaluation, PlainSide, PlainWays } from "./plain.ts";
import type { Language, Options, Span, WaysOptions } from "./types.ts";

export interface Engine {
  evaluate(source: string, options: Options): PlainEvaluation;
  /** The language, and the whole span of each line of notation that holds a roll. Lines do not depend on one another. */
  outline(source: string, options: Options): { language: Language; lines: Span[] };
  contest(sides: PlainSide[], options: Options): Answer<PlainContest>;
  ways(source: string, total: number, options: WaysOptions): PlainWays;
}

/** The core with no check on its arguments. */
export function instantiate(module: WebAssembly.Module): Promise<Engine> {
  return new Promise((resolve, reject) => {
    createModule({
      instantiateWasm(imports, done) {
        WebAssembly.instantiate(module, imports).then(done).catch(reject);
        return {};
      },
    }).then((bindings) => resolve(bindings as Engine), reject);
  });
}

/** Only arguments of the right type and range reach `core`. */
export function checked(core: Engine): Engine {
  return {
    evaluate(source, options) {
      checkOptions(options);
      return core.evaluate(checkedSource(source), options);
    },
    outline(source, options) {
      checkOptions(options);
      return core.outline(checkedSource(source), options);
    },
    contest(sides, options) {
      checkOptions(options);
      return core.contest(sides, options);
    },
    ways(source, total, options) {
      checkOptions(options);
      if (!Number.isSafeInteger(total)) throw new RangeError(`The total must be a whole number, not ${total}`);
      return core.ways(checkedSource(source), total, options);
    },
  };
}
