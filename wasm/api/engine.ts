/** The core behind plain values: what `load` wraps, and what a worker runs. */
import createModule from "pipwise:glue";
import { checkedSource, checkedTotal, checkOptions, randomSeed } from "./options.ts";
import type { FunctionHelp, Outline } from "./outline.ts";
import type { Answer, PlainContest, PlainEvaluation, PlainSide, PlainWays } from "./plain.ts";
import type { Advice, AdviceOptions, Options, RollOptions, Sample, Span, WaysOptions } from "./types.ts";

export interface Engine {
  evaluate(source: string, options: Options): PlainEvaluation;
  /** Without a `focus`, every line. With one, the lines that touch it, with their tokens and sums. */
  outline(source: string, focus: Span | undefined, options: Options): Outline;
  functions(options: Options): FunctionHelp[];
  contest(sides: PlainSide[], options: Options): Answer<PlainContest>;
  ways(source: string, total: number | bigint, options: WaysOptions): PlainWays;
  advise(source: string, options: AdviceOptions): Answer<Advice[]>;
  /**
   * An error only if the source has no result, or a roll itself fails. `listed` has the errors of the bad lines, and a
   * result for each sample, whose figures are of no use.
   */
  roll(source: string, options: RollOptions): Answer<Sample[]> & { listed: PlainEvaluation };
}

/** One instance of the core, with no check on its arguments. */
export interface Core extends Engine {
  /** Whether it holds so much memory that it should be replaced, since an instance never gives any back. */
  isBloated(): boolean;
}

/** In bytes. As much as the results of one call may take, so that only the largest calls cost a new instance. */
const MOST_KEPT_MEMORY = 256 * 2 ** 20;

function coreOf(bindings: unknown, { exports }: WebAssembly.Instance): Core {
  const memories = Object.values(exports).filter((each) => each instanceof WebAssembly.Memory);
  const isBloated = () => memories.some(({ buffer }) => buffer.byteLength > MOST_KEPT_MEMORY);
  return Object.assign(bindings as Engine, { isBloated });
}

export function instantiate(module: WebAssembly.Module): Promise<Core> {
  return new Promise((resolve, reject) => {
    createModule({
      instantiateWasm(imports, done) {
        WebAssembly.instantiate(module, imports)
          .then((instance) => {
            done(instance);
            resolve(coreOf(this, instance));
          })
          .catch(reject);
        return {};
      },
    });
  });
}

/** For a call that cannot wait. A browser may forbid this on its main thread. */
export function instantiateNow(module: WebAssembly.Module): Core {
  let core: Core | undefined;
  let cause: unknown;
  createModule({
    instantiateWasm(imports, done) {
      // The glue would turn an error into a rejection that nothing handles.
      try {
        const instance = new WebAssembly.Instance(module, imports);
        done(instance);
        core = coreOf(this, instance);
        return instance.exports;
      } catch (error) {
        cause = error;
        return {};
      }
    },
  });
  if (!core) throw cause;
  return core;
}

/** Only arguments of the right type and range reach `core`. */
export function checked(core: Engine): Engine {
  return {
    evaluate(source, options) {
      checkOptions(options);
      return core.evaluate(checkedSource(source), options);
    },
    outline(source, focus, options) {
      checkOptions(options);
      return core.outline(checkedSource(source), focus, options);
    },
    functions(options) {
      checkOptions(options);
      return core.functions(options);
    },
    contest(sides, options) {
      checkOptions(options);
      return core.contest(sides, options);
    },
    ways(source, total, options) {
      checkOptions(options);
      return core.ways(checkedSource(source), checkedTotal(total), options);
    },
    advise(source, options) {
      checkOptions(options);
      return core.advise(checkedSource(source), options);
    },
    roll(source, options) {
      checkOptions(options);
      return core.roll(checkedSource(source), { ...options, seed: options.seed ?? randomSeed() });
    },
  };
}
