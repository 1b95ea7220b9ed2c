/** Outlives a trap or an overflow of the stack, after which an instance's memory cannot be trusted. */
import createModule from "pipwise:glue";
import { type Engine, instantiate } from "./engine.ts";

const FAILURE = "The dice engine broke off, perhaps for lack of stack or memory. The next call will start it afresh.";

/** A new instance at once, since calls are synchronous. The glue binds its functions to its own settings object. */
function instantiateNow(module: WebAssembly.Module): Engine {
  let bindings: unknown;
  createModule({
    instantiateWasm(imports, done) {
      bindings = this;
      const instance = new WebAssembly.Instance(module, imports);
      done(instance);
      return instance.exports;
    },
    // The call that needs the instance meets the same failure.
  }).catch(() => undefined);
  return bindings as Engine;
}

/** The core returns its errors as values, so whatever it throws means that it has to be replaced. */
export async function restartingCore(module: WebAssembly.Module): Promise<Engine> {
  let core: Engine | undefined = await instantiate(module);
  function guarded<T>(call: (core: Engine) => T): T {
    try {
      core ??= instantiateNow(module);
      return call(core);
    } catch (cause) {
      // The glue of later Emscripten releases binds only after a tick, so a core that has no functions yet is kept.
      if (core?.evaluate) core = undefined;
      throw new Error(FAILURE, { cause });
    }
  }
  return {
    evaluate: (...given) => guarded((now) => now.evaluate(...given)),
    outline: (...given) => guarded((now) => now.outline(...given)),
    contest: (...given) => guarded((now) => now.contest(...given)),
    ways: (...given) => guarded((now) => now.ways(...given)),
  };
}
