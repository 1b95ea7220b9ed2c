/** Packs the engine for wasm/api/unpack.mjs. */
import { execFileSync } from "node:child_process";
import { splitStreams } from "./streams.mjs";

const FIRST_SECTION = 8;
const CODE_SECTION = 10;
const PHRASES = 100;

/**
 * Each section of a module is its id, its size and its contents. That of code is a count, and then each function after
 * its size.
 * @param {Buffer} module
 */
function aroundFunctions(module) {
  let at = FIRST_SECTION;
  /** In groups of seven bits. */
  const number = () => {
    let value = 0;
    for (let scale = 1, byte = 128; byte > 127; scale *= 128) {
      byte = module.readUInt8(at++);
      value += (byte & 127) * scale;
    }
    return value;
  };
  const sized = () => {
    const size = number();
    at += size;
    return module.subarray(at - size, at);
  };
  while (module[at++] !== CODE_SECTION) sized();
  number();
  const count = number();
  const head = module.subarray(0, at);
  const bodies = Array.from({ length: count }, sized);
  return { head, bodies, tail: module.subarray(at) };
}

/**
 * @param {Buffer} module
 * @param {string} xz the program
 * @param {boolean} quick whether time matters more than size
 */
export function pack(module, xz, quick) {
  const settings = ["--format=raw", `--lzma1=preset=${quick ? 0 : "9e"},dict=2MiB,lc=2,pb=0`];
  const input = splitStreams(aroundFunctions(module), quick ? 0 : PHRASES);
  const sizes = Uint32Array.of(input.length, module.length);
  const packed = execFileSync(xz, ["--stdout", ...settings], { input, maxBuffer: input.length });
  return Buffer.concat([new Uint8Array(sizes.buffer), packed]);
}
