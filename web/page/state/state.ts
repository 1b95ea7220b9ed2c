import type { Locale } from "../../../wasm/api/types.ts";
import type { Syntax } from "../../../wasm/text/syntaxes.ts";
import { NO_CHOICES, type StoredChoices } from "../../views/choices.ts";
import { DEFAULT_SETTINGS, type Settings } from "../../views/settings.ts";

/** The house rule for the most extra rolls of one exploding die. It has `initial` when it is turned on. */
export const CUTOFF = { initial: 10, most: 1000 };

/** Everything that a link restores. */
export interface PageState extends StoredChoices {
  source: string;
  /** The language or dialect that the reader chose for `source`. */
  syntax: Syntax;
  /** Null while explosions have no end. */
  cutoff: number | null;
  settings: Settings;
  /** Null until the reader chooses, so that a shared link follows each reader's own language. */
  locale: Locale | null;
}

/** The choices that belong to one text, and so do not carry over to an example. */
export const FRESH_CHOICES = { syntax: "auto", cutoff: null, skipped: null, ...NO_CHOICES } as const;

export const EMPTY_STATE: PageState = { source: "", settings: DEFAULT_SETTINGS, locale: null, ...FRESH_CHOICES };
