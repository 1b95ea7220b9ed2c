/** What a fix changes in a text, for a reader to see at a glance. */
import type { Edit } from "../api/types.ts";
import { lineAt } from "./lines.ts";

export interface Piece {
  text: string;
  isNew: boolean;
}

export interface Change {
  pieces: Piece[];
  /** Whether the fix only takes words out. The pieces are then of the text before it, and those words count as new. */
  removes: boolean;
}

/** The characters that are quoted on either side of a change. A stretch of up to `SPARED` more is not worth cutting. */
const CONTEXT = 24;
const SPARED = 12;
/** With more pairs of words to compare, all between the first change and the last counts as new. */
const MOST_PAIRS = 250_000;

const wordsOf = (lines: string[]): string[] => lines.join("\n").match(/[\p{L}_]+|\d+|\s+|./gu) ?? [];

/** For each word of `after`, whether it is outside the longest sequence that it shares with `before`. */
function newAmong(before: string[], after: string[]): boolean[] {
  if (before.length * after.length > MOST_PAIRS) return after.map(() => true);
  const width = before.length + 1;
  const lengths = new Uint16Array((after.length + 1) * width);
  const shared = (now: number, old: number): number => lengths[now * width + old] ?? 0;
  for (let now = after.length - 1; now >= 0; now--) {
    for (let old = before.length - 1; old >= 0; old--) {
      lengths[now * width + old] =
        after[now] === before[old]
          ? shared(now + 1, old + 1) + 1
          : Math.max(shared(now + 1, old), shared(now, old + 1));
    }
  }
  let old = 0;
  return after.map((word, now) => {
    while (word !== before[old] && shared(now, old + 1) > shared(now + 1, old)) old++;
    if (word !== before[old]) return true;
    old++;
    return false;
  });
}

/** Old and new by turns, with an old one at either end. Where words were only taken out, the new one is empty. */
function piecesOf(before: string[], after: string[]): Piece[] {
  const shorter = Math.min(before.length, after.length);
  let [head, tail] = [0, 0];
  while (head < shorter && before[head] === after[head]) head++;
  while (head + tail < shorter && before.at(-1 - tail) === after.at(-1 - tail)) tail++;
  const middle = after.slice(head, after.length - tail);
  const marks = newAmong(before.slice(head, before.length - tail), middle);
  const pieces: Piece[] = [];
  function add(text: string, isNew: boolean): void {
    const last = pieces.at(-1);
    if (last?.isNew === isNew) last.text += text;
    else pieces.push({ text, isNew });
  }
  add(after.slice(0, head).join(""), false);
  add("", true);
  for (const [at, word] of middle.entries()) {
    const [isNew = false, left = false, right = false] = [marks[at], marks[at - 1], marks[at + 1]];
    // A blank is marked between two new words, or where it is itself the change.
    add(word, word.trim() ? isNew : left === right && (left || isNew));
  }
  add("", true);
  add(after.slice(after.length - tail).join(""), false);
  return pieces;
}

/** The lines that an edit takes out, and those that it puts in. It may also span lines that it leaves as they are. */
function linesOf(source: string, { span: { start, end }, replacement }: Edit): [string[], string[]] {
  const [from, to] = [lineAt(source, start).start, lineAt(source, end).end];
  const before = source.slice(from, to).split("\n");
  const after = (source.slice(from, start) + replacement + source.slice(end, to)).split("\n");
  const [old, now] = [new Set(before), new Set(after)];
  const added = after.filter((line) => !old.has(line));
  return added.length > 0 ? [before.filter((line) => !now.has(line)), added] : [before, after];
}

export function changedLines(source: string, edit: Edit): string[] {
  return linesOf(source, edit)[1];
}

function shortened({ text, isNew }: Piece, at: number, { length }: Piece[]): Piece {
  const [head, tail] = [at > 0 ? CONTEXT : 0, at < length - 1 ? CONTEXT : 0];
  const all = [...text];
  if (isNew || all.length <= head + tail + SPARED) return { text, isNew };
  return { text: [...all.slice(0, head), "…", ...all.slice(all.length - tail)].join(""), isNew };
}

/** The changed lines with their new words apart, cut short where they run on far from any change. */
export function changeOf(source: string, edit: Edit): Change {
  const [before = [], after = []] = linesOf(source, edit).map(wordsOf);
  const [added, taken] = [piecesOf(before, after), piecesOf(after, before)];
  const removes =
    added.every(({ text, isNew }) => !isNew || !text) && taken.some(({ text, isNew }) => isNew && text.trim());
  return { pieces: (removes ? taken : added).map(shortened), removes };
}
