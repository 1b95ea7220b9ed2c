/** Writes a formula from buttons. It shows and edits the line that holds the cursor. */

import type { Answer } from "../../client/answer.ts";
import { Choice } from "../../views/controls.tsx";
import { Pinned } from "../../views/pinned.tsx";
import { usePageText } from "../text.ts";
import { CardsEditor } from "./cards_editor.tsx";
import { Glance } from "./glance.tsx";
import { PoolEditor } from "./pool_editor.tsx";
import { type Building, lineOf, useBuilding, type Writing } from "./use_building.ts";
import { useDrawing } from "./use_drawing.ts";

interface BuiltProps extends Pick<Building, "formula" | "clear" | "startLine"> {
  place: string;
  /** Writes the cards that are shown. */
  onUse: (() => void) | undefined;
}

/** The formula so far, and where it stands. The last button stays the same element, and so keeps the focus. */
function Built({ place, formula, clear, startLine, onUse }: BuiltProps) {
  const text = usePageText();
  const use = !formula && onUse;
  const last = formula ? startLine : onUse;
  return (
    <div class="built">
      <p aria-live="polite">
        <span class="pw-muted">{place}</span>{" "}
        {formula ? <code>{formula}</code> : use ? text.cards.unwritten : text.pickDice}
      </p>
      {!use && (
        <button key="clear" type="button" class="pw-button" aria-disabled={!formula} onClick={() => formula && clear()}>
          {text.clear}
        </button>
      )}
      <button key="last" type="button" class="pw-button" aria-disabled={!last} onClick={last}>
        {use ? text.cards.use : text.newLine}
      </button>
    </div>
  );
}

function Pools({ target, opposed, setPools }: Building) {
  const text = usePageText();
  const [first, second] = target.pools;
  return (
    <>
      <PoolEditor name={text.firstPool} titled={opposed} pool={first} onChange={(pool) => setPools([pool, second])} />
      {opposed && (
        <PoolEditor name={text.secondPool} titled pool={second} onChange={(pool) => setPools([first, pool])} />
      )}
    </>
  );
}

export function Builder({ answer, ...writing }: Writing & { answer: Answer | undefined }) {
  const text = usePageText();
  const building = useBuilding(writing);
  const { drawing, setShown } = useDrawing(writing, building.read);
  const { formula, target } = drawing || building;
  const line = lineOf(target);
  const kinds = (["oneRoll", "twoPools", "drawCards"] as const).map((value) => ({ value, name: text[value] }));
  const kind = drawing ? "drawCards" : building.opposed ? "twoPools" : "oneRoll";
  function choose(next: typeof kind): void {
    setShown(next === "drawCards");
    if (next !== "drawCards") building.setOpposed(next === "twoPools");
  }
  return (
    <div class="builder">
      <Choice label={text.build} options={kinds} value={kind} onChange={choose} />
      {drawing ? <CardsEditor {...drawing} /> : <Pools {...building} />}
      <Built
        {...building}
        formula={formula}
        place={writing.disposable ? text.ownRoll : text.line(line)}
        onUse={drawing ? () => drawing.onChange(drawing.cards) : undefined}
      />
      <Pinned class="glance" aria-live="polite">
        {formula && answer && <Glance answer={answer} line={line} />}
      </Pinned>
    </div>
  );
}

/** In the builder's place where a die added to the text would break it: says why, and offers a fresh start. */
export function NoBuilder({ reason, leave, onLeave }: { reason: string; leave: string; onLeave(): void }) {
  return (
    <div class="builder">
      <p class="pw-muted">{reason}</p>
      <button type="button" class="pw-button" onClick={onLeave}>
        {leave}
      </button>
    </div>
  );
}
