/** Writes a formula from buttons. It shows and edits the line that holds the cursor. */

import type { Answer } from "../../client/answer.ts";
import { Choice } from "../../views/controls.tsx";
import { usePageText } from "../text.ts";
import { CardsEditor } from "./cards_editor.tsx";
import { Glance } from "./glance.tsx";
import { PoolEditor } from "./pool_editor.tsx";
import { type Building, lineOf, useBuilding, type Writing } from "./use_building.ts";
import { useDrawing } from "./use_drawing.ts";

/** The formula so far, and where it stands. */
function Built({ place, formula, clear, startLine }: Building & { place: string }) {
  const text = usePageText();
  return (
    <div class="built">
      <p aria-live="polite">
        <span class="pw-muted">{place}</span> {formula ? <code>{formula}</code> : text.pickDice}
      </p>
      <button type="button" class="pw-button" aria-disabled={!formula} onClick={() => formula && clear()}>
        {text.clear}
      </button>
      <button type="button" class="pw-button" aria-disabled={!formula} onClick={() => formula && startLine()}>
        {text.newLine}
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
  const { found, isFree, setCards, start } = useDrawing(writing, building.read);
  const formula = found?.target.text ?? building.formula;
  const line = lineOf(found?.target ?? building.target);
  const kinds = (["oneRoll", "twoPools", "drawCards"] as const).map((value) => ({ value, name: text[value] }));
  const kind = found ? "drawCards" : building.opposed ? "twoPools" : "oneRoll";
  /** Dice and cards never share a line, so going from one to the other starts a new one. */
  function choose(next: typeof kind): void {
    if (next === kind) return;
    if (next === "drawCards") start();
    else (found ? building.startLine : building.setOpposed)(next === "twoPools");
  }
  return (
    <div class="builder">
      <Choice label={text.build} options={kinds} value={kind} onChange={choose} />
      {found ? <CardsEditor cards={found.cards} isFree={isFree} onChange={setCards} /> : <Pools {...building} />}
      <Built {...building} formula={formula} place={writing.disposable ? text.ownRoll : text.line(line)} />
      <div class="glance" aria-live="polite">
        {formula && answer && <Glance answer={answer} line={line} />}
      </div>
    </div>
  );
}

/** In the builder's place while a game is open, since any die added to its text would take its fields away. */
export function LeaveGame({ onLeave }: { onLeave(): void }) {
  const text = usePageText();
  return (
    <div class="builder">
      <p class="pw-muted">{text.gameIsOpen}</p>
      <button type="button" class="pw-button" onClick={onLeave}>
        {text.leaveGame}
      </button>
    </div>
  );
}
