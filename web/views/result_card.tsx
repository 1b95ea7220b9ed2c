import type { ComponentChildren } from "preact";
import type { Result } from "../../wasm/api/types.ts";
import { Swatch } from "./chart/series.tsx";
import { ContestView, type TableChoice } from "./contest_view.tsx";
import { DistributionView } from "./distribution_view.tsx";
import type { Selection } from "./table/odds_table.tsx";

interface Props extends Selection, TableChoice {
  result: Result;
  /** The roll's look in a comparison, if it is part of one. */
  look?: number | undefined;
  /** Shown under the reading: the place for notices. */
  children?: ComponentChildren;
}

/** One result under its name, its formula and its reading in plain words. */
export function ResultCard({ result, look, children, table, onTable, ...selection }: Props) {
  const { label, formula, reading } = result;
  return (
    <article class="pw-card pw-result">
      <div>
        <h2>
          {look !== undefined && <Swatch look={look} />}
          {label !== formula && <span>{label} </span>}
          <code>{formula}</code>
        </h2>
        <p class="pw-reading">{reading}</p>
      </div>
      {children}
      {result.kind === "contest" ? (
        <ContestView contest={result} table={table} onTable={onTable} {...selection} />
      ) : (
        <DistributionView distribution={result} look={look} {...selection} />
      )}
    </article>
  );
}
