/** Keeps the page's state and the address bar in step. */
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { numberEntry, readSnapshot, recoverEntry, writeAddress, writeDraft } from "./history_entry.ts";
import { decodeLink, type LinkProblem } from "./link.ts";
import { EMPTY_STATE, FRESH_CHOICES, type PageState } from "./state.ts";

/** Safari refuses more than 100 changes of history in 30 seconds. */
export const WRITE_INTERVAL_MS = 350;

interface Linked {
  state: PageState;
  /** The state as a link or an example gave it. Another object each time that one is opened. */
  opened: PageState;
  problem: LinkProblem | null;
  /** Until the reader changes something the address stays as it came, so a damaged link can still be repaired. */
  changed: boolean;
}

function readState(openingSource: () => string): Omit<Linked, "opened"> {
  const left = readSnapshot();
  if (left) return { state: left, problem: null, changed: true };
  const fragment = location.hash.slice(1);
  if (fragment) return { ...decodeLink(fragment), changed: false };
  return { state: { ...EMPTY_STATE, source: openingSource() }, problem: null, changed: false };
}

function readEntry(openingSource: () => string): Linked {
  const read = readState(openingSource);
  numberEntry();
  return { ...read, opened: read.state };
}

export type LinkedState = ReturnType<typeof useLinkedState>;

export function useLinkedState(openingSource: () => string) {
  const [linked, setLinked] = useState(() => {
    recoverEntry();
    return readEntry(openingSource);
  });
  const lastWrite = useRef(-Infinity);
  const { state, changed } = linked;

  useEffect(() => {
    const follow = (): void => setLinked(readEntry(openingSource));
    // Unlike "hashchange", this comes before a write that is due could land in the entry just reached.
    addEventListener("popstate", follow);
    return () => removeEventListener("popstate", follow);
  }, [openingSource]);

  useLayoutEffect(() => {
    if (!changed) return;
    writeDraft(state);
    const write = (): void => {
      lastWrite.current = performance.now();
      writeAddress("replaceState", state);
    };
    const timer = setTimeout(write, lastWrite.current + WRITE_INTERVAL_MS - performance.now());
    return () => clearTimeout(timer);
  }, [state, changed]);

  function change(update: (state: PageState) => Partial<PageState>): void {
    setLinked((now) => ({ ...now, state: { ...now.state, ...update(now.state) }, changed: true }));
  }

  return {
    state,
    opened: linked.opened,
    problem: linked.problem,
    dismissProblem: () => setLinked((now) => ({ ...now, problem: null })),
    change,
    /** Returns to a state that was reached from `opened`. */
    restore(earlier: PageState, opened: PageState): void {
      setLinked((now) => ({
        state: earlier,
        opened,
        problem: opened === now.opened ? now.problem : null,
        changed: true,
      }));
    },
    /** Starts on another text as a new entry in the browser's history, so that Back returns to this one. */
    open(source: string, syntax: PageState["syntax"] = "auto"): void {
      const next = { ...state, source, ...FRESH_CHOICES, syntax };
      if (changed) writeAddress("replaceState", state);
      if (source !== state.source || syntax !== state.syntax) writeAddress("pushState", next);
      setLinked({ state: next, opened: next, problem: null, changed: true });
    },
  };
}
