/**
 * The core's parser on the main thread. Colours, completions and the builder must follow each key at once, however busy
 * the worker is. It parses only the lines in focus, and computes nothing.
 */
import { checked, type Engine } from "../../wasm/api/engine.ts";
import type { FunctionHelp, Outline } from "../../wasm/api/outline.ts";
import { restartingCore } from "../../wasm/api/restarting.ts";
import type { Locale, Span } from "../../wasm/api/types.ts";
import { optionsFor, type Syntax } from "../../wasm/text/syntaxes.ts";

export interface Outliner {
  (source: string, focus: Span, syntax?: Syntax): Outline;
  functions(locale: Locale): FunctionHelp[];
}

const NOTHING: Outline = { language: "notation", lines: [], tokens: [], definitions: [] };

/** Neither this nor its outliner throws. Where the engine cannot run, the worker says so and the editor stays plain. */
export async function loadOutliner(binary: () => Promise<BufferSource>): Promise<Outliner> {
  const start = async (): Promise<Engine> => checked(await restartingCore(await WebAssembly.compile(await binary())));
  const core = await start().catch(() => undefined);
  function ask<T>(call: (core: Engine) => T, otherwise: T): T {
    try {
      return core ? call(core) : otherwise;
    } catch {
      return otherwise;
    }
  }
  return Object.assign(
    (source: string, focus: Span, syntax?: Syntax) =>
      ask((now) => now.outline(source, focus, optionsFor(syntax)), NOTHING),
    { functions: (locale: Locale) => ask((now) => now.functions({ locale }), []) },
  );
}
