/** The results as an SVG or PNG file, in the colours of the page's theme. */
import { render } from "preact";
import { oneLine } from "../../wasm/text/escape.ts";
import { formOf } from "../../wasm/text/form.ts";
import { clipped } from "../views/clipped.ts";
import { FONT, stacked } from "./drawing.tsx";
import { type PictureJob, partsOf } from "./picture_parts.tsx";

const MARGIN = 24;
/** Safari's limit on a canvas's area, and a side that every browser takes. */
const CANVAS = { area: 4096 * 4096, side: 16_000 };

export interface Picture {
  svg: string;
  title: string;
  width: number;
  height: number;
}

/** A file has no style sheet, so each class gives way to the colour that it has on the page. */
function paint(holder: Element): void {
  const theme = getComputedStyle(document.documentElement);
  for (const element of holder.querySelectorAll("[class]")) {
    const name = element.getAttribute("class");
    const colour = theme.getPropertyValue(name === "pw-axes" ? "--pw-muted" : `--${name}`).trim();
    element.removeAttribute("class");
    if (!colour) continue;
    element.setAttribute("color", colour);
    element.setAttribute("fill", colour);
  }
}

export function drawPicture(job: PictureJob): Picture {
  const body = stacked(partsOf(job));
  const [width, height] = [body.width + 2 * MARGIN, Math.round(body.height + 1.5 * MARGIN)];
  const labels = [...new Set(job.results.map(({ label }) => clipped(label)))].join(", ");
  const title = oneLine(clipped(formOf(job)?.title ?? labels));
  const holder = document.createElement("div");
  render(
    <svg
      class="pw-text"
      width={width}
      height={height}
      viewBox={`0 0 ${width} ${height}`}
      font-family={FONT}
      font-size="14"
    >
      <title>{title}</title>
      <rect class="pw-surface" width={width} height={height} />
      <g transform={`translate(${MARGIN} ${MARGIN})`}>{body.node}</g>
    </svg>,
    holder,
  );
  paint(holder);
  return { svg: `${new XMLSerializer().serializeToString(holder.firstChild ?? holder)}\n`, title, width, height };
}

/** The page's policy allows images only as data addresses. */
export function dataAddress({ svg }: Picture): string {
  return `data:image/svg+xml,${encodeURIComponent(svg)}`;
}

/** At twice the picture's size, or as near to that as a canvas allows. */
export async function toPng(picture: Picture): Promise<Blob> {
  const { width, height } = picture;
  const image = new Image();
  image.src = dataAddress(picture);
  await image.decode();
  const scale = Math.min(2, Math.sqrt(CANVAS.area / (width * height)), CANVAS.side / Math.max(width, height));
  const canvas = document.createElement("canvas");
  [canvas.width, canvas.height] = [Math.floor(width * scale), Math.floor(height * scale)];
  canvas.getContext("2d")?.drawImage(image, 0, 0, canvas.width, canvas.height);
  return new Promise((resolve, reject) =>
    canvas.toBlob((file) => (file ? resolve(file) : reject(new Error("No PNG")))),
  );
}
