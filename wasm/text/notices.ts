import type { Notice, Result } from "../api/types.ts";

/** Leaves out the notice of a close answer whose bounds are known, since its figures already keep to those. */
export function needed(notices: Notice[], results: Result[]): Notice[] {
  const close = results.filter(({ accuracy }) => accuracy.kind === "close");
  const isBounded = close.length > 0 && close.every(({ accuracy }) => accuracy.meanError < Infinity);
  return notices.filter(({ code }) => code !== "rounded" || !isBounded);
}
