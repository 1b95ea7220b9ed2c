/** What Undo and Redo bring back besides the text. */
import RULES from "pipwise-web:rules";
import type { Locale } from "../../../wasm/api/types.ts";
import type { Outliner } from "../../client/outliner.ts";
import { retranslated } from "../games/translation.ts";
import { PAGE_TEXT } from "../text.ts";
import { preferredLocale } from "./preferences.ts";
import type { PageState } from "./state.ts";

/** How the page stood at one step of the editor's history, which has the text. */
export interface Moment {
  state: Omit<PageState, "source">;
  /** Tells one text that was opened from the next. */
  opened: PageState;
  /** The language in force. */
  locale: Locale;
}

/** An example or a game's rule that was left as it came has its names translated. Any other text stays. */
export function inLanguage(source: string, from: Locale, to: Locale, outliner: Outliner): string {
  const example = PAGE_TEXT[from].examples.findIndex((one) => one.source === source);
  return PAGE_TEXT[to].examples[example]?.source ?? retranslated(RULES, source, to, outliner);
}

/** Whether the text means something else now, which is a step to undo even if no character changed. */
export function isStep(from: Moment, to: Moment): boolean {
  return from.opened !== to.opened || from.state.syntax !== to.state.syntax || from.state.cutoff !== to.state.cutoff;
}

/** Returning to a text that was left for another brings back everything, as Back does. */
export function stateAt(to: Moment, source: string, from: Moment, outliner: Outliner): PageState {
  const { syntax, cutoff } = to.state;
  const state = to.opened === from.opened ? { ...from.state, syntax, cutoff, source } : { ...to.state, source };
  const locale = state.locale ?? preferredLocale();
  // A game or an example goes with the language of its page. The reader's own text leaves that alone.
  const foreign = locale !== to.locale && inLanguage(source, to.locale, locale, outliner) !== source;
  return foreign ? { ...state, locale: to.locale } : state;
}
