/** The parts in which an answer is shown, and their order. The page and the widget each draw them in their own way. */
import { useMemo, useState } from "preact/hooks";
import type { DiceError } from "../../../wasm/api/error.ts";
import type { Notice, Result } from "../../../wasm/api/types.ts";
import { entriesOf } from "../../../wasm/text/sweeps.ts";
import { isUnfinished, type Slot } from "../../client/answer.ts";
import { comparedOf } from "../comparison.ts";
import { worthSaying } from "../estimate.tsx";
import { sharedNotices } from "../shared_notices.ts";
import { type Group, groupsOf } from "../sweep/sweep.ts";
import type { Showing } from "./showing.tsx";

/** Where a result stands among the entries, and the id of its line. */
export interface Counted {
  index: number;
  id: number;
}

interface Placed {
  key: number | string;
  /** Its offset in the source. */
  at: number;
  /** Whether it must be drawn however late it comes. */
  open: boolean;
}

export type ResultPart = { kind: "result"; result: Result } & Counted & Placed;
export type SweepsPart = { kind: "sweeps"; group: Group; members: Counted[] } & Placed;
export type Part =
  ResultPart | SweepsPart | (({ kind: "error"; error: DiceError } | { kind: "unfinished"; slot: Slot }) & Placed);

function useEntries({ answer: { results }, choices: { charted } }: Showing) {
  const [entries, shared] = useMemo(() => [entriesOf(results), sharedNotices(results)] as const, [results]);
  // `charted` is another object after any choice, and the charts must not be worked out again for that.
  const looks = JSON.stringify(charted);
  const rolls = useMemo(() => comparedOf(entries, charted), [entries, looks]);
  const groups = useMemo(() => groupsOf(entries, charted), [entries, looks]);
  return { entries, shared, rolls, groups };
}

function partsOf({ entries, groups }: ReturnType<typeof useEntries>, { answer, choices }: Showing): Part[] {
  const ids = answer.slots.flatMap(({ id, state }) => (state === "answered" ? id : []));
  const counted = new Map(entries.map((entry, index) => [entry, { index, id: ids[index] ?? 0 }]));
  const results = [...counted].flatMap(([result, { index, id }]): Part[] => {
    if (result.kind === "sweep") return [];
    const open = choices.row?.result === index || index in choices.asks;
    return [{ kind: "result", result, index, id, key: id, at: result.span.start, open }];
  });
  const sweeps = groups.map((group): Part => {
    const members = group.flatMap((sweep) => counted.get(sweep) ?? []);
    const open = members.some(({ index }) => index in choices.places);
    return { kind: "sweeps", group, members, key: `sweeps ${members[0]?.id}`, at: group[0].first.span.start, open };
  });
  const errors = answer.errors.map(
    (error, index): Part => ({ kind: "error", error, key: `error ${index}`, at: error.span.start, open: false }),
  );
  const unfinished = answer.slots
    .filter(isUnfinished)
    .map((slot): Part => ({ kind: "unfinished", slot, key: `unfinished ${slot.id}`, at: slot.span.start, open: true }));
  // Loops repeat a program's outputs, so their order is not that of the source.
  if (answer.language === "anydice") return [...errors, ...results];
  return [...results, ...sweeps, ...errors, ...unfinished].sort((a, b) => a.at - b.at);
}

export type Arrangement = ReturnType<typeof useArrangement>;

export function useArrangement(showing: Showing) {
  const found = useEntries(showing);
  /** The notices of a result that are not shown once for many. */
  const ownNotices = (result: Result): Notice[] =>
    worthSaying(result.notices, [result]).filter(({ message }) => !found.shared.has(message));
  return { ...found, ownNotices, parts: partsOf(found, showing) };
}

/** Parts are drawn in batches, so that a text of a thousand lines stalls nothing. */
export function useBatches<T extends Pick<Part, "open">>(parts: T[], size: number) {
  const [wanted, setWanted] = useState(size);
  // A link may open the last of thousands of parts, so those between are not drawn with it.
  const later = parts.slice(wanted).filter(({ open }) => open);
  const shown = [...parts.slice(0, wanted), ...later.slice(0, size)];
  return { shown, left: parts.length - shown.length, showMore: () => setWanted(wanted + size) };
}
