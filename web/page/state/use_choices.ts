/** The reader's choices as they apply to the answer on screen, kept in step with the link. */
import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import { type Choices, NO_CHOICES } from "../../views/choices.ts";
import type { KeptAnswer } from "../results/use_answer.ts";
import type { KeptChoices } from "./kept_choices.ts";
import { encodeLink } from "./link.ts";
import type { LinkedState } from "./use_linked_state.ts";

/** `current` belongs to the link that is open. An answer that is left from the one before has its own. */
export function useChoices({ state, change }: LinkedState, answer: KeptAnswer | undefined, current: KeptChoices) {
  const [chosen, setChosen] = useState(0);
  const choices = useMemo(() => {
    answer?.kept.meet(answer);
    return answer?.kept.shown ?? NO_CHOICES;
  }, [answer, chosen]);

  useLayoutEffect(() => {
    const linked = answer?.kept === current && current.linked;
    const before = { ...state, source: "" };
    if (linked && encodeLink({ ...before, ...linked }) !== encodeLink(before)) change(() => linked);
  }, [choices]);

  function choose(some: Partial<Choices>): void {
    answer?.kept.choose(some);
    setChosen((count) => count + 1);
  }
  return { choices, choose };
}
