/** The combinations of faces that make one total, fetched a page at a time. */
import { useState } from "preact/hooks";
import type { Way, Ways } from "../../../wasm/api/types.ts";
import { isPending, useJob } from "../../client/use_job.ts";
import { useHost } from "../context.ts";
import { Toggle } from "../controls.tsx";
import { countText, numberText } from "../figures.ts";
import { JobStatus } from "../job_status.tsx";

const PAGE_SIZE = 12;
/** With more dice than this, equal faces are drawn once with their number. */
const MOST_DICE_DRAWN = 8;
/** With more runs of equal faces than this, they are plain text: thousands of boxes would stall the page. */
const MOST_RUNS_DRAWN = 40;

interface Run {
  face: number;
  times: number;
}

function runsOf(faces: number[], merge: boolean): Run[] {
  const runs: Run[] = [];
  for (const face of faces) {
    const last = runs.at(-1);
    if (merge && last?.face === face) last.times++;
    else runs.push({ face, times: 1 });
  }
  return runs;
}

function Group({ runs }: { runs: Run[] }) {
  const repeat = (times: number): string => (times > 1 ? `×${times} ` : " ");
  if (runs.length > MOST_RUNS_DRAWN)
    return <span>{runs.map(({ face, times }) => numberText(face) + repeat(times)).join("")}</span>;
  return (
    <span class="pw-group">
      {runs.map(({ face, times }, index) => (
        <span key={index}>
          <span class="pw-face">{numberText(face)}</span>
          {repeat(times)}
        </span>
      ))}
    </span>
  );
}

function WayItem({ way, ways: { groups, bonus } }: { way: Way; ways: Ways }) {
  const { text, settings } = useHost();
  const rest = [...way.faces];
  const runs = groups.map((size) => runsOf(rest.splice(0, size), way.faces.length > MOST_DICE_DRAWN));
  return (
    <li>
      <span class="pw-faces">
        {runs.map((group, index) => (
          <Group key={index} runs={group} />
        ))}
        {bonus !== 0 && <span>{`${bonus > 0 ? "+" : ""}${numberText(bonus)} `}</span>}
      </span>
      {!settings.ordered && <span class="pw-muted">{text.orderings(countText(way.count))}</span>}
    </li>
  );
}

function Pager({ offset, ways, onMove }: { offset: number; ways: Ways; onMove(offset: number): void }) {
  const { text } = useHost();
  // A disabled button would lose the keyboard's focus on reaching the last page.
  const button = (name: string, possible: boolean, to: number) => (
    <button type="button" class="pw-button" aria-disabled={!possible} onClick={() => possible && onMove(to)}>
      {name}
    </button>
  );
  return (
    <div class="pw-pager">
      {button(text.previous, offset > 0, offset - PAGE_SIZE)}
      <span class="pw-muted">{`${offset + 1}–${offset + ways.rows.length}`}</span>
      {button(text.next, ways.more, offset + PAGE_SIZE)}
    </div>
  );
}

export function WaysList({ formula, outcome }: { formula: string; outcome: number }) {
  const { client, locale, text, settings, changeSettings } = useHost();
  const { ordered } = settings;
  const [page, setPage] = useState({ ordered, offset: 0 });
  const offset = page.ordered === ordered ? page.offset : 0;
  const job = useJob(
    async (signal) => {
      const options = { offset, limit: PAGE_SIZE, ordered, locale };
      return { offset, ...(await client.ways(formula, outcome, options, signal)) };
    },
    [formula, outcome, offset, ordered, locale],
  );
  const ways = job.value;
  const wide = (ways?.rows[0]?.faces.length ?? 0) > 5;
  return (
    <div class="pw-ways">
      <div class="pw-toolbar">
        <b>{text.waysTo(numberText(outcome))}</b>
        <Toggle label={text.ordered} on={ordered} onChange={(on) => changeSettings({ ordered: on })} />
      </div>
      <JobStatus job={job} />
      {ways && (
        <ul class={wide ? "pw-answer pw-wide" : "pw-answer"} aria-busy={isPending(job)}>
          {ways.rows.map((way) => (
            <WayItem key={way.faces.join()} way={way} ways={ways} />
          ))}
        </ul>
      )}
      {ways && (ways.offset > 0 || ways.more) && (
        <Pager offset={ways.offset} ways={ways} onMove={(to) => setPage({ ordered, offset: to })} />
      )}
    </div>
  );
}
