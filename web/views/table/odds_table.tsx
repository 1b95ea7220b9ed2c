/** Every outcome of a roll with its count and chances. Only the rows in view are ever formatted. */

import { type ComponentChildren, Fragment } from "preact";
import { rowFrom } from "../../../wasm/api/search.ts";
import type { Distribution } from "../../../wasm/api/types.ts";
import { certainty, hasCounts } from "../../../wasm/text/measures.ts";
import { isAbbreviated } from "../../../wasm/text/numbers.ts";
import { waitWords } from "../../../wasm/text/terms.ts";
import { chanceText } from "../../../wasm/text/writing.ts";
import type { ViewText } from "../../locales/views_en.ts";
import { colourClass, type Series } from "../chart/series.tsx";
import { clipped, LONGEST } from "../clipped.ts";
import { useHost } from "../context.ts";
import { MODES, type Mode, type Settings } from "../settings.ts";
import { Count, OddsRow } from "./odds_row.tsx";
import { RowDetails } from "./row_details.tsx";
import { ROW_HEIGHT, VISIBLE_ROWS } from "./row_window.ts";
import { GoTo, TableControls } from "./table_controls.tsx";
import { MOST_ROWS_WHOLE, useRows } from "./use_rows.ts";

export interface Selection {
  /** The outcome whose details are open. One that the roll cannot give is ignored. */
  selected: number | null;
  onSelect(outcome: number | null): void;
}

interface Layout {
  columns: string[];
  /** How many of them say which row it is. */
  heads: number;
  /** Whether one of counts follows those. */
  counted: boolean;
  /** The column that has the bars. */
  barred: Mode;
}

function Head({ columns, heads, counted, barred }: Layout) {
  return (
    <thead>
      <tr aria-rowindex={1}>
        {columns.map((name, index) => (
          <th
            key={index}
            scope="col"
            class={
              index === heads + Number(counted) + MODES.indexOf(barred)
                ? "pw-chance"
                : counted && index === heads
                  ? "pw-count"
                  : undefined
            }
          >
            <span class="pw-chance-text">{name}</span>
          </th>
        ))}
      </tr>
    </thead>
  );
}

function Foot({ distribution, columns, heads, barred }: { distribution: Distribution } & Layout) {
  const { text, writing } = useHost();
  const { total, outcomes } = distribution;
  return (
    <tfoot>
      <tr aria-rowindex={outcomes.length + 2}>
        <th scope="row" colSpan={heads}>
          {text.sum}
        </th>
        <td class="pw-count">
          <Count count={total} name={text.sum} />
        </td>
        <td class={barred === "exactly" ? "pw-chance" : undefined}>
          <span class="pw-chance-text">{chanceText(certainty(distribution), writing)}</span>
        </td>
        <td colSpan={columns.length - heads - 2} />
      </tr>
    </tfoot>
  );
}

function Spacer({ height }: { height: number }) {
  return (
    height > 0 && (
      <tbody aria-hidden="true">
        <tr style={{ height: `${height}px` }} />
      </tbody>
    )
  );
}

/** The room in characters that a chance may need, so that the bars start in line whichever rows are drawn. */
function chanceWidth({ total, exact, accuracy }: Distribution, { decimals, fractions }: Settings): number {
  if (accuracy.kind === "estimate") return 2 * `${total}`.length + 6;
  if (fractions && exact) return isAbbreviated(total) ? 22 : Math.ceil(2.4 * total.toString().length) + 1;
  return Math.max(decimals + 5, total > 100_000n ? 12 : 7);
}

function sizesOf(distribution: Distribution, settings: Settings) {
  return {
    "--pw-row-height": `${ROW_HEIGHT}px`,
    "--pw-visible-rows": VISIBLE_ROWS,
    "--pw-chance-width": `${chanceWidth(distribution, settings)}ch`,
  };
}

/** The table's rows by their places, and the ways of opening and closing one. */
function useChoosing(outcomes: Float64Array, order: number[] | undefined, { selected, onSelect }: Selection) {
  const found = selected === null ? -1 : rowFrom(outcomes, selected);
  const selectedRow = outcomes[found] === selected ? (order?.indexOf(found) ?? found) : null;
  const rowAt = (place: number): number => order?.[place] ?? place;
  const rows = useRows(outcomes.length, selectedRow);
  return {
    ...rows,
    selectedRow,
    rowAt,
    choose(row: number): void {
      rows.setActive(row);
      onSelect(row === selectedRow ? null : (outcomes[rowAt(row)] ?? null));
      // A long table has its details under its box, which may be off the screen.
      requestAnimationFrame(() => rows.box.current?.nextElementSibling?.scrollIntoView({ block: "nearest" }));
    },
    close(): void {
      rows.box.current?.querySelector<HTMLElement>(".pw-selected button")?.focus();
      onSelect(null);
    },
    goTo(outcome: number, row: number): void {
      rows.centre(row);
      rows.setActive(row);
      onSelect(outcome);
      // The middle of the box may be off the screen.
      requestAnimationFrame(() =>
        rows.box.current?.querySelector(`[data-row="${row}"]`)?.scrollIntoView({ block: "nearest" }),
      );
    },
  };
}

interface BodyProps extends Pick<Layout, "barred"> {
  distribution: Distribution;
  rows: ReturnType<typeof useChoosing>;
  /** A row to insert under the selected one. */
  inset: ComponentChildren;
}

function Body({ distribution, rows, inset, barred }: BodyProps) {
  const { outcomes, probabilities, modes } = distribution;
  const { first, end, above, below } = rows.drawn;
  const peak = (barred === "exactly" && probabilities[rowFrom(outcomes, modes[0] ?? 0)]) || 1;
  return (
    <>
      <Spacer height={above} />
      <tbody>
        {Array.from({ length: end - first }, (_, index) => first + index).map((row) => (
          <Fragment key={row}>
            <OddsRow
              distribution={distribution}
              row={rows.rowAt(row)}
              place={row}
              barred={barred}
              peak={peak}
              selected={row === rows.selectedRow}
              tabStop={row === rows.tabStop}
              onChoose={() => rows.choose(row)}
            />
            {row === rows.selectedRow && inset}
          </Fragment>
        ))}
      </tbody>
      <Spacer height={below} />
    </>
  );
}

function columnsOf(table: Distribution, text: ViewText): string[] {
  const { type, fields, accuracy } = table;
  const { many: first = text.total, atMost: most = text.modes.most } = waitWords(table, text) ?? {};
  const heads =
    type === "number" ? [first] : (fields?.map(({ name }) => clipped(name, LONGEST.option)) ?? [text.answer]);
  return [
    ...heads,
    ...(hasCounts(table) ? [text.count] : []),
    text.chance,
    ...(type === "number" ? [text.modes.least, most] : []),
    ...(accuracy.kind === "estimate" ? [] : [text.oneIn]),
  ];
}

/** Counts with three digits in their exponent would push the chances off a narrow screen. */
const LONGEST_ON_A_PHONE = 10n ** 100n;

function classOf({ type, fields, countsRounds, total }: Distribution, counted: boolean): string {
  if (fields) return "pw-table pw-joint";
  if (!counted && type === "number") return "pw-table pw-uncounted";
  if (countsRounds) return "pw-table pw-rounds";
  const kind = type === "named" ? "pw-table pw-named" : "pw-table";
  return total > LONGEST_ON_A_PHONE ? `${kind} pw-vast` : kind;
}

interface Props extends Selection {
  series: Series;
  /** The column that has the bars, which must be "exactly" unless the outcomes are numbers. */
  barred?: Mode;
  /** The rows of a joint table, if they are not to ascend. */
  order?: number[] | undefined;
  /** Every outcome, where a tail is folded away. Selecting a row there must unfold it. */
  all?: Distribution;
  /** More controls. */
  children?: ComponentChildren;
}

export function OddsTable({
  series: { name, distribution, look },
  barred = "exactly",
  order,
  all = distribution,
  children,
  ...selection
}: Props) {
  const { text, settings } = useHost();
  const rows = useChoosing(distribution.outcomes, order, selection);
  const { fields, exact, hasWays } = distribution;
  const columns = columnsOf(distribution, text);
  const counted = hasCounts(distribution);
  const layout = { columns, heads: fields?.length ?? 1, counted, barred };
  const details = selection.selected !== null && rows.selectedRow !== null && (
    <RowDetails name={name} distribution={distribution} outcome={selection.selected} onClose={rows.close} />
  );
  const isListed = (outcome: number) => distribution.outcomes[rowFrom(distribution.outcomes, outcome)] === outcome;
  const inset = !rows.scrolls && (
    <tr class="pw-inset">
      <td colSpan={columns.length}>{details}</td>
    </tr>
  );
  return (
    <div class={`pw-odds ${colourClass(look)}`} style={sizesOf(distribution, settings)}>
      <div class="pw-toolbar">
        <p class="pw-muted">{hasWays ? text.chooseForWays : exact ? text.chooseForFraction : text.chooseForDetails}</p>
        <TableControls results={[distribution]}>
          {children}
          {all.outcomes.length > MOST_ROWS_WHOLE && !fields && (
            <GoTo
              table={all}
              onGoTo={(outcome) =>
                rows.goTo(outcome, rowFrom((isListed(outcome) ? distribution : all).outcomes, outcome))
              }
            />
          )}
        </TableControls>
      </div>
      <div ref={rows.box} class={rows.scrolls ? "pw-scroller pw-long" : "pw-scroller"} onScroll={rows.onScroll}>
        <table
          class={classOf(distribution, counted)}
          aria-label={text.tableOf(name)}
          aria-rowcount={distribution.outcomes.length + (counted ? 2 : 1)}
          onKeyDown={rows.onKeyDown}
        >
          <Head {...layout} />
          <Body distribution={distribution} rows={rows} inset={inset} barred={barred} />
          {counted && <Foot distribution={distribution} {...layout} />}
        </table>
      </div>
      {rows.scrolls && details}
    </div>
  );
}
