import { useEffect, useState } from "preact/hooks";
import { useHost } from "../views/context.ts";
import { Icon, VIEW_ICONS } from "../views/icon.tsx";
import { fileName, save } from "./files.ts";
import { Actions, Copy, Download, Preview } from "./panel.tsx";
import { dataAddress, drawPicture, type Picture, toPng } from "./picture.tsx";
import type { PictureJob } from "./picture_parts.tsx";
import { useShareText } from "./text.ts";

interface Props {
  job: PictureJob;
  format: "svg" | "png";
}

function Drawn({ job, format, picture }: Props & { picture: Picture }) {
  const text = useShareText();
  const { copied, copyFailed } = useHost().text;
  const [status, setStatus] = useState("");

  async function download() {
    const file = format === "svg" ? new Blob([picture.svg], { type: "image/svg+xml" }) : await toPng(picture);
    save(file, fileName(job, format));
  }
  async function copyPng() {
    // Safari allows the write only during the click, so the item is given a promise.
    await navigator.clipboard.write([new ClipboardItem({ "image/png": toPng(picture) })]);
    setStatus(copied);
  }

  return (
    <>
      <Preview kind="picture">
        <img src={dataAddress(picture)} alt={picture.title} width={picture.width} height={picture.height} />
      </Preview>
      <Actions status={status}>
        <Download onClick={() => download().catch(() => setStatus(text.writingFailed))} />
        {format === "svg" ? (
          <Copy content={picture.svg} />
        ) : (
          <button
            type="button"
            class="pw-button share-copy"
            onClick={() => copyPng().catch(() => setStatus(copyFailed))}
          >
            <Icon path={VIEW_ICONS.copy} />
            {text.copy}
          </button>
        )}
      </Actions>
    </>
  );
}

export function PicturePanel(props: Props) {
  const [picture, setPicture] = useState<Picture>();
  // Drawing is itself a render, which must not start inside another.
  useEffect(() => setPicture(drawPicture(props.job)), [props.job]);
  return picture && <Drawn key={props.format} picture={picture} {...props} />;
}
