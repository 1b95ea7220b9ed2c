import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";

/** The pixels that a field's note may take under it. */
const NOTE = 48;

/** Scrolls the control that has the focus out from under `line`, if it lies there. */
function uncover(line: HTMLElement, control: HTMLElement | null | undefined): void {
  if (!control) return;
  const [cover, place] = [line.getBoundingClientRect(), control.getBoundingClientRect()];
  const room = control.matches("input") ? NOTE : 0;
  if (place.bottom + room <= cover.top || place.top >= cover.bottom) return;
  control.style.scrollMarginBottom = `${cover.height + room}px`;
  control.scrollIntoView({ block: "nearest", inline: "nearest" });
  control.style.scrollMarginBottom = "";
}

interface Props {
  class: string;
  role?: "status";
  "aria-live"?: "polite";
  children: ComponentChildren;
}

/** An answer that stays at the foot of the screen for as long as the controls before it do, and clear of their focus. */
export function Pinned({ class: kind, ...props }: Props) {
  const element = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const [line, controls] = [element.current, element.current?.parentElement];
    if (!line || !controls) return;
    const check = (focus: string) => () => requestAnimationFrame(() => uncover(line, controls.querySelector(focus)));
    // A button that a pointer is pressing must not move before the click.
    const [onFocus, onResize] = [check(":focus-visible"), check(":focus")];
    const observer = new ResizeObserver(onResize);
    observer.observe(line);
    controls.addEventListener("focusin", onFocus);
    controls.addEventListener("input", onFocus);
    // A keyboard that opens may shorten the screen.
    addEventListener("resize", onFocus);
    return () => {
      observer.disconnect();
      controls.removeEventListener("focusin", onFocus);
      controls.removeEventListener("input", onFocus);
      removeEventListener("resize", onFocus);
    };
  }, []);
  return <div ref={element} class={`pw-pinned ${kind}`} {...props} />;
}
