/** Makes what the engine said of a line fit the same line at another place, or in another text. */
import type { DiceError } from "../../wasm/api/error.ts";
import { reviveError, reviveNotice } from "../../wasm/api/fixes.ts";
import type { PlainDistribution, PlainNotice } from "../../wasm/api/plain.ts";
import { plainFormOf, reviveDistribution } from "../../wasm/api/revive.ts";
import type { Distribution, Notice, Result, Span } from "../../wasm/api/types.ts";

/** A line, and the whole text that it stands in. */
export interface Place extends Span {
  /** From the outline. Lines with the same key have the same answer. */
  key: string;
  /** The definitions that the key holds, into which a fix may point. */
  uses: Span[];
  source: string;
}

export interface LineAnswer {
  place: Place;
  results: Result[];
  errors: DiceError[];
  /** The budget that it had, if it shared that with no other line. */
  ownBudget?: number;
}

interface Move {
  from: Place;
  to: Place;
}

function moved<T extends { span: Span }>(item: T, { from, to }: Move): T {
  const { start, end } = item.span;
  const use = from.uses.findIndex((span) => span.start <= start && end <= span.end);
  const shift = (to.uses[use] ?? to).start - (from.uses[use] ?? from).start;
  return { ...item, span: { start: start + shift, end: end + shift } };
}

function movedNotices(notices: Notice[], move: Move): PlainNotice[] {
  return notices.map(({ code, message, option, edit }) => ({
    code,
    message,
    ...(option && { option }),
    edit: edit && moved(edit, move),
  }));
}

function movedPlain(distribution: Distribution, move: Move): PlainDistribution {
  const fields = distribution.fields?.map((field) => ({ ...field, marginal: movedPlain(field.marginal, move) }));
  const notices = movedNotices(distribution.notices, move);
  return { ...moved(plainFormOf(distribution), move), notices, ...(fields && { fields }) };
}

function movedDistribution(distribution: Distribution, move: Move): Distribution {
  return reviveDistribution(movedPlain(distribution, move), move.to.source);
}

function movedResult(result: Result, move: Move): Result {
  if (result.kind === "distribution") return movedDistribution(result, move);
  return {
    ...moved(result, move),
    notices: movedNotices(result.notices, move).map((notice) => reviveNotice(notice, move.to.source)),
    sides: result.sides.map((side) => movedDistribution(side, move)),
    margin: result.margin && movedDistribution(result.margin, move),
  };
}

function movedError({ kind, message, span, limit, hint, dialects, edits }: DiceError, move: Move): DiceError {
  const details = moved(
    { kind, message, span, ...(limit && { limit }), ...(hint && { hint }), ...(dialects && { dialects }) },
    move,
  );
  return reviveError({ ...details, edits: edits?.map((edit) => moved(edit, move)) }, move.to.source);
}

/** A contest has the notices of its sides. */
function hasFix({ notices }: Result): boolean {
  return notices.some(({ edit }) => edit);
}

/** A result that needs no change keeps its identity, so its views keep what they have worked out. No table is copied. */
export function relocate({ place: from, results, errors }: LineAnswer, place: Place): LineAnswer {
  const move = { from, to: place };
  return {
    place,
    results: results.map((result) =>
      place.start === from.start && !hasFix(result) ? result : movedResult(result, move),
    ),
    errors: errors.map((error) => movedError(error, move)),
  };
}
