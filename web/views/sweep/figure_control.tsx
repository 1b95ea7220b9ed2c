import { useState } from "preact/hooks";
import { useHost } from "../context.ts";
import { Select } from "../controls.tsx";
import { type Figure, figureName, indexOfFigure } from "./figure.ts";

interface Props {
  figures: Figure[];
  names: Map<number, string>;
  figure: Figure;
  onFigure(figure: Figure): void;
}

function Threshold({ value, onChange }: { value: number; onChange(value: number): void }) {
  // What is being typed, which may be no whole number yet.
  const [draft, setDraft] = useState<string | null>(null);
  return (
    <span class="pw-field">
      <input
        type="number"
        aria-label={useHost().text.threshold}
        value={draft ?? value}
        onInput={({ currentTarget: field }) => {
          setDraft(field.value);
          if (Number.isSafeInteger(field.valueAsNumber)) onChange(field.valueAsNumber);
        }}
        onBlur={() => setDraft(null)}
      />
    </span>
  );
}

/** Chooses among `figures`. The total that is compared with carries over from one to the next. */
export function FigureControl({ figures, names, figure, onFigure }: Props) {
  const { text } = useHost();
  function choose(next: Figure = figure): void {
    const carried = next.kind !== "name" && next.outcome !== undefined && figure.outcome !== undefined;
    onFigure(carried ? { kind: next.kind, outcome: figure.outcome } : next);
  }
  return (
    <>
      <Select
        label={text.figure}
        options={figures.map((one, value) => ({ value, name: figureName(one, names, text) }))}
        value={indexOfFigure(figures, figure)}
        onChange={(index) => choose(figures[index])}
      />
      {figure.outcome !== undefined && figure.kind !== "name" && (
        <Threshold value={figure.outcome} onChange={(outcome) => onFigure({ kind: figure.kind, outcome })} />
      )}
    </>
  );
}
