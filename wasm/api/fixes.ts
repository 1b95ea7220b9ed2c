/**
 * Gives notices and errors their alternatives. Each is a whole source, and a long text may have thousands, so only the
 * edit is kept, and the text is made when it is read.
 */
import { DiceError } from "./error.ts";
import type { PlainError, PlainNotice } from "./plain.ts";
import type { Edit, Notice } from "./types.ts";

export function edited(source: string, { span, replacement }: Edit): string {
  return source.slice(0, span.start) + replacement + source.slice(span.end);
}

/** To callers it is a field like any other: it is listed and copied, and can be set. */
function defineOnDemand(object: object, name: string, make: () => unknown): void {
  Object.defineProperty(object, name, {
    enumerable: true,
    configurable: true,
    get: make,
    set: (value) => Object.defineProperty(object, name, { value, writable: true }),
  });
}

export function reviveNotice({ code, message, option, edit }: PlainNotice, source: string): Notice {
  const notice = { code, message, ...(option && { option }) };
  if (!edit) return notice;
  defineOnDemand(notice, "alternative", () => edited(source, edit));
  return Object.defineProperty(notice, "edit", { value: edit });
}

export function reviveError({ edits, ...details }: PlainError, source: string): DiceError {
  const error = new DiceError(details);
  if (!edits) return error;
  defineOnDemand(error, "alternatives", () => edits.map((edit) => edited(source, edit)));
  return Object.defineProperty(error, "edits", { value: edits });
}
