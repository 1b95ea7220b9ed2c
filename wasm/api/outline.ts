/** What an editor needs to know of a text. It is private to Pipwise; core/include/pipwise/outline.hpp describes it. */
import type { Input, Language, Span } from "./types.ts";

export interface Token {
  kind: "label" | "comment" | "quoted" | "dice" | "modifier" | "word" | "name" | "number";
  span: Span;
  /** A number in ASCII, however it was typed. */
  digits?: string;
}

export interface PlainSum {
  dice: { count: number; sides: number }[];
  bonus: number;
}

export interface OutlineLine {
  span: Span;
  formula: Span;
  /** All that the line's answer depends on, but for the options and the lines' places. If empty, keep no answer. */
  key: string;
  sums: PlainSum[];
  /** The places of the definitions that the key holds. The line's notices and errors may point into those. */
  uses: number[];
}

export interface OutlineDefinition {
  name: string;
  parameters: string[];
  /** Its place among all the lines. */
  line: number;
  /** For an input, and for a definition that is a plain number or a chance. */
  control?: Input;
  /** To set the control, put ` = ` and a number, or a choice in quotes, in the place of this. */
  setting?: Span;
}

/** A way to call a built-in function of the notation. */
export interface FunctionHelp {
  name: string;
  meaning: string;
  example: string;
}

export interface Outline {
  language: Language;
  lines: OutlineLine[];
  tokens: Token[];
  /** All of them, whatever the focus. */
  definitions: OutlineDefinition[];
}
