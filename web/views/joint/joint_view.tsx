/** A joint table: a heat map, the reader's question, each field on its own, and the list of rows. */
import { useMemo } from "preact/hooks";
import type { Field } from "../../../wasm/api/types.ts";
import { axesFor, byChance, named } from "../../../wasm/text/joint.ts";
import type { Series } from "../chart/series.tsx";
import type { Asking } from "../choices.ts";
import { clipped, LONGEST } from "../clipped.ts";
import { useHost } from "../context.ts";
import { Choice, NameSelect, Toggle } from "../controls.tsx";
import { Overview } from "../overview.tsx";
import { OddsTable, type Selection } from "../table/odds_table.tsx";
import { Bounds } from "./bounds.tsx";
import { HeatMap } from "./heat_map.tsx";

interface Props extends Asking {
  series: Series;
  fields: Field[];
}

function Crossing({ series, fields, ask, onAsk }: Props) {
  const { text } = useHost();
  const axes = axesFor(fields, ask);
  if (!axes) return null;
  const [{ name: down }, { name: across }] = axes;
  const names = fields.map(({ name }) => name);
  // Picking the field of the other axis swaps the two.
  const setDown = (name: string) => onAsk({ ...ask, down: name, across: name === across ? down : across });
  const setAcross = (name: string) => onAsk({ ...ask, across: name, down: name === down ? across : down });
  return (
    <div class="pw-sweep-table">
      <div class="pw-toolbar">
        <p class="pw-muted">{text.chooseAtLeast}</p>
        {fields.length > 2 && (
          <div class="pw-controls">
            <NameSelect label={text.down} names={names} value={down} onChange={setDown} />
            <NameSelect label={text.across} names={names} value={across} onChange={setAcross} />
          </div>
        )}
      </div>
      <HeatMap table={series.distribution} down={axes[0]} across={axes[1]} ask={ask} onAsk={onAsk} />
    </div>
  );
}

export function JointView({ selected, onSelect, ...props }: Props & Selection) {
  const { series, fields, ask, onAsk } = props;
  const { text } = useHost();
  const table = series.distribution;
  const shown = named(fields, ask.chart) ?? fields[0];
  const order = useMemo(() => (ask.sorted ? byChance(table) : undefined), [table, ask.sorted]);
  const options = fields.map(({ name }) => ({ value: name, name: clipped(name, LONGEST.option) }));
  return (
    <>
      <div class="pw-asking">
        <Crossing {...props} />
        <Bounds table={table} ask={ask} onAsk={onAsk} />
      </div>
      {shown && (
        <>
          <Choice
            label={text.field}
            options={options}
            value={shown.name}
            onChange={(chart) => onAsk({ ...ask, chart })}
          />
          <Overview distribution={shown.marginal} />
          <hr />
        </>
      )}
      <OddsTable series={series} order={order} selected={selected} onSelect={onSelect}>
        <Toggle label={text.sortByChance} on={!!ask.sorted} onChange={(sorted) => onAsk({ ...ask, sorted })} />
      </OddsTable>
    </>
  );
}
