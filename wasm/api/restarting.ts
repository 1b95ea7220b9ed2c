/** Replaces an instance that has broken off, whose memory cannot be trusted, or that has grown too large to keep. */
import { type Core, type Engine, instantiate, instantiateNow } from "./engine.ts";

const FAILURE = "The dice engine broke off, perhaps for lack of stack or memory. The next call will start it afresh.";

/** The core returns its errors as values, so whatever it throws means that it has to be replaced. */
export async function restartingCore(module: WebAssembly.Module): Promise<Engine> {
  let core: Core | undefined = await instantiate(module);
  let renewing = false;
  /** A browser may forbid its main thread to make an instance at once, so the old one serves until then. */
  async function renew(): Promise<void> {
    renewing = true;
    core = await instantiate(module).catch(() => core);
    renewing = false;
  }
  function guarded<T>(call: (core: Engine) => T): T {
    try {
      core ??= instantiateNow(module);
      const answer = call(core);
      if (!renewing && core.isBloated()) void renew();
      return answer;
    } catch (cause) {
      core = undefined;
      throw new Error(FAILURE, { cause });
    }
  }
  return {
    evaluate: (...given) => guarded((now) => now.evaluate(...given)),
    outline: (...given) => guarded((now) => now.outline(...given)),
    functions: (...given) => guarded((now) => now.functions(...given)),
    contest: (...given) => guarded((now) => now.contest(...given)),
    ways: (...given) => guarded((now) => now.ways(...given)),
    advise: (...given) => guarded((now) => now.advise(...given)),
    roll: (...given) => guarded((now) => now.roll(...given)),
  };
}
