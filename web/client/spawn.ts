import script from "pipwise-web:worker";
import { unpackBinary } from "../../wasm/api/binary.ts";

let binary: Promise<ArrayBuffer> | undefined;
let address: string | undefined;

/** Starts a worker. It is made from a Blob, the only kind that runs from `file://` and across origins. */
export async function spawnWorker(): Promise<Worker> {
  binary ??= unpackBinary();
  address ??= URL.createObjectURL(new Blob([script], { type: "text/javascript" }));
  const bytes = await binary;
  const worker = new Worker(address);
  worker.postMessage(bytes);
  return worker;
}
