import { useState } from "preact/hooks";

/** Makes the buttons of a table one tab stop, with arrow keys inside. They are counted row by row. */
export function useRoving(rows: number, columns: number) {
  const [active, setActive] = useState(0);
  const count = rows * columns;
  const stop = Math.min(active, count - 1);

  function onKeyDown(event: KeyboardEvent): void {
    const targets: Record<string, number> = {
      ArrowLeft: stop % columns > 0 ? stop - 1 : stop,
      ArrowRight: (stop + 1) % columns > 0 ? stop + 1 : stop,
      ArrowUp: stop - columns,
      ArrowDown: stop + columns,
      Home: 0,
      End: count - 1,
    };
    const target = targets[event.key];
    if (target === undefined) return;
    event.preventDefault();
    const button = (event.currentTarget as HTMLElement).querySelectorAll("button")[target];
    button?.focus();
    // The focus alone leaves a cell that is partly in view where it is.
    button?.scrollIntoView({ block: "nearest", inline: "nearest" });
  }
  return {
    onKeyDown,
    button: (index: number) => ({ tabIndex: index === stop ? 0 : -1, onFocus: () => setActive(index) }),
  };
}
