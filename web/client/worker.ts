/** The worker's script: starts the engine from the bytes it is sent, then answers one request at a time. */
import { createEngine, type Engine } from "../../wasm/api/engine.ts";
import { transferables } from "../../wasm/api/plain.ts";
import type { Reply, Request } from "./messages.ts";

function reply(message: Reply, transfer: ArrayBuffer[] = []): void {
  self.postMessage(message, { transfer });
}

function answer(engine: Engine, request: Request): void {
  if (request.call === "ways") {
    reply({ status: "answered", answer: engine.ways(request.source, request.total, request.options) });
    return;
  }
  const evaluation = engine.evaluate(request.source, request.options);
  reply({ status: "answered", answer: evaluation }, transferables(evaluation.results));
}

// An exception in `answer` reaches the client as an error event. A rejected promise would not, hence "failed".
self.onmessage = ({ data: binary }: MessageEvent<ArrayBuffer>) => {
  createEngine(binary).then(
    (engine) => {
      self.onmessage = ({ data }: MessageEvent<Request>) => answer(engine, data);
      reply({ status: "ready" });
    },
    () => reply({ status: "failed" }),
  );
};
