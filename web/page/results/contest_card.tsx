/** Two results that the reader sets against each other. */
import { useMemo } from "preact/hooks";
import type { Distribution } from "../../../wasm/api/types.ts";
import type { Answer } from "../../client/answer.ts";
import { isPending, useJob } from "../../client/use_job.ts";
import { type Compared, withLooks } from "../../views/comparison.ts";
import { ContestView, type TableChoice } from "../../views/contest_view.tsx";
import { useHost } from "../../views/context.ts";
import { Select } from "../../views/controls.tsx";
import { Estimate } from "../../views/estimate.tsx";
import { Icon } from "../../views/icon.tsx";
import { JobStatus } from "../../views/job_status.tsx";
import type { Selection } from "../../views/table/odds_table.tsx";
import { ICONS } from "../icons.ts";
import type { PageState } from "../state/state.ts";
import { usePageText } from "../text.ts";
import { setAgainst } from "./set_against.ts";

interface Props extends Selection, TableChoice {
  answer: Answer;
  /** The results that can take part. */
  rolls: Compared[];
  pair: PageState["contest"];
  onPair(pair: PageState["contest"]): void;
}

type OddsProps = Omit<Props, "onPair"> & { first: Distribution; second: Distribution };

function Odds({ answer, rolls, pair, first, second, ...choices }: OddsProps) {
  const { client } = useHost();
  const job = useJob((signal) => setAgainst(client, [first, second], answer, signal), [first, second]);
  const contest = useMemo(() => job.value && withLooks(job.value, pair, rolls), [job.value, rolls]);
  return (
    <div>
      <JobStatus job={job} />
      <div class="pw-answer" aria-busy={isPending(job)}>
        {contest && <Estimate results={[contest]} />}
        {contest && <ContestView contest={contest} {...choices} />}
      </div>
    </div>
  );
}

function Sides({ rolls, pair: [first, second], onPair }: Pick<Props, "rolls" | "onPair"> & { pair: [number, number] }) {
  const text = usePageText();
  const options = rolls.map(({ index, distribution }) => ({ value: index, name: distribution.label }));
  return (
    <div class="pw-controls">
      <Select label={text.firstSide} options={options} value={first} onChange={(side) => onPair([side, second])} />
      <Select label={text.secondPool} options={options} value={second} onChange={(side) => onPair([first, side])} />
    </div>
  );
}

/** A pair that the text no longer gives counts as none. */
export function ContestCard({ onPair, ...props }: Props) {
  const { rolls, pair } = props;
  const text = usePageText();
  const [first, second] = (pair ?? []).map((index) => rolls.find((roll) => roll.index === index)?.distribution);
  const open = pair && first && second;
  const [one, other] = rolls.map(({ index }) => index);
  if (one === undefined || other === undefined) return null;
  return (
    <article class="pw-card contest">
      <h2>
        <button
          type="button"
          class="disclosure"
          aria-expanded={!!open}
          onClick={() => onPair(open ? null : [one, other])}
        >
          {text.contest}
          <Icon path={ICONS.chevron} />
        </button>
      </h2>
      {open && <Sides rolls={rolls} pair={pair} onPair={onPair} />}
      {open && <Odds first={first} second={second} {...props} />}
    </article>
  );
}
