/** What could finish the word that is being typed. */
import type { OutlineDefinition, Token } from "../../../wasm/api/outline.ts";
import type { Outliner } from "../../client/outliner.ts";
import type { PageText } from "../../locales/page_en.ts";

/** A search for the last word of a whole line would take quadratic time. */
const LONGEST_WORD = 64;

export interface Suggestion {
  label: string;
  detail?: string;
  /** What is written, if not the label. */
  apply?: string;
}

export interface Suggestions {
  /** How many characters before the cursor a suggestion replaces. */
  typed: number;
  options: Suggestion[];
}

/** Where the letters before the cursor start. Those of a die, such as `dF`, are no word. */
function wordStart(before: string, tokens: Token[]): number {
  const letters = /[\p{L}_]*$/u.exec(before.slice(-LONGEST_WORD))?.[0] ?? "";
  return Math.max(before.length - letters.length, tokens.findLast(({ kind }) => kind === "dice")?.span.end ?? 0);
}

function touchesDice(before: string, start: number, tokens: Token[]): boolean {
  const holdsStart = ({ kind, span }: Token): boolean =>
    (kind === "dice" || kind === "modifier") && span.start <= start && start <= span.end;
  return before.charAt(start - 1).trim() !== "" && tokens.some(holdsStart);
}

/** A use of the definition, with the names of its parameters for arguments. */
export function callOf({ name, parameters }: OutlineDefinition): string {
  return parameters.length > 0 ? `${name}(${parameters.join(", ")})` : name;
}

/** The names that this line has given so far, then the definitions. */
function namesIn(before: string, tokens: Token[], definitions: OutlineDefinition[]): Suggestion[] {
  const defined = definitions.map((definition) => {
    const { name, parameters } = definition;
    return parameters.length > 0 ? { label: callOf(definition), apply: `${name}(` } : { label: name };
  });
  const names = tokens.filter(({ kind }) => kind === "name").map(({ span }) => before.slice(span.start, span.end));
  const own = [...new Set(names)].filter((label) => !definitions.some(({ name }) => name === label));
  return [...own.map((label) => ({ label })), ...defined];
}

/** Each once, however many ways there are to call it. */
function functionsIn({ locale }: PageText, outliner: Outliner): Suggestion[] {
  return outliner
    .functions(locale)
    .filter(({ name }, at, all) => name !== all[at - 1]?.name)
    .map(({ name, meaning }) => ({ label: `${name}(`, detail: meaning }));
}

/**
 * `before` is the text up to the cursor, and `after` the rest. Unless the reader has `asked`, a Latin word needs two
 * letters, since one is most often the d of a die.
 */
export function suggest(before: string, asked: boolean, text: PageText, outliner: Outliner, after = ""): Suggestions {
  const { tokens } = outliner(before, { start: before.length, end: before.length }, "notation");
  const start = wordStart(before, tokens);
  const typed = before.slice(start).toLowerCase();
  const onDice = touchesDice(before, start, tokens);
  const inText = tokens.some(
    ({ kind, span }) => (kind === "comment" || kind === "quoted") && span.end === before.length,
  );
  if (inText || (!asked && typed.length < (onDice || /[^a-z]/.test(typed) ? 1 : 2))) return { typed: 0, options: [] };
  const words = Object.entries(onDice ? text.modifiers : text.words).map(([label, detail]) => ({ label, detail }));
  const { definitions } = outliner(before + after, { start: 0, end: 0 }, "notation");
  const options = (
    onDice ? words : [...namesIn(before, tokens, definitions), ...words, ...functionsIn(text, outliner)]
  ).filter(({ label }) => label.toLowerCase().startsWith(typed) && label.trimEnd().length > typed.length);
  return { typed: typed.length, options };
}
