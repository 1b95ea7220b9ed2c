/** Follows the theme of the page around a widget, which need not be that of the reader's system. */
import { useLayoutEffect, useRef, useState } from "preact/hooks";

/** `colour` is a computed value: rgb(), color(), or a space whose first number is the lightness. */
function isLight(colour: string): boolean {
  const [first = 0, second = 0, third = 0] = colour.match(/(?<![\w.])[\d.]+/g)?.map(Number) ?? [];
  if (colour.startsWith("ok")) return first > 0.6;
  if (colour.startsWith("l")) return first > 54;
  return 0.3 * first + 0.59 * second + 0.11 * third > (colour.startsWith("rgb") ? 128 : 0.5);
}

/**
 * The theme is dark where the page's text is light. `probe` must be rendered where it inherits that colour. Its
 * transition reports any change of it, however the page brings that about, and its animation reports being shown again.
 */
export function useSurroundings() {
  const element = useRef<HTMLElement>(null);
  const [dark, setDark] = useState(false);
  function look(event?: Event): void {
    event?.stopPropagation();
    if (element.current) setDark(isLight(getComputedStyle(element.current).color));
  }
  useLayoutEffect(look, []);
  return {
    theme: dark ? "dark" : "light",
    probe: <i ref={element} class="pw-probe" onTransitionEnd={look} onAnimationEnd={look} />,
  };
}
