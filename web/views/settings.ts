/** The reader's choices of how results are shown. */

export const MODES = ["exactly", "least", "most"] as const;
export type Mode = (typeof MODES)[number];

export const MOST_DECIMALS = 10;

export interface Settings {
  /** What charts plot. */
  mode: Mode;
  log: boolean;
  decimals: number;
  /** Chances and means as exact fractions. */
  fractions: boolean;
  /** Ways with every order of the dice listed. */
  ordered: boolean;
}

export const DEFAULT_SETTINGS: Settings = {
  mode: "exactly",
  log: false,
  decimals: 2,
  fractions: false,
  ordered: false,
};
