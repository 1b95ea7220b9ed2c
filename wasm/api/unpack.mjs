const PAGE = 2 ** 16;

/**
 * Undoes wasm/toolchain/packing.mjs, which puts the sizes of the streams and of the module before the LZMA.
 * @param {WebAssembly.Instance} unpacker a new instance of the module in wasm/unpack
 * @param {Uint8Array} packed
 */
export function unpack(unpacker, packed) {
  const exports = /** @type {{ memory: WebAssembly.Memory, unpack(...numbers: number[]): void }} */ (unpacker.exports);
  const sizes = new DataView(packed.buffer, packed.byteOffset);
  const [streamsSize, moduleSize] = [sizes.getUint32(0, true), sizes.getUint32(4, true)];
  /** Each room ends in at least one spare 0. @param {number} size */
  const room = (size) => exports.memory.grow(Math.floor(size / PAGE) + 1) * PAGE;
  const [input, streams, module] = [room(packed.length), room(streamsSize), room(moduleSize)];
  const opcodes = room(2 * moduleSize);
  const memory = new Uint8Array(exports.memory.buffer);
  memory.set(packed.subarray(8), input);
  exports.unpack(input, streams, streamsSize, module, opcodes);
  return memory.slice(module, module + moduleSize);
}
