import type { ComponentChildren } from "preact";
import type { Common, Result } from "../../wasm/api/types.ts";
import { Swatch } from "./chart/series.tsx";
import { ContestView, type TableChoice } from "./contest_view.tsx";
import { DistributionView } from "./distribution_view.tsx";
import type { Selection } from "./table/odds_table.tsx";

interface Looking {
  /** The roll's look in a comparison, if it is part of one. */
  look?: number | undefined;
}

interface Props extends Selection, TableChoice, Looking {
  result: Result;
}

export function Heading({ label, formula, reading, look }: Pick<Common, "label" | "formula" | "reading"> & Looking) {
  return (
    <div>
      <h2>
        {look !== undefined && <Swatch look={look} />}
        {label !== formula && <span>{label} </span>}
        <code>{formula}</code>
      </h2>
      <p class="pw-reading">{reading}</p>
    </div>
  );
}

export function ResultView({ result, look, table, onTable, ...selection }: Props) {
  if (result.kind === "contest") return <ContestView contest={result} table={table} onTable={onTable} {...selection} />;
  return <DistributionView distribution={result} look={look} {...selection} />;
}

/** One result under its name, its formula and its reading in plain words. `children` is the place for notices. */
export function ResultCard({ children, ...props }: Props & { children?: ComponentChildren }) {
  const { label, formula, reading } = props.result;
  return (
    <article class="pw-card pw-result">
      <Heading label={label} formula={formula} reading={reading} look={props.look} />
      {children}
      <ResultView {...props} />
    </article>
  );
}
