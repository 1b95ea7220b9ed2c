import { useMemo } from "preact/hooks";
import type { Distribution } from "../../wasm/api/types.ts";
import { isPlain } from "../../wasm/text/measures.ts";
import type { Asking } from "./choices.ts";
import { useHost } from "./context.ts";
import { JointView } from "./joint/joint_view.tsx";
import { Overview } from "./overview.tsx";
import { PlainNumber } from "./plain_number.tsx";
import { FinishedBy } from "./rounds.tsx";
import type { Mode } from "./settings.ts";
import { FoldedTable } from "./table/folded_table.tsx";
import type { Selection } from "./table/odds_table.tsx";
import { YesOrNo } from "./yes_or_no.tsx";

interface Props extends Selection, Asking {
  distribution: Distribution;
  /** Given where numbers have their chart and statistics elsewhere, as in a comparison, or none. */
  look?: number | null | undefined;
  /** Whether they have them here all the same. */
  isAlone?: boolean;
  /** The column of numbers that has the bars. */
  barred?: Mode;
}

export function DistributionView({
  distribution,
  look,
  isAlone = look === undefined,
  barred,
  ask,
  onAsk,
  ...selection
}: Props) {
  const { text } = useHost();
  const series = useMemo(
    () => ({ name: distribution.label, distribution, look: look === undefined ? 0 : look }),
    [distribution, look],
  );
  const { type, total, fields } = distribution;
  if (total === 0n) return <p class="pw-muted">{text.noOutcomes}</p>;
  if (type === "boolean") return <YesOrNo distribution={distribution} />;
  if (isPlain(distribution)) return <PlainNumber table={distribution} />;
  if (fields) return <JointView series={series} fields={fields} ask={ask} onAsk={onAsk} {...selection} />;
  const charted = type === "number" && isAlone;
  return (
    <>
      <FinishedBy distribution={distribution} ask={ask} onAsk={onAsk} />
      {(charted || type === "named") && <Overview distribution={distribution} look={series.look} />}
      {charted && <hr />}
      <FoldedTable series={series} barred={(type === "number" && barred) || "exactly"} {...selection} />
    </>
  );
}
