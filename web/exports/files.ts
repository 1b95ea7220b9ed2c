/** Turns exports into files without holding up the page. */
import { formOf } from "../../wasm/text/form.ts";
import type { ExportJob } from "../../wasm/text/job.ts";

/** Short enough for the page to draw and answer between two turns. */
const TURN_MS = 12;

/** Unlike a timer, a message is not slowed down in a tab that is out of sight. */
function pause(): Promise<unknown> {
  return new Promise((resolve) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = resolve;
    port2.postMessage(null);
  });
}

/** The pieces joined into one text for each turn of work. Throws once `signal` is aborted. */
export async function* inTurns(pieces: Iterable<string>, signal: AbortSignal): AsyncGenerator<string> {
  let [text, start] = ["", performance.now()];
  for (const piece of pieces) {
    text += piece;
    if (performance.now() - start < TURN_MS) continue;
    yield text;
    await pause();
    signal.throwIfAborted();
    [text, start] = ["", performance.now()];
  }
  yield text;
}

/** Named after a form, or else the first result. */
export function fileName(job: ExportJob, extension: string): string {
  return fileNamed(formOf(job)?.title ?? job.results[0]?.label, extension);
}

/** In characters that every file system takes. */
export function fileNamed(title: string | undefined, extension: string): string {
  const words = title?.match(/[\p{L}\p{N}+]+/gu) ?? [];
  return `${[...["pipwise", ...words].join("-")].slice(0, 60).join("")}.${extension}`;
}

export function save(file: Blob, name: string): void {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(file);
  link.download = name;
  link.click();
  // Nothing tells when the browser has read the file.
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}
