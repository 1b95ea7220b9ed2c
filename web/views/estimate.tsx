/** Says that a result is an estimate, and what is being done or can be done about that. */
import { createContext } from "preact";
import { useContext, useRef } from "preact/hooks";
import type { Notice, Result } from "../../wasm/api/types.ts";
import { needed } from "../../wasm/text/notices.ts";
import type { Slot } from "../client/answer.ts";
import { rollsOf } from "../client/estimates.ts";
import type { Steering } from "../client/steering.ts";
import { useHost } from "./context.ts";
import { countText } from "./figures.ts";

/** `largerBudget` gives the offer of one for a line, where the reader may have it. */
export const SteeringContext = createContext<
  (Steering & { largerBudget?(slot: Slot): { name: string; allow(): void } | undefined }) | undefined
>(undefined);

/** The badge stands for an estimate's notice. */
export function worthSaying(notices: Notice[], results: Result[]): Notice[] {
  return needed(notices, results).filter(({ code }) => code !== "estimate");
}

function Actions({ slot, onPress }: { slot: Slot; onPress(): void }) {
  const { text } = useHost();
  const steering = useContext(SteeringContext);
  if (!steering || !slot.estimate) return null;
  const { work, obstacle, isSharpest } = slot.estimate;
  const button = (name: string, act: () => void) => (
    <button
      key={name}
      type="button"
      class="pw-button"
      onClick={() => {
        onPress();
        act();
      }}
    >
      {name}
    </button>
  );
  if (work && !steering.halted) {
    return (
      <>
        <span class="pw-spinner" />
        <span class="pw-muted">{text.estimate.working[work]}</span>
        {button(text.stop, steering.stop)}
      </>
    );
  }
  const larger = obstacle === "budget" && steering.largerBudget?.(slot);
  return (
    <>
      {isSharpest ? (
        <span class="pw-muted">{text.estimate.sharpest}</span>
      ) : (
        button(text.estimate.sharpen, () => steering.sharpen(slot))
      )}
      {!obstacle && button(text.estimate.resume, () => steering.resume(slot))}
      {larger && button(larger.name, larger.allow)}
    </>
  );
}

interface Props {
  results: Result[];
  /** Of their line, if they have one. */
  slot?: Slot | undefined;
  /** Says whose estimate it is, where there is no heading. */
  name?: string;
}

/** Once the answer has replaced an estimate, this keeps its place and says so, or all below it would jump. */
export function Estimate({ results, slot, name }: Props) {
  const words = useHost().text.estimate;
  const box = useRef<HTMLDivElement>(null);
  const estimated = useRef<string>(undefined);
  const rolls = rollsOf(results);
  const isEstimate = rolls < Infinity;
  const [proven, ...others] = new Set(results.flatMap(({ accuracy }) => (accuracy.rolls ? [accuracy.proven] : [])));
  if (isEstimate) estimated.current = slot?.task;
  else if (!slot?.task || estimated.current !== slot.task) return null;
  return (
    <div class={isEstimate ? "pw-estimate" : "pw-estimate pw-replaced"} tabIndex={-1} ref={box}>
      <p role="status">
        <b class="pw-badge">{isEstimate ? words.badge : words.replacedBadge}</b> {name && `${name} · `}
        {isEstimate && words.rolls(countText(BigInt(rolls)))}
        {proven && others.length === 0 && ` · ${words.proven[proven]}`}
      </p>
      {slot && (
        <div>
          {!isEstimate && <span class="pw-muted">{words.replaced}</span>}
          <Actions slot={slot} onPress={() => box.current?.focus({ preventScroll: true })} />
        </div>
      )}
    </div>
  );
}
