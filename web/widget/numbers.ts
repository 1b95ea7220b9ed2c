/** Finds the numbers of a formula that a reader may change. What the formula means is decided by the engine alone. */

/**
 * Each choice before the last passes over text whose digits are not amounts. The full-width colon and the curly
 * quotes are escaped because embed.js must be ASCII, and the bundler leaves raw strings alone.
 */
const TOKEN = new RegExp(
  [
    // A line's name, which may hold brackets.
    String.raw`^(?![ \t]*for\s)(?:[^:\uff1a#"\u201c([{\n]|\([^()\n]*\))*[:\uff1a]`,
    // Comments, in either language, and quoted names.
    String.raw`#.*|\\[^\\]*\\|["\u201c][^"\u201d\n]*["\u201d]`,
    String.raw`(\d+(?:\.\d+)?)`,
  ].join("|"),
  "gim",
);

export interface Field {
  /** The text between the number before and this one. */
  before: string;
  number: string;
  /** The number with the characters that touch it, such as "3d6", by which to name the field. */
  term: string;
}

/** The source is each field's `before` and `number` in turn, and then `rest`. */
export function fieldsOf(source: string): { fields: Field[]; rest: string } {
  const fields: Field[] = [];
  let end = 0;
  for (const { index, 1: number } of source.matchAll(TOKEN)) {
    if (number === undefined) continue;
    const [head, tail] = [source.slice(Math.max(0, index - 12), index), source.slice(index, index + 12)];
    fields.push({ before: source.slice(end, index), number, term: `${head.match(/\S*$/)}${tail.match(/\S*/)}` });
    end = index + number.length;
  }
  return { fields, rest: source.slice(end) };
}
