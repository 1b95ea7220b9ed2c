/** What a reader may ask a text to be read as: a language or a dialect, under one choice. */
import { DIALECTS } from "../api/options.ts";
import type { Options } from "../api/types.ts";
import type { Field } from "./link_fields.ts";

export const SYNTAXES = ["auto", "notation", "anydice", ...DIALECTS] as const;
export type Syntax = (typeof SYNTAXES)[number];
/** What a text is in fact read as. */
export type SettledSyntax = Exclude<Syntax, "auto">;
type OtherDialect = (typeof DIALECTS)[number];

export function isDialect(syntax: string | undefined): syntax is OtherDialect {
  return DIALECTS.some((dialect) => dialect === syntax);
}

export function optionsFor(syntax: Syntax = "auto"): Pick<Options, "language" | "dialect"> {
  return isDialect(syntax) ? { language: "notation", dialect: syntax } : { language: syntax };
}

/** The fields that open a link. A dialect comes first, so that a link which is cut short never has the text without it. */
export function textFields(source: string, syntax: string | undefined): Field[] {
  const text: Field = ["text", source];
  return isDialect(syntax) ? [["syntax", syntax], text] : [text];
}
