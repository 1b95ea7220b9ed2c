import type { Locale } from "../../wasm/api/types.ts";
import { DEFAULT_SETTINGS, type Settings } from "../views/settings.ts";

/** Everything that a link restores. Results are counted from 0 in source order, leaving out lines with errors. */
export interface PageState {
  source: string;
  settings: Settings;
  /** Null until the reader chooses, so that a shared link follows each reader's own language. */
  locale: Locale | null;
  /** The row whose details are open. */
  row: { result: number; outcome: number } | null;
  /** For each contest that does not show its margin's table, the side shown, counted from 1. */
  tables: Record<number, number>;
}

export const EMPTY_STATE: PageState = { source: "", settings: DEFAULT_SETTINGS, locale: null, row: null, tables: {} };
