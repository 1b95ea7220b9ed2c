/** The controls of one pool: buttons that add dice, and a stepper for each size and for the bonus. */
import { useNumberField } from "../../views/number_field.tsx";
import { Stepper } from "../../views/stepper.tsx";
import { DIE_OUTLINES } from "../icons.ts";
import { usePageText } from "../text.ts";
import { countOf, LARGEST_FIELD, type Pool, withCount, withDie } from "./pools.ts";

const OTHER_SIDES = { initial: "30", min: 1, max: 1_000_000 };

interface Editing {
  pool: Pool;
  onChange(pool: Pool): void;
}

/** Adds a die of any size, and none while the field holds no size. */
function OtherDie({ pool, onChange }: Editing) {
  const text = usePageText();
  const { number: sides, ...field } = useNumberField({ label: text.sides, value: undefined, ...OTHER_SIDES });
  function add(event: Event): void {
    event.preventDefault();
    if (sides) onChange(withDie(pool, sides));
  }
  return (
    <>
      <form class="other-die" onSubmit={add}>
        <label class="pw-field">
          {text.sides}
          <input {...field.input} />
        </label>
        <button
          type="submit"
          class="pw-button"
          aria-label={sides ? text.addOther(`d${sides}`) : undefined}
          aria-disabled={!sides}
        >
          {text.add}
        </button>
      </form>
      {field.note}
    </>
  );
}

function Dice({ pool, onChange }: Editing) {
  const text = usePageText();
  return (
    <div class="dice">
      {[...DIE_OUTLINES].map(([sides, outline]) => (
        <button
          key={sides}
          type="button"
          class={countOf(pool, sides) > 0 ? "die in-pool" : "die"}
          aria-label={text.addDie(`d${sides}`)}
          onClick={() => onChange(withDie(pool, sides))}
        >
          <svg viewBox="0 0 40 40" aria-hidden="true">
            <path d={outline} />
            <text x="20" y={sides === 4 ? 29 : 24}>{`d${sides}`}</text>
          </svg>
        </button>
      ))}
      <OtherDie pool={pool} onChange={onChange} />
    </div>
  );
}

interface Props extends Editing {
  name: string;
  /** Whether the name is seen as well as heard. */
  titled: boolean;
}

export function PoolEditor({ name, titled, pool, onChange }: Props) {
  const text = usePageText();
  return (
    <fieldset class="pool">
      <legend class={titled ? undefined : "pw-unseen"}>{name}</legend>
      <Dice pool={pool} onChange={onChange} />
      <div class="amounts">
        {pool.dice.map(({ count, sides }) => (
          <div key={sides}>
            <code>{`d${sides}`}</code>
            <Stepper
              label={text.numberOf(`d${sides}`)}
              value={count}
              min={0}
              max={LARGEST_FIELD}
              onChange={(next) => onChange(withCount(pool, sides, next))}
            />
          </div>
        ))}
        <div>
          <span>{text.bonus}</span>
          <Stepper
            label={text.bonus}
            value={pool.bonus}
            min={-LARGEST_FIELD}
            max={LARGEST_FIELD}
            onChange={(bonus) => onChange({ ...pool, bonus })}
          />
        </div>
      </div>
    </fieldset>
  );
}
