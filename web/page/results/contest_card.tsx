/** Two results that the reader sets against each other. */
import { useMemo } from "preact/hooks";
import type { Distribution } from "../../../wasm/api/types.ts";
import { type Entry, isRoll } from "../../../wasm/text/sweeps.ts";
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
  /** Those that are numbers can take part. */
  entries: Entry[];
  /** Those that have colours of their own. */
  rolls: Compared[];
  pair: PageState["contest"];
  onPair(pair: PageState["contest"]): void;
}

type OddsProps = Omit<Props, "entries" | "onPair"> & { first: Distribution; second: Distribution };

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

type SidesProps = Pick<Props, "onPair"> & { options: { value: number; name: string }[]; pair: [number, number] };

function Sides({ options, pair: [first, second], onPair }: SidesProps) {
  const text = usePageText();
  return (
    <div class="pw-controls">
      <Select label={text.firstSide} options={options} value={first} onChange={(side) => onPair([side, second])} />
      <Select label={text.secondPool} options={options} value={second} onChange={(side) => onPair([first, side])} />
    </div>
  );
}

/** A pair that the text no longer gives counts as none. */
export function ContestCard({ entries, onPair, ...props }: Props) {
  const { pair } = props;
  const text = usePageText();
  const options = entries.flatMap((roll, value) => (isRoll(roll) ? { value, name: roll.label, roll } : []));
  const [first, second] = (pair ?? []).map((index) => options.find(({ value }) => value === index)?.roll);
  const open = pair && first && second;
  const [one, other] = options.map(({ value }) => value);
  if (one === undefined || other === undefined || !(open || props.rolls.length > 0)) return null;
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
      {open && <Sides options={options} pair={pair} onPair={onPair} />}
      {open && <Odds first={first} second={second} {...props} />}
    </article>
  );
}
