/** Two results that the reader sets against each other. */
import type { Distribution } from "../../../wasm/api/types.ts";
import type { Answer } from "../../client/answer.ts";
import { isPending, useJob } from "../../client/use_job.ts";
import { ContestView, type TableChoice } from "../../views/contest_view.tsx";
import { useHost } from "../../views/context.ts";
import { Select } from "../../views/controls.tsx";
import { Icon } from "../../views/icon.tsx";
import { JobStatus } from "../../views/job_status.tsx";
import type { Selection } from "../../views/table/odds_table.tsx";
import { ICONS } from "../icons.ts";
import type { PageState } from "../state/state.ts";
import { usePageText } from "../text.ts";
import { setAgainst } from "./set_against.ts";

interface Props extends Selection, TableChoice {
  answer: Answer;
  /** The results that can take part, by their count. */
  entrants: Map<number, Distribution>;
  pair: PageState["contest"];
  onPair(pair: PageState["contest"]): void;
}

type OddsProps = Omit<Props, "entrants" | "pair" | "onPair"> & { first: Distribution; second: Distribution };

function Odds({ answer, first, second, ...choices }: OddsProps) {
  const { client } = useHost();
  const job = useJob((signal) => setAgainst(client, [first, second], answer, signal), [first, second]);
  return (
    <div>
      <JobStatus job={job} />
      <div class="pw-answer" aria-busy={isPending(job)}>
        {job.value && <ContestView contest={job.value} {...choices} />}
      </div>
    </div>
  );
}

function Sides({
  entrants,
  pair: [first, second],
  onPair,
}: Pick<Props, "entrants" | "onPair"> & { pair: [number, number] }) {
  const text = usePageText();
  const options = Array.from(entrants, ([value, { label }]) => ({ value, name: label }));
  return (
    <div class="pw-controls">
      <Select label={text.firstSide} options={options} value={first} onChange={(side) => onPair([side, second])} />
      <Select label={text.secondPool} options={options} value={second} onChange={(side) => onPair([first, side])} />
    </div>
  );
}

/** A pair that the text no longer gives counts as none. */
export function ContestCard({ entrants, pair, onPair, ...choices }: Props) {
  const text = usePageText();
  const [first, second] = (pair ?? []).map((index) => entrants.get(index));
  const open = pair && first && second;
  const [one, other] = entrants.keys();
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
      {open && <Sides entrants={entrants} pair={pair} onPair={onPair} />}
      {open && <Odds first={first} second={second} {...choices} />}
    </article>
  );
}
