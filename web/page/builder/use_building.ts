/** The builder's state. The text is the truth; kept here is only what the builder's last formula could not say. */
import { useMemo, useState } from "preact/hooks";
import type { Outliner } from "../../client/outliner.ts";
import { lineNumberAt } from "../editor/text_edits.ts";
import { EMPTY_POOL, isEmpty, type Pools, writePools } from "./pools.ts";
import { type Target, targetsAt, WHOLE_TEXT } from "./targets.ts";

export interface Writing {
  source: string;
  cursor: number;
  /** Whether the text is only there to be looked at, so that the first die replaces it. */
  disposable: boolean;
  outliner: Outliner;
  onWrite(source: string, cursor: number): void;
}

/** Holds until the text changes by other means, or the cursor leaves the line. */
interface Written {
  source: string;
  /** With dice whose count is 0, and with an opposing pool that is switched off. */
  target: Target;
}

export function lineOf({ before }: Pick<Target, "before">): number {
  return lineNumberAt(before, before.length);
}

export function useBuilding({ source, cursor, disposable, outliner, onWrite }: Writing) {
  const [last, setWritten] = useState<Written>();
  const [wantsSecond, setWantsSecond] = useState(false);
  const read = useMemo(
    () => (disposable ? WHOLE_TEXT : targetsAt(source, cursor, outliner)),
    [source, cursor, disposable],
  );
  const written = last?.source === source && lineOf(last.target) === lineNumberAt(source, cursor) ? last : undefined;
  const target = written?.target ?? read.formula;
  const [, second] = target.pools;
  const opposed = wantsSecond || (!written && !isEmpty(second));

  const formulaOf = (pools: Pools, both: boolean) => writePools(both ? pools : [pools[0], EMPTY_POOL]);
  function write(next: Target, both = opposed): void {
    // A name with nothing after it would be a mistake.
    const head = next.before + (formulaOf(next.pools, both) || (next.named ? "0" : ""));
    setWantsSecond(both);
    setWritten({ source: head + next.after, target: next });
    onWrite(head + next.after, head.length);
  }
  return {
    read,
    target,
    opposed,
    formula: formulaOf(target.pools, opposed),
    setPools: (pools: Pools) => write({ ...target, pools }),
    setOpposed: (both: boolean) => (isEmpty(second) || both === opposed ? setWantsSecond(both) : write(target, both)),
    clear: () => write(read.wholeLine),
    startLine: () => write(read.newLine),
  };
}

export type Building = ReturnType<typeof useBuilding>;
