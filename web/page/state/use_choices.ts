/** The reader's choices as they apply to the answer on screen, kept in step with the link. */
import { useLayoutEffect } from "preact/hooks";
import type { KeptChoices } from "../../views/results/kept_choices.ts";
import { type KeptAnswer, useKeptChoices } from "../../views/results/showing.tsx";
import { encodeLink } from "./link.ts";
import type { LinkedState } from "./use_linked_state.ts";

/** `current` belongs to the link that is open. An answer that is left from the one before has its own. */
export function useChoices({ state, change }: LinkedState, answer: KeptAnswer | undefined, current: KeptChoices) {
  const choosing = useKeptChoices(answer);
  useLayoutEffect(() => {
    const linked = answer?.kept === current && current.linked;
    const before = { ...state, source: "" };
    if (linked && encodeLink({ ...before, ...linked }) !== encodeLink(before)) change(() => linked);
  }, [choosing.choices]);
  return choosing;
}
