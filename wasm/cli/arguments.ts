/**
 * Splits the command line into options and formulas. Node's `parseArgs` would take a formula such as -d6+1 for a run
 * of short options.
 */
import { CommandError } from "./messages.ts";

const SWITCHES = ["fractions", "decimal-comma", "advise", "roll", "help", "version"] as const;
const VALUED = [
  "file",
  "encoding",
  "language",
  "dialect",
  "explode-depth",
  "budget",
  "method",
  "rolls",
  "input",
  "rolled",
  "seed",
  "format",
  "locale",
  "decimals",
  "mode",
  "rows",
  "figure",
  "site",
] as const;

export const OPTION_NAMES = [...VALUED, ...SWITCHES];
export type OptionName = (typeof OPTION_NAMES)[number];

/** Two hyphens and a letter, or one hyphen and a lone letter. No formula that anyone would write starts so. */
const OPTION = /^--[a-z]|^-[a-z]$/i;

export interface Arguments {
  /** The last value of each; a switch has an empty one. */
  options: Map<OptionName, string>;
  /** Every value of --input, and of --rolled. */
  inputs: string[];
  rolled: string[];
  formulas: string[];
  /** In order. Reading goes on past them, so that a later --locale or --help is seen. */
  mistakes: CommandError[];
}

function unknownOption(typed: string): CommandError {
  const start = typed.replace(/^-+/, "").slice(0, 3).toLowerCase();
  const near = OPTION_NAMES.filter((name) => name.startsWith(start)).map((name) => `--${name}`);
  return new CommandError((say) => `${say.unknownOption(typed)} ${near[0] ? say.meant(near.join(", ")) : say.seeHelp}`);
}

export function splitArguments(args: string[]): Arguments {
  const found: Arguments = { options: new Map(), inputs: [], rolled: [], formulas: [], mistakes: [] };
  const rest = [...args];
  const refuse = (word: CommandError["word"]) => found.mistakes.push(new CommandError(word));
  for (let arg = rest.shift(); arg !== undefined; arg = rest.shift()) {
    if (arg === "--") return { ...found, formulas: [...found.formulas, ...rest] };
    if (!OPTION.test(arg)) {
      found.formulas.push(arg);
      continue;
    }
    const [typed = "", attached] = (arg === "-h" ? "--help" : arg).split(/=(.*)/s);
    const name = OPTION_NAMES.find((known) => `--${known}` === typed);
    if (!name) found.mistakes.push(unknownOption(typed));
    else if (SWITCHES.some((known) => known === name)) {
      if (attached === undefined) found.options.set(name, "");
      else refuse((say) => say.takesNoValue(typed));
    } else {
      const value = attached ?? (OPTION.test(rest[0] ?? "") ? undefined : rest.shift());
      if (!value) refuse((say) => say.needsValue(typed));
      else if (name === "file" && found.options.has(name)) refuse((say) => say.oneInput);
      else if (name === "input") found.inputs.push(value);
      else if (name === "rolled") found.rolled.push(value);
      else found.options.set(name, value);
    }
  }
  return found;
}
