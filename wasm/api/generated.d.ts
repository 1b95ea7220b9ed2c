/** The modules that the build makes from Emscripten's output; see wasm/toolchain/bundle.mjs. */

declare module "pipwise:glue" {
  /** Starts an instance. Once `done` and this have both returned, `settings` holds the core's functions. */
  export default function createModule(settings: {
    instantiateWasm(imports: WebAssembly.Imports, done: (instance: WebAssembly.Instance) => void): object;
  }): void;
  /** Gives the default export. It refers to nothing outside itself, so it can be turned into text for a worker. */
  export function loadGlue(): typeof createModule;
}

declare module "pipwise:binary" {
  /** The WebAssembly module, packed by wasm/toolchain/packing.mjs and then written in base 64. */
  const packed: string;
  export default packed;
}

declare module "pipwise:unpacker" {
  /** The module built from wasm/unpack, in base 64. */
  const unpacker: string;
  export default unpacker;
}
