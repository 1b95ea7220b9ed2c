import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { useWholeNumbers } from "../whole_numbers.ts";
import { afterScroll, positionAt, ROW_HEIGHT, rowWindow, TOP, VISIBLE_ROWS } from "./row_window.ts";

/** A table of up to this many rows is drawn whole; a longer one scrolls in a box. */
export const MOST_ROWS_WHOLE = 26;

function rowAfterKey(row: number, rows: number, key: string): number | undefined {
  const steps: Record<string, number> = {
    ArrowDown: 1,
    ArrowUp: -1,
    PageDown: VISIBLE_ROWS,
    PageUp: -VISIBLE_ROWS,
    End: rows,
    Home: -rows,
  };
  const step = steps[key];
  return step === undefined ? undefined : Math.max(0, Math.min(rows - 1, row + step));
}

function useScrolling(rows: number) {
  const box = useWholeNumbers<HTMLDivElement>();
  const [position, setPosition] = useState(TOP);
  const scrolls = rows > MOST_ROWS_WHOLE;
  const top = position.slot + position.skipped;

  function scrollTo(row: number): void {
    const next = positionAt(row, rows);
    setPosition(next);
    // Setting this lays out the page at once. The extra pixel keeps a zoomed browser's rounding from landing in the slot
    // before.
    if (scrolls && box.current) box.current.scrollTop = next.slot && next.slot * ROW_HEIGHT + 1;
  }

  return {
    box,
    scrolls,
    top,
    drawn: scrolls ? rowWindow(position, rows) : { first: 0, end: rows, above: 0, below: 0 },
    onScroll: () => setPosition((previous) => afterScroll(previous, box.current?.scrollTop ?? 0, rows)),
    centre: (row: number) => scrollTo(row - Math.floor(VISIBLE_ROWS / 2)),
    reveal(row: number): void {
      if (row <= top) scrollTo(row);
      else if (row >= top + VISIBLE_ROWS) scrollTo(row - VISIBLE_ROWS + 1);
    },
  };
}

/** Scrolling and keyboard movement for a table whose rows have one `[data-row]` button each. It is one tab stop. */
export function useRows(rows: number, selectedRow: number | null) {
  const scrolling = useScrolling(rows);
  const { box, drawn, top } = scrolling;
  const [active, setActive] = useState(selectedRow ?? 0);
  const focusWanted = useRef(false);

  useLayoutEffect(() => scrolling.centre(selectedRow ?? 0), [rows]);
  useLayoutEffect(() => {
    if (focusWanted.current) box.current?.querySelector<HTMLElement>(`[data-row="${active}"]`)?.focus();
    focusWanted.current = false;
  });

  return {
    ...scrolling,
    tabStop: active >= drawn.first && active < drawn.end ? active : Math.min(top, rows - 1),
    setActive,
    onKeyDown(event: KeyboardEvent): void {
      const from = (event.target as HTMLElement).dataset.row;
      const row = from === undefined ? undefined : rowAfterKey(Number(from), rows, event.key);
      if (row === undefined) return;
      event.preventDefault();
      focusWanted.current = row !== Number(from);
      setActive(row);
      scrolling.reveal(row);
    },
  };
}
