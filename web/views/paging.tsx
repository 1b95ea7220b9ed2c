/** A text may have 10,000 results, so a table of them shows one page at a time. */

import { useState } from "preact/hooks";
import type { Axis } from "../../wasm/text/sweeps.ts";
import { useHost } from "./context.ts";
import { Select } from "./controls.tsx";
import { sweptText } from "./figures.ts";

const PAGE_SIZE = 40;

/** The values in view, and a control for the page if there are several. It starts on the page of `chosen`. */
export function usePage(label: string, axis: Omit<Axis, "name">, chosen?: number) {
  const { values } = axis;
  const { text } = useHost();
  const [wanted, setWanted] = useState(() => Math.floor(Math.max(0, values.indexOf(chosen ?? NaN)) / PAGE_SIZE));
  const pages = Math.ceil(values.length / PAGE_SIZE);
  const page = Math.min(wanted, pages - 1);
  const valuesOn = (index: number): number[] => values.slice(index * PAGE_SIZE, (index + 1) * PAGE_SIZE);
  const options = Array.from({ length: pages }, (_, value) => {
    const some = valuesOn(value);
    return { value, name: text.between(sweptText(axis, some[0] ?? 0), sweptText(axis, some.at(-1) ?? 0)) };
  });
  return {
    values: valuesOn(page),
    control: pages > 1 && <Select label={label} options={options} value={page} onChange={setWanted} />,
  };
}
