/** What an answer has to say about places in its text. */
import type { Edit, Span } from "../../../wasm/api/types.ts";
import type { Report } from "../../client/engine_client.ts";
import type { ViewText } from "../../locales/views_en.ts";
import { editsOf } from "../../views/alternatives.tsx";
import type { Meanings } from "../../views/use_meanings.ts";

export interface Remark {
  kind: "mistake" | "doubt";
  span: Span;
  message: string;
  hint?: string | undefined;
  /** The words before the fixes. */
  lead: string;
  edits: Edit[];
  meanings: Meanings;
}

/** Every error, and every notice that has a fix. The results of a sweep repeat their notices, which count once. */
export function remarksOf({ errors, results }: Report, meanings: Meanings, text: ViewText): Remark[] {
  const mistakes = errors.map((error): Remark => {
    const { span, message, hint } = error;
    return { kind: "mistake", span, message, hint, lead: text.changeTo, edits: editsOf(error), meanings };
  });
  const doubts = new Map<number, Remark>();
  for (const { notices, span: formula } of results) {
    for (const notice of notices) {
      const { edit, message } = notice;
      // Of the lines that share a definition's notice, the first with an answer speaks for it.
      if (!edit || doubts.get(edit.span.start)?.edits.some((known) => meanings.has(known))) continue;
      // A fix that only inserts has no text of its own to mark.
      const span = edit.span.start < edit.span.end ? edit.span : formula;
      doubts.set(edit.span.start, { kind: "doubt", span, message, lead: text.didYouMean, edits: [edit], meanings });
    }
  }
  return [...mistakes, ...doubts.values()];
}
