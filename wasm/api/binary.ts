import packed from "pipwise:binary";

/**
 * The bytes of the WebAssembly module. They travel inside the script because `fetch` fails from `file://`,
 * and gzipped because base 64 of raw bytes compresses a third worse.
 */
export function unpackBinary(): Promise<ArrayBuffer> {
  const text = atob(packed);
  const bytes = new Uint8Array(text.length);
  for (let at = 0; at < text.length; at++) bytes[at] = text.charCodeAt(at);
  return new Response(new Blob([bytes]).stream().pipeThrough(new DecompressionStream("gzip"))).arrayBuffer();
}
