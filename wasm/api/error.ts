import type { Dialect, Edit, Span } from "./types.ts";

export interface DiceErrorDetails {
  kind: "syntax" | "value" | "ambiguous" | "limit";
  message: string;
  span: Span;
  limit?: string;
  hint?: string;
  alternatives?: string[];
  dialects?: Dialect[];
}

/** A mistake in a source text, or a request that is too large. */
export class DiceError extends Error {
  override readonly name = "DiceError";
  readonly kind: DiceErrorDetails["kind"];
  /** The part of the source that is at fault. */
  readonly span: Span;
  /** Which limit was passed, where `kind` is "limit". */
  declare readonly limit?: string;
  /** What to try instead. */
  declare readonly hint?: string;
  /** Whole source texts that would be accepted. */
  declare readonly alternatives?: string[];
  /** The tools whose command the line is: each is a `dialect` to offer. */
  declare readonly dialects?: Dialect[];
  /** @internal The changes that make `alternatives`, one each. */
  declare readonly edits?: Edit[];

  constructor({ message, kind, span, ...optional }: DiceErrorDetails) {
    super(message);
    this.kind = kind;
    this.span = span;
    Object.assign(this, optional);
  }
}
