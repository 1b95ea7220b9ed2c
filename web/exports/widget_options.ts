/** The options by which a widget shows what the page does. */

import type { Result } from "../../wasm/api/types.ts";
import { spellOutcome } from "../../wasm/text/outcomes.ts";
import { entriesOf, isJoint } from "../../wasm/text/sweeps.ts";
import { type Answer, skippedIn } from "../client/answer.ts";
import { SPELLINGS, type StoredChoices, writeItem } from "../views/choices.ts";
import { DEFAULT_SETTINGS, MODES, type Settings } from "../views/settings.ts";
import type { Figure } from "../views/sweep/figure.ts";
import type { Sharing } from "./sharing.ts";
import type { Options } from "./snippets.ts";

export const WIDGET_VIEWS = ["table", "chart", "contest", "number", "definitions"] as const;
export const WIDGET_EDITS = [undefined, "numbers", "formula"] as const;

/** What a widget is to show: at first what the page does, and then what has been made of that in the preview. */
export interface Content extends Pick<Sharing, "source" | "contest" | "choices" | "settings"> {
  answer: Answer;
}

export interface WidgetChoices {
  view: (typeof WIDGET_VIEWS)[number];
  edit: (typeof WIDGET_EDITS)[number];
  /** What one number shows, unless that is its default. */
  figure: Figure | undefined;
}

/** The page shows a contest's margin until another table is chosen. A widget has to be told so. */
export function contentOf({ source, contest, choices, settings }: Sharing, answer: Answer): Content {
  const entries = [...entriesOf(answer.results), ...(contest ? [contest] : [])];
  const margins = entries.flatMap((entry, index) =>
    (entry.kind === "sweep" ? entry.type : entry.kind) === "contest" ? [[index, 0]] : [],
  );
  const tables = { ...Object.fromEntries(margins), ...choices.tables };
  return { source, answer, contest, settings, choices: { ...choices, tables } };
}

/** The result that one number would be about. Undefined where a widget would show a mistake instead. */
export function soleResult({ answer, contest, choices }: Content): Result | undefined {
  if (answer.errors.length > 0) return undefined;
  const [first, second] = answer.results;
  if (!contest && first && isJoint(first) && !choices.asks[0]?.bounds?.length) return undefined;
  return contest ?? (second || first?.sweep || !first?.total ? undefined : first);
}

function settingOptions(settings: Settings, names: (keyof Settings)[]): Options {
  const spelt = (value: Settings[keyof Settings]) => (typeof value === "boolean" ? Number(value) : value);
  const changed = names.filter((name) => settings[name] !== DEFAULT_SETTINGS[name]);
  return Object.fromEntries(changed.map((name) => [name, spelt(settings[name])]));
}

function numberOptions({ answer, contest, choices }: Content, figure: Figure | undefined): Options {
  const entries = entriesOf(answer.results);
  if (!contest && entries.some(isJoint)) return { ask: SPELLINGS.ask.write(choices.asks) };
  const mode = MODES.find((one) => one === figure?.kind);
  if (mode) return { mode, total: spellOutcome(figure?.outcome ?? 0) };
  return { figures: figure && SPELLINGS.figures.write({ [contest ? entries.length : 0]: figure }) };
}

function choiceOptions(choices: StoredChoices, view: WidgetChoices["view"]): Options {
  const tables = Object.entries(choices.tables).map(([result, table]) => writeItem(Number(result), [table]));
  return {
    tables: view === "table" && tables.join(" "),
    row: SPELLINGS.row.write(choices.row),
    figures: SPELLINGS.figures.write(choices.figures),
    cells: SPELLINGS.cells.write(choices.places),
    charted: SPELLINGS.charted.write(choices.charted),
    ask: SPELLINGS.ask.write(choices.asks),
  };
}

/** A widget spells the page's settings and choices as the link does. */
export function widgetOptions(content: Content, { view, edit, figure }: WidgetChoices, sharing: Sharing): Options {
  const { answer, contest, choices, settings } = content;
  const counted = {
    ...(view === "number" ? numberOptions(content, figure) : choiceOptions(choices, view)),
    contest: contest && SPELLINGS.contest.write(choices.contest),
  };
  // A line that fails only in the widget must not shift what the choices count.
  const mayShift =
    answer.language === "notation" &&
    answer.slots.length > 1 &&
    view !== "number" &&
    Object.values(counted).some(Boolean);
  const options = {
    view,
    ...settingOptions(settings, view === "number" ? [] : ["mode", "log", "ordered"]),
    ...counted,
    skip: mayShift && SPELLINGS.skip.write(choices.skipped ?? skippedIn(answer)),
    ...settingOptions(settings, ["decimals", "fractions"]),
    lang: sharing.locale,
    edit: view !== "definitions" && edit,
    syntax: sharing.syntax !== "auto" && sharing.syntax,
    cutoff: sharing.explodeDepth,
  };
  return Object.fromEntries(Object.entries(options).filter(([, value]) => value !== ""));
}
