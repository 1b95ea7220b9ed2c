/** The page's state as a URL fragment. Links are stored data: docs/page.md has the format and the rules for adding to it. */
import { DEFAULT_SETTINGS, MODES, MOST_DECIMALS } from "../views/settings.ts";
import { type Field, joinFields, splitFields } from "./link_fields.ts";
import { EMPTY_STATE, type PageState } from "./state.ts";

const VERSION = 1;

export type LinkProblem = "damaged" | "newer";

interface Codec {
  /** The field's value, or "" to leave it out. */
  write(state: PageState): string;
  /** The state with the field applied, or undefined if the value is not understood. */
  read(value: string, state: PageState): PageState | undefined;
}

function setting<K extends keyof PageState["settings"]>(name: K, choices: readonly PageState["settings"][K][]): Codec {
  const spelling = (choice: unknown): string => String(typeof choice === "boolean" ? Number(choice) : choice);
  return {
    write: ({ settings }) => (settings[name] === DEFAULT_SETTINGS[name] ? "" : spelling(settings[name])),
    read(value, state) {
      const choice = choices.find((candidate) => spelling(candidate) === value);
      return choice === undefined ? undefined : { ...state, settings: { ...state.settings, [name]: choice } };
    },
  };
}

/** "1x14" is the first result and the number 14. */
function writePair(result: number, value: number): string {
  return `${result + 1}x${value}`;
}

function readPair(text: string): [result: number, value: number] | undefined {
  const match = /^([1-9]\d{0,8})x(-?\d{1,16})$/.exec(text);
  return match ? [Number(match[1]) - 1, Number(match[2])] : undefined;
}

const CODECS: Record<string, Codec> = {
  text: {
    write: ({ source }) => source,
    // The editor has one kind of line end, and spans must count the same characters as it does.
    read: (value, state) => ({ ...state, source: value.replace(/\r\n?/g, "\n") }),
  },
  mode: setting("mode", MODES),
  log: setting("log", [false, true]),
  decimals: setting("decimals", [...Array(MOST_DECIMALS + 1).keys()]),
  fractions: setting("fractions", [false, true]),
  ordered: setting("ordered", [false, true]),
  lang: {
    write: ({ locale }) => locale ?? "",
    read: (value, state) => (value === "en" || value === "zh" ? { ...state, locale: value } : undefined),
  },
  tables: {
    write: ({ tables }) =>
      Object.entries(tables)
        .filter(([, table]) => table > 0)
        .map(([result, table]) => writePair(Number(result), table))
        .join(" "),
    read(value, state) {
      const pairs = value.split(" ").map(readPair);
      return pairs.every((pair) => pair !== undefined) ? { ...state, tables: Object.fromEntries(pairs) } : undefined;
    },
  },
  row: {
    write: ({ row }) => (row ? writePair(row.result, row.outcome) : ""),
    read(value, state) {
      const pair = readPair(value);
      return pair && { ...state, row: { result: pair[0], outcome: pair[1] } };
    },
  },
};

/** The fragment, without its "#". */
export function encodeLink(state: PageState): string {
  const fields = Object.entries(CODECS).map(([name, codec]): Field => [name, codec.write(state)]);
  return joinFields(
    ["v", String(VERSION)],
    fields.filter(([, value]) => value !== ""),
  );
}

/** Whatever can be recovered from a fragment, and what was wrong with it. Never throws. */
export function decodeLink(fragment: string): { state: PageState; problem: LinkProblem | null } {
  const { values, intact } = splitFields(fragment);
  let state = EMPTY_STATE;
  let understood = true;
  for (const [name, codec] of Object.entries(CODECS)) {
    const value = values.get(name);
    const next = value === undefined ? state : codec.read(value, state);
    understood &&= next !== undefined;
    state = next ?? state;
  }
  const version = Number(values.get("v"));
  if (version > VERSION || (intact && !understood)) return { state, problem: "newer" };
  const whole = version === VERSION && understood && (intact ?? values.has("text"));
  return { state, problem: whole ? null : "damaged" };
}
