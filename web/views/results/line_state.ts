/** What a reader types or opens in a line's card. It outlasts the card, which goes while the line is slow or broken. */
import { createContext } from "preact";
import { useContext, useState } from "preact/hooks";

export type LineState = Map<string, unknown>;

/** What stands under it must be keyed by the line's id. */
export const LineContext = createContext<LineState | undefined>(undefined);

/** As `useState`. Each use has a `name` of its own. */
export function useLineState<T>(name: string, initial: T): [T, (value: T) => void] {
  const line = useContext(LineContext);
  const [value, setValue] = useState(line?.has(name) ? (line.get(name) as T) : initial);
  function keep(next: T): void {
    line?.set(name, next);
    setValue(next);
  }
  return [value, keep];
}
