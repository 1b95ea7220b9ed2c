import type { Contest, Locale } from "../../wasm/api/types.ts";
import type { ExportJob } from "../../wasm/text/job.ts";
import type { Sweep } from "../../wasm/text/sweeps.ts";
import type { Syntax } from "../../wasm/text/syntaxes.ts";
import type { Answer } from "../client/answer.ts";
import type { Series } from "../views/chart/series.tsx";
import type { StoredChoices } from "../views/choices.ts";
import type { Settings } from "../views/settings.ts";
import type { Values } from "../widget/page_definitions.ts";

/** What the page hands to the Share dialog. */
export interface Sharing {
  source: string;
  /** A text in this syntax, with its inputs set to these values. */
  withValues(source: string, values: Values): string;
  /** As the reader chose it. */
  syntax: Syntax;
  locale: Locale;
  settings: Settings;
  choices: StoredChoices;
  dialect?: ExportJob["dialect"];
  /** The explosion cut-off, if one applies. */
  explodeDepth: number | undefined;
  /** The link's fragment, without its "#". */
  fragment: string;
  /** Undefined until `source` has been answered. */
  answer: Answer | undefined;
  /** Of the two results that the reader has set against each other. */
  contest: Contest | undefined;
  /** The rolls on the page's chart. */
  charted: Series[];
  figure: ExportJob["figure"];
  ask: NonNullable<ExportJob["ask"]>;
  /** The values of a sweep's names that the reader chose. */
  place(sweep: Sweep): number[];
}
