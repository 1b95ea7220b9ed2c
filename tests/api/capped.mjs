/** Runs the engine in a process of its own, which has little memory and is ended if it hangs. */
import { execFileSync } from "node:child_process";

const HUNG_MS = 180_000;
const PAGES_PER_MEGABYTE = 16;

/**
 * The value of `work(dice, input, memory)`, where `memory` is the engine's. Both `work` and `input` are copied, as text.
 */
export function runCapped(work, input = null, megabytes = 768) {
  const script = `
    const { instantiate } = WebAssembly;
    let memory;
    WebAssembly.instantiate = async (...given) => {
      const made = await instantiate(...given);
      memory = Object.values((made.instance ?? made).exports).find((each) => each instanceof WebAssembly.Memory);
      return made;
    };
    const dice = await (await import("${new URL("../../dist/index.js", import.meta.url)}")).load();
    const input = await (await import("node:stream/consumers")).json(process.stdin);
    console.log(JSON.stringify((${work})(dice, input, memory)));`;
  const caps = [`--wasm-max-mem-pages=${megabytes * PAGES_PER_MEGABYTE}`, "--max-old-space-size=256"];
  const options = { input: JSON.stringify(input), encoding: "utf8", timeout: HUNG_MS };
  return JSON.parse(
    execFileSync(process.execPath, [...caps, "--expose-gc", "--input-type=module", "-e", script], options),
  );
}
