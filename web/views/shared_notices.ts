import type { Notice, Result } from "../../wasm/api/types.ts";
import { worthSaying } from "./estimate.tsx";

/** A notice that more results than this have in common is shown once, and not with each. */
const MOST_REPEATS = 2;

/** These are drawn all at once. Any more stay with their results, which are drawn in batches. */
const MOST_SHARED = 12;

export interface SharedNotice {
  notice: Notice;
  /** Of the results that have it. */
  labels: string[];
}

/** By message. A sweep gathers its own notices, and one with a fix belongs to its line. */
export function sharedNotices(results: Result[]): Map<string, SharedNotice> {
  const found = new Map<string, SharedNotice>();
  for (const result of results) {
    const { label, notices, sweep } = result;
    for (const notice of worthSaying(notices, [result])) {
      if (sweep || notice.edit) continue;
      const shared = found.get(notice.message) ?? { notice, labels: [] };
      shared.labels.push(label);
      found.set(notice.message, shared);
    }
  }
  return new Map([...found].filter(([, { labels }]) => labels.length > MOST_REPEATS).slice(0, MOST_SHARED));
}
