import type { Evaluation, Language, Locale } from "../../wasm/api/types.ts";
import type { ExportJob } from "../../wasm/text/job.ts";

/** What the page hands to the Share dialog. */
export interface Sharing {
  source: string;
  /** Undefined where the engine is left to recognise the language. */
  syntax: Language | undefined;
  /** The explosion cut-off, and whether it applies and is not the default. */
  explodeDepth: number;
  changedDepth: boolean;
  /** Null unless the reader chose a language. */
  chosenLocale: Locale | null;
  /** The link's fragment, without its "#". */
  fragment: string;
  /** Undefined until `source` has been answered. */
  answer: (Evaluation & { errors: unknown[] }) | undefined;
  figure: ExportJob["figure"];
}
