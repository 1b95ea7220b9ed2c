/** The chosen result of a sweep, under its values and its own formula. */
import type { ComponentChildren } from "preact";
import type { Distribution, Options, Result } from "../../../wasm/api/types.ts";
import { placeOf, placeText } from "../../../wasm/text/sweeps.ts";
import type { EngineClient } from "../../client/engine_client.ts";
import { isPending, useJob } from "../../client/use_job.ts";
import { clipped } from "../clipped.ts";
import { useHost } from "../context.ts";
import { Icon, VIEW_ICONS } from "../icon.tsx";
import { filledIn } from "./filled_in.ts";

function doubts({ notices }: Result): number {
  return notices.filter(({ code }) => code === "other-reading").length;
}

/** The numbers stay those of `roll`. */
function rewritten(roll: Distribution, { formula, hasWays } = roll): Distribution {
  const label = roll.label === roll.formula ? formula : roll.label;
  // A copy by spreading would spell every row of a joint table.
  return Object.assign(Object.defineProperties({}, Object.getOwnPropertyDescriptors(roll)) as Distribution, {
    formula,
    hasWays,
    label,
  });
}

/** The cell under its formula with the values filled in. Undefined unless the engine reads that as the same roll. */
async function standalone(cell: Result, client: EngineClient, signal: AbortSignal): Promise<Result | undefined> {
  // Only the reading is wanted, so a cell that was too heavy for an exact answer is rolled once.
  const options: Options = { language: "notation", ...(cell.accuracy.rolls && { method: "estimate", rolls: 1 }) };
  const { tokens } = await client.outline(cell.formula, { start: 0, end: cell.formula.length }, options, signal);
  const [alone] = (
    await client.evaluate(filledIn(cell.formula, tokens, { ...cell.sweep, ...cell.sweepTexts }), options, signal)
  ).results;
  // Without its brackets, d(66) would be another die.
  if (!alone || doubts(alone) > doubts(cell)) return undefined;
  if (cell.kind === "distribution") return alone.kind === "distribution" ? rewritten(cell, alone) : undefined;
  if (alone.kind !== "contest") return undefined;
  return {
    ...cell,
    formula: alone.formula,
    sides: cell.sides.map((side, index) => rewritten(side, alone.sides[index])),
  };
}

interface Props {
  cell: Result;
  onClose(): void;
  children(cell: Result): ComponentChildren;
}

export function OpenCell({ cell, onClose, children }: Props) {
  const { client, text } = useHost();
  const job = useJob((signal) => standalone(cell, client, signal), [cell]);
  const alone = job.status === "done" ? job.value : undefined;
  return (
    <div class="pw-cell" aria-busy={isPending(job)}>
      <div class="pw-cell-head">
        <div>
          <h3>
            {cell.label !== cell.formula && `${cell.label} · `}
            <code>{placeText(placeOf(cell))}</code>
          </h3>
          {alone && <code class="pw-cell-formula">{clipped(alone.formula)}</code>}
        </div>
        <button type="button" class="pw-tool" aria-label={text.close} title={text.close} onClick={onClose}>
          <Icon path={VIEW_ICONS.close} />
        </button>
      </div>
      {children(alone ?? cell)}
    </div>
  );
}
