/** The builder's state while it draws cards. The text holds all of it, but for a first draw that is not yet written. */
import { useMemo, useState } from "preact/hooks";
import { named } from "../../../wasm/text/joint.ts";
import { PAGE_TEXT, usePageText } from "../text.ts";
import { type Cards, cardsOf, writeCards } from "./cards.ts";
import { isEmpty } from "./pools.ts";
import type { Targets } from "./targets.ts";
import { lineOf, type Writing } from "./use_building.ts";

/** A formula that was built in one language can be edited in the other. */
function drawIn({ typed }: Targets) {
  const [found] = Object.values(PAGE_TEXT).flatMap(({ cards: words }) => {
    const cards = typed && cardsOf(typed, words);
    return cards ? { cards, words, target: typed } : [];
  });
  return found;
}

/** Whether the builder shows cards. It follows what the cursor's line holds, until the reader chooses for that line. */
function useShown(source: string, line: number, holds: "cards" | "dice" | undefined) {
  const [last, setLast] = useState({ source, line, shown: holds === "cards" });
  const moved = last.source !== source || last.line !== line;
  const shown = moved && holds ? holds === "cards" : last.shown;
  if (moved) setLast({ source, line, shown });
  return [shown, (next: boolean) => setLast({ source, line, shown: next })] as const;
}

export function useDrawing({ source, outliner, onWrite }: Writing, read: Targets) {
  const text = usePageText().cards;
  const found = useMemo(() => drawIn(read), [read]);
  const hasDice = !read.formula.pools.every(isEmpty);
  const [shown, setShown] = useShown(source, lineOf(read.wholeLine), found ? "cards" : hasDice ? "dice" : undefined);
  // Dice and cards never share a line.
  const target = found?.target ?? (hasDice ? read.newLine : read.formula);

  function isFree(name: string): boolean {
    const probe = `deck{${name}:1}`;
    const { tokens } = outliner(probe, { start: 0, end: probe.length }, "notation");
    const isWord = tokens.some(({ kind, span }) => kind === "name" && probe.slice(span.start, span.end) === name);
    return isWord && !named(outliner(source, { start: 0, end: 0 }, "notation").definitions, name);
  }
  function firstDraw(): Cards {
    const name = isFree(text.first) ? text.first : `${text.kind}1`;
    return { size: 60, drawn: 7, kinds: [{ name, copies: 24, least: 2, most: Infinity }] };
  }
  return {
    setShown,
    drawing: shown && {
      cards: found?.cards ?? firstDraw(),
      target,
      formula: found?.target.text ?? "",
      isFree,
      onChange(cards: Cards): void {
        const head = target.before + writeCards(cards, found?.words ?? text);
        onWrite(head + target.after, head.length);
      },
    },
  };
}
