/** The built engine, as the page has it on its main thread. */
import { bundle } from "../../web/bundle.mjs";
import { EngineClient } from "../../web/client/engine_client.ts";

const bundled = async (entry) =>
  import(`data:text/javascript,${encodeURIComponent(await bundle(entry, { format: "esm" }))}`);

export const { loadOutliner } = await bundled("web/client/outliner.ts");
export const binary = await (await bundled("wasm/api/binary.ts")).unpackBinary();
export const outliner = await loadOutliner(async () => binary);

export const outlineOf = (source) => outliner(source, { start: 0, end: source.length });

const serve = new Function("self", await bundle("web/client/worker.ts"));

/**
 * A client in front of the real worker script, which runs on this thread. `watch` is told each request, and
 * may hold it up with a promise.
 */
export function localClient(watch) {
  return new EngineClient(async () => {
    const thread = { terminate() {} };
    const scope = { postMessage: (data) => setImmediate(() => thread.onmessage?.({ data })) };
    thread.postMessage = async (data) => {
      await watch?.(data);
      scope.onmessage({ data });
    };
    serve(scope);
    scope.onmessage({ data: binary });
    return thread;
  });
}
