import type { Distribution } from "../../../wasm/api/types.ts";
import { chanceIn, chanceOf, hasCounts } from "../../../wasm/text/measures.ts";
import { isAbbreviated } from "../../../wasm/text/numbers.ts";
import { chanceText, oneInText } from "../../../wasm/text/writing.ts";
import { useHost } from "../context.ts";
import { CopyButton } from "../copy_button.tsx";
import { ExactFraction } from "../exact_fraction.tsx";
import { countIn, countText, outcomeText } from "../figures.ts";
import { Icon, VIEW_ICONS } from "../icon.tsx";
import { MODES } from "../settings.ts";
import { Stated } from "../stated.tsx";
import { WaysList } from "./ways_list.tsx";

const DETAILED_DECIMALS = 6;

interface Props {
  name: string;
  distribution: Distribution;
  outcome: number;
  onClose(): void;
}

/** One row in full: its exact fractions or more digits, and the ways to roll it. */
export function RowDetails({ name, distribution, outcome, onClose }: Props) {
  const { text, writing } = useHost();
  const { total, exact, translation: formula = distribution.formula } = distribution;
  const label = outcomeText(distribution, outcome, text);
  const count = distribution.count(outcome);
  const counted = hasCounts(distribution);
  const odds = oneInText(chanceOf(distribution, count), writing);
  const digits = { ...writing, decimals: Math.max(writing.decimals, DETAILED_DECIMALS) };
  return (
    <section class="pw-details" aria-label={text.detailsOf(name, label)}>
      <div class="pw-details-head">
        <p>
          <b>{counted ? text.rollsOutOf(countText(count), countText(total)) : odds ? text.oneInOdds(odds) : label}</b>
          {counted && isAbbreviated(count) && (
            <CopyButton label={text.copyWhole(text.count)} content={() => count.toString()} />
          )}
        </p>
        <button type="button" class="pw-tool" aria-label={text.close} title={text.close} onClick={onClose}>
          <Icon path={VIEW_ICONS.close} />
        </button>
      </div>
      <dl>
        {MODES.slice(0, distribution.type === "number" ? undefined : 1).map((mode) => (
          <div key={mode}>
            <dt>{distribution.type === "number" ? `${text.modes[mode]} ${label}` : label}</dt>
            <dd>
              {exact ? (
                <ExactFraction count={countIn(mode, distribution, outcome)} total={total} name={text.modes[mode]} />
              ) : (
                <Stated figure={chanceText(chanceIn(mode, distribution, outcome), digits)} />
              )}
            </dd>
          </div>
        ))}
      </dl>
      {distribution.hasWays && <WaysList formula={formula} outcome={outcome} key={`${outcome} ${formula}`} />}
    </section>
  );
}
