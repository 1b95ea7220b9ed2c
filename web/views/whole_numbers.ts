/** A table that is scrolled sideways shows no number without its first digits, or 77.85% would read as 7.85%. */
import type { RefObject } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";

/** The width of the headings that stay at the left, if any do. */
function headingsOf(box: HTMLElement): number {
  const corner = box.querySelector("tr > *");
  return corner && getComputedStyle(corner).position === "sticky" ? corner.getBoundingClientRect().width : 0;
}

/** Marks the cells whose number starts before the left edge of the view and ends after it. */
function markCut(box: HTMLElement): void {
  const headings = headingsOf(box);
  // Columns snap to the headings, and the focus stops short of them.
  box.style.scrollPaddingLeft = `${headings}px`;
  const edge = box.getBoundingClientRect().left + headings;
  const text = document.createRange();
  function isCut(cell: HTMLTableCellElement): boolean {
    if (cell.colSpan > 1 || !/\d/.test(cell.textContent)) return false;
    text.selectNodeContents(cell.querySelector("button") ?? cell);
    const { left, right } = text.getBoundingClientRect();
    return left < edge - 1 && right > edge + 1;
  }
  const cut = box.scrollLeft > 0 ? [...box.querySelectorAll<HTMLTableCellElement>("td, th")].filter(isCut) : [];
  for (const cell of box.querySelectorAll("[data-cut]")) cell.removeAttribute("data-cut");
  for (const cell of cut) cell.setAttribute("data-cut", "");
}

/** The ref of the box that scrolls. */
export function useWholeNumbers<Box extends HTMLElement>(): RefObject<Box | null> {
  const ref = useRef<Box>(null);
  // Asking the box whether it is scrolled would lay out the page at each render.
  const scrolled = useRef(false);
  useLayoutEffect(() => {
    const box = ref.current;
    if (!box) return;
    const check = (): void => {
      scrolled.current = box.scrollLeft > 0;
      markCut(box);
    };
    const observer = new ResizeObserver(check);
    observer.observe(box);
    box.addEventListener("scroll", check);
    return () => observer.disconnect();
  }, []);
  useLayoutEffect(() => {
    if (scrolled.current && ref.current) markCut(ref.current);
  });
  return ref;
}
