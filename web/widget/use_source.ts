/** A widget's text, as its reader has edited it or picked fixes for it. */
import { useState } from "preact/hooks";
import type { Markup } from "./markup.ts";
import { fixForPage } from "./page_definitions.ts";

interface Text {
  source: string;
  /** The text before any change of its numbers alone. */
  base: string;
  /** What it was before the fix that made it. */
  before?: Text;
}

export function useSource(markup: Markup) {
  const [changed, setChanged] = useState<Text>();
  const original = { source: markup.source, base: markup.source };
  const now: Text = changed ?? original;
  const { source, base, before } = now;
  function turnTo(text: Text): void {
    setChanged(text);
    if (markup.view === "definitions") fixForPage(markup.source, text.source);
  }
  return {
    source,
    base,
    touched: !!changed,
    onEdit: (typed: string) => setChanged({ source: typed, base }),
    onReset: () => setChanged(original),
    pick: (fixed: string) => turnTo({ source: fixed, base: fixed, before: now }),
    undoPick: before && (() => turnTo(before)),
  };
}
