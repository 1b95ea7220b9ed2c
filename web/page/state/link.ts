/** The page's state as a URL fragment. Links are stored data: docs/links.md has the format and the rules for adding to it. */

import { type Field, joinFields, splitFields } from "../../../wasm/text/link_fields.ts";
import { SYNTAXES, textFields } from "../../../wasm/text/syntaxes.ts";
import { SPELLINGS, type Spelling } from "../../views/choices.ts";
import { DEFAULT_SETTINGS, MODES, MOST_DECIMALS } from "../../views/settings.ts";
import { CUTOFF, EMPTY_STATE, type PageState } from "./state.ts";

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

function choice<K extends keyof PageState>(name: K, { write, read }: Spelling<PageState[K]>): Codec {
  return {
    write: (state) => write(state[name]),
    read(value, state) {
      const chosen = read(value);
      return chosen === undefined ? undefined : { ...state, [name]: chosen };
    },
  };
}

/** The editor has one kind of line end, and spans must count the same characters as it does. */
const readSource: Codec["read"] = (value, state) => ({ ...state, source: value.replace(/\r\n?/g, "\n") });

const CODECS: Record<string, Codec> = {
  text: { write: ({ source }) => source, read: readSource },
  syntax: {
    write: ({ syntax }) => (syntax === "auto" ? "" : syntax),
    read(value, state) {
      const syntax = SYNTAXES.find((name) => name === value);
      return syntax && { ...state, syntax };
    },
  },
  // Stored links have a dialect's text here.
  rolls: { write: () => "", read: readSource },
  cutoff: {
    write: ({ cutoff }) => String(cutoff ?? ""),
    read: (value, state) =>
      /^\d+$/.test(value) && Number(value) <= CUTOFF.most ? { ...state, cutoff: Number(value) } : undefined,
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
  contest: choice("contest", SPELLINGS.contest),
  tables: choice("tables", SPELLINGS.tables),
  figures: choice("figures", SPELLINGS.figures),
  cells: choice("places", SPELLINGS.cells),
  charted: choice("charted", SPELLINGS.charted),
  ask: choice("asks", SPELLINGS.ask),
  row: choice("row", SPELLINGS.row),
  skip: choice("skipped", SPELLINGS.skip),
};

/** The fragment, without its "#". */
export function encodeLink(state: PageState): string {
  const fields = Object.entries(CODECS).map(([name, codec]): Field => [name, codec.write(state)]);
  const ordered = new Map([...textFields(state.source, state.syntax), ...fields]);
  return joinFields(
    ["v", String(VERSION)],
    [...ordered].filter(([, value]) => value !== ""),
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
  const whole = version === VERSION && understood && (intact ?? (values.has("text") || values.has("rolls")));
  return { state, problem: whole ? null : "damaged" };
}
