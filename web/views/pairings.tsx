/** Every two sides of a contest on their own. */

import type { Contest } from "../../wasm/api/types.ts";
import { chanceOf } from "../../wasm/text/measures.ts";
import { chanceText } from "../../wasm/text/writing.ts";
import { clipped } from "./clipped.ts";
import { useHost } from "./context.ts";
import { Scroller, Select } from "./controls.tsx";
import { carryTable } from "./results/carrying.ts";
import { useLineState } from "./results/line_state.ts";
import { Stated } from "./stated.tsx";

/** With more sides the pairings run to hundreds, so those of one side are listed at a time. */
const MOST_SIDES_LISTED = 8;

export function Pairings({ contest }: { contest: Contest }) {
  const { pairings, sides } = contest;
  const { text, writing } = useHost();
  const [chosen, setChosen] = useLineState<{ side: number; of: Contest } | undefined>("pairings", undefined);
  const side = ((chosen && carryTable(chosen.side + 1, chosen.of, contest)) ?? 1) - 1;
  const choose = (next: number): void => setChosen({ side: next, of: contest });
  const all = sides.length <= MOST_SIDES_LISTED;
  const shown = all ? pairings : pairings.filter(({ first, second }) => first === side || second === side);
  const options = sides.map(({ label }, value) => ({ value, name: clipped(label) }));
  return (
    <>
      {!all && <Select label={text.pairings} options={options} value={side} onChange={choose} />}
      <Scroller label={text.pairings}>
        <table class="pw-table pw-summary pw-pairings">
          <thead>
            <tr>
              {[text.pairings, text.win, text.tie, text.loss].map((name) => (
                <th key={name} scope="col">
                  {name}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {shown.map(({ first, second, win, tie, loss, total }) => (
              <tr key={`${first} ${second}`}>
                <th scope="row">
                  <span class="pw-name">{options[first]?.name}</span> <span class="pw-muted">{text.versus}</span>{" "}
                  <span class="pw-name">{options[second]?.name}</span>
                </th>
                {[win, tie, loss].map((count, column) => (
                  <td key={column}>
                    <Stated figure={chanceText(chanceOf(contest, count, total), writing)} />
                  </td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      </Scroller>
    </>
  );
}
