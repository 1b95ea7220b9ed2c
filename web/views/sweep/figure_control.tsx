import { useHost } from "../context.ts";
import { Select } from "../controls.tsx";
import { NumberField } from "../number_field.tsx";
import { type Figure, figureName, indexOfFigure } from "./figure.ts";

interface Props {
  figures: Figure[];
  names: Map<number, string>;
  figure: Figure;
  onFigure(figure: Figure): void;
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
        <NumberField
          outcome
          label={text.threshold}
          value={figure.outcome}
          onChange={(outcome) => onFigure({ kind: figure.kind, outcome })}
        />
      )}
    </>
  );
}
