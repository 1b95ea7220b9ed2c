/** The spelling of a link: named text fields and a checksum, in characters that no markup gives a meaning to. */

export type Field = [name: string, value: string];

const utf8 = new TextEncoder();

function escaped(value: string): string {
  const bytes = (text: string): string =>
    Array.from(utf8.encode(text), (byte) => `%${byte.toString(16).toUpperCase().padStart(2, "0")}`).join("");
  // A final space stays escaped: a link that ends in "+" would lose it as punctuation.
  return value.replace(/[^A-Za-z0-9]+/g, bytes).replace(/%20(?!$)/g, "+");
}

/** FNV-1a of the unescaped fields, so that a program which only escapes them differently does no damage. */
function checksum(fields: Field[]): string {
  let hash = 0x811c9dc5;
  for (const byte of utf8.encode(fields.map(([name, value]) => `${name}=${value}`).join("&"))) {
    hash = Math.imul(hash ^ byte, 0x01000193);
  }
  return (hash >>> 0).toString(36);
}

/** The checksum comes second, where it outlives the loss of the link's end. */
export function joinFields(version: Field, fields: Field[]): string {
  const check: Field = ["check", checksum([version, ...fields])];
  return [version, check, ...fields].map(([name, value]) => `${name}=${escaped(value)}`).join("&");
}

interface Fields {
  values: Map<string, string>;
  /** Undefined if the link has no checksum, as one written by hand or by a template may not. */
  intact: boolean | undefined;
}

function parse(fragment: string): Fields {
  const fields = [...new URLSearchParams(fragment)];
  const values = new Map(fields);
  const check = values.get("check");
  return {
    values,
    intact: check === undefined ? undefined : check === checksum(fields.filter(([name]) => name !== "check")),
  };
}

/** Never throws. It undoes HTML's escaping of "&", and drops punctuation that a sentence left on the end. */
export function splitFields(fragment: string): Fields {
  const unescaped = fragment.replace(/&(amp;)+/g, "&");
  const fields = parse(unescaped);
  if (fields.intact !== false) return fields;
  const trimmed = parse(unescaped.replace(/[^A-Za-z0-9]{1,8}$/, ""));
  if (trimmed.intact) return trimmed;
  // Half of an escape, or of a character's bytes, would turn into stray text.
  const cut = parse(unescaped.replace(/%[0-9A-F]?$/i, ""));
  for (const [name, value] of cut.values) cut.values.set(name, value.replace(/\uFFFD$/, ""));
  return { values: cut.values, intact: false };
}
