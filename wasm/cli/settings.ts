/** Checks the values of the options and fills in the defaults. */

import { DIALECTS, randomSeed } from "../api/options.ts";
import { readAddress } from "../text/address.ts";
import { type TextFormat, WRITERS } from "../text/formats.ts";
import { type ExportJob, ROWS } from "../text/job.ts";
import { readOutcome } from "../text/outcomes.ts";
import { namesOf } from "../text/sweeps.ts";
import type { Arguments, OptionName } from "./arguments.ts";
import { CommandError, type Messages } from "./messages.ts";

interface Kind<T> {
  /** Undefined for a bad value. */
  read(text: string): T | undefined;
  wanted(say: Messages): string;
}

function choice<const T extends string>(choices: readonly T[]): Kind<T> {
  return { read: (text) => choices.find((one) => one === text.toLowerCase()), wanted: (say) => say.oneOf(choices) };
}

function wholeNumber(least: number, most: number): Kind<number> {
  return {
    read: (text) => (/^\d+$/.test(text) && Number(text) >= least && Number(text) <= most ? Number(text) : undefined),
    wanted: (say) => say.wholeNumber(least, most),
  };
}

const ROW_COUNT: Kind<number> = {
  read: (text) => (text === "all" ? Infinity : wholeNumber(ROWS.least, Infinity).read(text)),
  wanted: (say) => say.rowCount(ROWS.least),
};

const AMOUNT: Kind<number> = {
  read: (text) => (/^\d+(\.\d+)?(e\d+)?$/i.test(text) ? Number(text) : undefined),
  wanted: (say) => say.amount,
};

const ROLL_COUNT: Kind<number> = {
  read(text) {
    const rolls = AMOUNT.read(text) ?? 0;
    return Number.isSafeInteger(rolls) && rolls > 0 ? rolls : undefined;
  },
  wanted: (say) => say.rollCount,
};

/** The East Asian code pages of Windows. Browsers know only the others, such as cp1252, by number. */
const CODE_PAGES = new Map([
  ["cp932", "shift_jis"],
  ["cp936", "gbk"],
  ["cp949", "euc-kr"],
  ["cp950", "big5"],
]);

const ENCODING: Kind<string> = {
  read(text) {
    try {
      return new TextDecoder(CODE_PAGES.get(text.toLowerCase()) ?? text).encoding;
    } catch {
      return undefined;
    }
  },
  wanted: (say) => say.encoding,
};

const PLAIN_FIGURES = ["mean", "yes", "no", "win", "tie", "loss"] as const;
const TOTAL_FIGURES = ["least", "most", "exactly"] as const;

const FIGURE: Kind<ExportJob["figure"]> = {
  read(text) {
    const [name = "", detail = ""] = text.split(/:(.*)/s);
    const [plain, kind] = [choice(PLAIN_FIGURES).read(text), choice(TOTAL_FIGURES).read(name)];
    if (plain) return () => ({ kind: plain });
    const outcome = readOutcome(detail);
    if (kind && outcome !== undefined) return () => ({ kind, outcome });
    if (name !== "name" || !detail) return undefined;
    return (sweep) => {
      const found = [...namesOf(sweep)].find(([, written]) => written === detail);
      return found && { kind: "name", outcome: found[0] };
    };
  },
  wanted: (say) => say.oneOf([...PLAIN_FIGURES, ...TOTAL_FIGURES.map((kind) => `${kind}:N`), "name:TEXT"]),
};

/** The same as a link's, which leaves these fields out. */
export const DEFAULTS = { decimals: 2, mode: "exactly" } as const;
export const LOCALE = choice(["en", "zh"]);

/** The values are read later, once the text says what they may be. */
function byName(option: string, given: string[]): Record<string, string> {
  return Object.fromEntries(
    given.map((text) => {
      const [name = "", value] = text.split(/[=＝](.*)/s).map((part) => part.trim());
      if (!name || value === undefined) throw new CommandError((say) => say.badValue(option, text, say.nameAndValue));
      return [name, value];
    }),
  );
}

export function settingsOf({ options, inputs, rolled }: Arguments) {
  if (inputs.length > 0 && options.has("site")) throw new CommandError((say) => say.linkWithInputs);
  function value<T>(name: OptionName, { read, wanted }: Kind<T>): T | undefined {
    const text = options.get(name);
    if (text === undefined) return undefined;
    const found = read(text);
    if (found === undefined) throw new CommandError((say) => say.badValue(`--${name}`, text, wanted(say)));
    return found;
  }
  const format = value("format", choice(["text", ...(Object.keys(WRITERS) as TextFormat[])])) ?? "text";
  const advises = options.has("advise") || rolled.length > 0;
  const seed = value("seed", wholeNumber(0, Number.MAX_SAFE_INTEGER));
  const method = value("method", choice(["auto", "exact", "estimate"]));
  const rolls = value("rolls", ROLL_COUNT);
  if (rolls && method === "exact") throw new CommandError((say) => say.rollsWithExact);
  const rollsOnce = options.has("roll") || (seed !== undefined && !method && !rolls);
  if (rollsOnce && (advises || rolls || options.has("figure") || (format !== "text" && format !== "json"))) {
    throw new CommandError((say) => say.rollAlone);
  }
  return {
    file: options.get("file"),
    encoding: value("encoding", ENCODING),
    language: value("language", choice(["auto", "notation", "anydice"])),
    dialect: value("dialect", choice(["pipwise", ...DIALECTS])),
    explodeDepth: value("explode-depth", wholeNumber(0, 1000)),
    budget: value("budget", AMOUNT),
    inputValues: byName("--input", inputs),
    rolled: advises ? byName("--rolled", rolled) : undefined,
    method: method ?? "auto",
    rolls,
    seed: seed ?? (rollsOnce ? randomSeed() : undefined),
    rollsOnce,
    format,
    locale: value("locale", LOCALE) ?? "en",
    decimals: value("decimals", wholeNumber(0, 10)) ?? DEFAULTS.decimals,
    fractions: options.has("fractions"),
    mode: value("mode", choice(["exactly", "least", "most"])) ?? DEFAULTS.mode,
    rows: value("rows", ROW_COUNT) ?? (format === "text" ? ROWS.printed : undefined),
    figure: value("figure", FIGURE),
    site: value("site", { read: readAddress, wanted: (say) => say.address }),
    decimalComma: options.has("decimal-comma"),
  } as const;
}

export type Settings = ReturnType<typeof settingsOf>;
