/**
 * Stores the page's state with the tab's current entry of history. The address is its home, but lags behind typing and
 * has a greatest length, so two more places stand in for it: a draft in the tab's storage, and the entry's own data.
 */
import { decodeLink, encodeLink } from "./link.ts";
import type { PageState } from "./state.ts";

/** Firefox takes no address over 2^20 characters, and Chromium reloads a blank page for one over 2^21. */
const LONGEST_ADDRESS = 1_000_000;
const DRAFT = "pipwise.draft";
const LAST_ENTRY = "pipwise.entry";

/** The choices are written as a link, which a later release can read. The text is not, as that would slow typing. */
interface Snapshot {
  entry: number;
  source: string;
  choices: string;
}

function snapshotOf(entry: number, state: PageState): Snapshot {
  return { entry, source: state.source, choices: encodeLink({ ...state, source: "" }) };
}

/** Sandboxed frames may refuse history and storage. The page works on, and so does "Copy link". */
function attempt<T>(action: () => T): T | undefined {
  try {
    return action();
  } catch {
    return undefined;
  }
}

/** Tells this entry from every other. One that a link has just opened has no number yet, and so no draft. */
function currentEntry(): number {
  if (!history.state?.entry) history.replaceState({ entry: Math.random() }, "");
  // Frames share their tab's storage, and each has its own entry.
  if (top === self) attempt(() => sessionStorage.setItem(LAST_ENTRY, history.state.entry));
  return history.state.entry;
}

/** To be called as the page starts. Chromium drops an entry's data if its address changes while a reload is under way. */
export function recoverEntry(): void {
  attempt(() => {
    const [arrival] = performance.getEntriesByType("navigation") as PerformanceNavigationTiming[];
    const entry = Number(sessionStorage.getItem(LAST_ENTRY));
    if (top === self && arrival?.type === "reload" && entry && !history.state) history.replaceState({ entry }, "");
  });
}

/**
 * To be called on reaching an entry. A reload may undo the last moments' changes of history, and a draft would be lost
 * with a number that its entry got only at the first key.
 */
export function numberEntry(): void {
  attempt(currentEntry);
}

function linkTo(state: PageState): string {
  return `${location.href.split("#")[0]}#${encodeLink(state)}`;
}

/** Quick enough for every keystroke. A tab has one draft, of the entry that was changed last. */
export function writeDraft(state: PageState): void {
  attempt(() => {
    // Should the new one not fit, the old one must not be taken for it.
    sessionStorage.removeItem(DRAFT);
    sessionStorage.setItem(DRAFT, JSON.stringify(snapshotOf(currentEntry(), state)));
  });
}

/** An overlong address is cut, so that whoever is given it is told so. */
export function writeAddress(method: "replaceState" | "pushState", state: PageState): void {
  attempt(() => {
    const entry = method === "pushState" ? Math.random() : currentEntry();
    const link = linkTo(state);
    const data = link.length > LONGEST_ADDRESS ? snapshotOf(entry, state) : { entry };
    history[method](data, "", link.slice(0, LONGEST_ADDRESS));
  });
}

/** The state that the reader left in this entry, where the address may not have all of it. */
export function readSnapshot(): PageState | undefined {
  return attempt(() => {
    const draft = attempt(() => JSON.parse(sessionStorage.getItem(DRAFT) ?? "null"));
    const { source, choices }: Partial<Snapshot> =
      (draft && draft.entry === history.state?.entry ? draft : history.state) ?? {};
    return typeof source === "string" && choices ? { ...decodeLink(choices).state, source } : undefined;
  });
}
