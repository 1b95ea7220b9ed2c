/** The two modules that the build makes from Emscripten's output; see wasm/toolchain/bundle.mjs. */

declare module "pipwise:glue" {
  export default function createModule(settings: {
    instantiateWasm(imports: WebAssembly.Imports, done: (instance: WebAssembly.Instance) => void): object;
  }): Promise<unknown>;
}

declare module "pipwise:binary" {
  /** The WebAssembly module, gzipped and then written in base 64. */
  const packed: string;
  export default packed;
}
