/** A bound on each field of a joint table, and the chance of meeting them all. */
import { useMemo } from "preact/hooks";
import type { Distribution, Field } from "../../../wasm/api/types.ts";
import { type Ask, type Bound, bounded, boundOn, folded, valueText } from "../../../wasm/text/joint.ts";
import type { ViewText } from "../../locales/views_en.ts";
import type { Asking } from "../choices.ts";
import { clipped, LONGEST } from "../clipped.ts";
import { useHost } from "../context.ts";
import { Select } from "../controls.tsx";
import { NumberField } from "../number_field.tsx";
import { Pinned } from "../pinned.tsx";
import { Chance } from "../yes_or_no.tsx";

const BOUND_MODES = ["least", "most", "exactly"] as const;

export function withBound(ask: Ask, { name }: Field, bound: Omit<Bound, "name"> | undefined): Ask {
  const others = (ask.bounds ?? []).filter((other) => folded(other.name) !== folded(name));
  return { ...ask, bounds: bound ? [...others, { name, mode: bound.mode, value: bound.value }] : others };
}

/** A number has its kinds of bound to choose from, and any other field its values. */
function choicesFor({ marginal }: Field, bound: Bound | undefined, text: ViewText): Bound[] {
  if (marginal.type === "number") {
    const value = bound?.value ?? (marginal.count(1) ? 1 : (marginal.median ?? 0));
    return BOUND_MODES.map((mode) => ({ name: text.modes[mode], mode, value }));
  }
  const values = marginal.type === "boolean" ? [1, 0] : [...marginal.outcomes];
  return values.map((value) => ({ name: valueText(marginal, [value], text), mode: "exactly", value }));
}

function BoundControl({ field, ask, onAsk }: { field: Field } & Asking) {
  const { text } = useHost();
  const bound = boundOn(field, ask);
  const choices = choicesFor(field, bound, text);
  const name = clipped(field.name, LONGEST.option);
  return (
    <div>
      <Select
        label={name}
        options={[{ name: text.anyValue }, ...choices].map(({ name }, index) => ({ name, value: index - 1 }))}
        value={choices.findIndex(({ mode, value }) => mode === bound?.mode && value === bound.value)}
        onChange={(index) => onAsk(withBound(ask, field, choices[index]))}
      />
      {bound && field.marginal.type === "number" && (
        <NumberField
          label={text.boundOn(name)}
          value={bound.value}
          onChange={(value) => onAsk(withBound(ask, field, { ...bound, value }))}
        />
      )}
    </div>
  );
}

/** The answer stays on the screen for as long as anything before it in its parent does, such as a heat map. */
export function Bounds({ table, ask, onAsk }: { table: Distribution } & Asking) {
  const { text } = useHost();
  const answer = useMemo(() => bounded(table, ask, text), [table, ask.bounds, text]);
  return (
    <>
      <div class="pw-question pw-bounds">
        {table.fields?.map((field) => (
          <BoundControl key={field.name} field={field} ask={ask} onAsk={onAsk} />
        ))}
      </div>
      <Pinned class={answer ? "pw-question" : "pw-question pw-unasked"} role="status">
        {answer ? (
          <Chance name={clipped(answer.question)} chance={answer.chance} />
        ) : (
          <p class="pw-muted">{text.chooseBounds}</p>
        )}
      </Pinned>
    </>
  );
}
