/** Keeps the page's state and the address bar in step. */
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { decodeLink, encodeLink, type LinkProblem } from "./link.ts";
import { EMPTY_STATE, FRESH_CHOICES, type PageState } from "./state.ts";

/** Safari refuses more than 100 changes of history in 30 seconds. */
export const WRITE_INTERVAL_MS = 350;

interface Linked {
  state: PageState;
  problem: LinkProblem | null;
  /** Until the reader changes something the address stays as it came, so a damaged link can still be repaired. */
  changed: boolean;
}

function readAddress(openingSource: () => string): Linked {
  const fragment = location.hash.slice(1);
  if (fragment) return { ...decodeLink(fragment), changed: false };
  return { state: { ...EMPTY_STATE, source: openingSource() }, problem: null, changed: false };
}

export function linkTo(state: PageState): string {
  return `${location.href.split("#")[0]}#${encodeLink(state)}`;
}

function writeAddress(method: "replaceState" | "pushState", state: PageState): void {
  try {
    history[method](null, "", linkTo(state));
  } catch {
    // Sandboxed frames may refuse, and so may an overlong address. The page works on, and so does "Copy link".
  }
}

export type LinkedState = ReturnType<typeof useLinkedState>;

export function useLinkedState(openingSource: () => string) {
  const [linked, setLinked] = useState(() => readAddress(openingSource));
  const lastWrite = useRef(-Infinity);
  const { state, changed } = linked;

  useEffect(() => {
    const follow = (): void => setLinked(readAddress(openingSource));
    addEventListener("hashchange", follow);
    return () => removeEventListener("hashchange", follow);
  }, [openingSource]);

  useLayoutEffect(() => {
    if (!changed) return;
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
    problem: linked.problem,
    dismissProblem: () => setLinked((now) => ({ ...now, problem: null })),
    change,
    /** Starts on another text as a new entry in the browser's history, so that Back returns to this one. */
    open(source: string): void {
      const next = { ...state, source, ...FRESH_CHOICES };
      if (changed) writeAddress("replaceState", state);
      if (source !== state.source) writeAddress("pushState", next);
      setLinked({ state: next, problem: null, changed: true });
    },
  };
}
