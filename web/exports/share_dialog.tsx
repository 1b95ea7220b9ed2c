/** The Share dialog: a choice of format, and that format's panel. */
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { useHost } from "../views/context.ts";
import { Choice } from "../views/controls.tsx";
import { Icon, VIEW_ICONS } from "../views/icon.tsx";
import { AddressField, isPrivate, pageAddress } from "./address_field.tsx";
import { downloadObstacle } from "./downloads.ts";
import { ExportPanel } from "./export_panel.tsx";
import { FramePanel, LinkPanel } from "./live_panels.tsx";
import type { Sharing } from "./sharing.ts";
import { useShareText } from "./text.ts";
import { WidgetPanel } from "./widget_panel.tsx";

const GROUPS = [
  ["live", { link: "Link", widget: "Widget", template: "Wiki widget", iframe: "iframe" }],
  ["tables", { mediawiki: "MediaWiki", markdown: "Markdown", html: "HTML", bbcode: "BBCode" }],
  ["data", { csv: "CSV", json: "JSON" }],
  ["pictures", { svg: "SVG", png: "PNG" }],
] as const;

type Format = keyof ReturnType<typeof useShareText>["about"];

function groupOf(format: Format) {
  return GROUPS.find(([, names]) => format in names)?.[0];
}

function Formats({ format, onChange }: { format: Format; onChange(format: Format): void }) {
  const text = useShareText();
  return (
    <div class="share-formats">
      {GROUPS.map(([group, names]) => {
        const options = Object.entries(group === "live" ? { ...names, ...text.names } : names);
        return (
          <div key={group}>
            <p class="pw-muted" aria-hidden="true">
              {text.groups[group]}
            </p>
            <Choice
              label={text.groups[group]}
              options={options.map(([value, name]) => ({ value: value as Format, name }))}
              value={format}
              onChange={onChange}
            />
          </div>
        );
      })}
    </div>
  );
}

function Panel({ format, ...props }: { format: Format; sharing: Sharing; page: string | undefined }) {
  const text = useShareText();
  const { answer } = props.sharing;
  if (format === "link") return <LinkPanel {...props} />;
  const widget = format === "widget" || format === "template";
  if (!answer || !(answer.results[0] || (widget && answer.inputs))) return <p class="blank">{text.nothing}</p>;
  if (widget) return <WidgetPanel wiki={format === "template"} answer={answer} {...props} />;
  if (format === "iframe") return <FramePanel {...props} />;
  return <ExportPanel format={format} table={groupOf(format) === "tables"} answer={answer} {...props} />;
}

interface Props {
  /** Must keep its identity between renders, or the export is written again. */
  sharing: Sharing;
  /** The public address as it was typed. */
  address: string;
  onAddress(typed: string): void;
  onClose(): void;
}

export function ShareDialog({ sharing, address, onAddress, onClose }: Props) {
  const text = useShareText();
  const { close } = useHost().text;
  const dialog = useRef<HTMLDialogElement>(null);
  const [format, setFormat] = useState<Format>("link");
  useLayoutEffect(() => dialog.current?.showModal(), []);
  const group = groupOf(format);
  const obstacle = group !== "live" && downloadObstacle();
  const without = text.noAddress[group === "tables" ? "table" : format === "link" ? "link" : "snippet"];
  return (
    <dialog ref={dialog} class="share" aria-labelledby="share-title" onClose={onClose}>
      <div class="share-head">
        <h2 id="share-title">{text.share}</h2>
        <button type="button" class="pw-tool" aria-label={close} title={close} onClick={() => dialog.current?.close()}>
          <Icon path={VIEW_ICONS.close} />
        </button>
      </div>
      <Formats format={format} onChange={setFormat} />
      <p>
        {text.about[format]} {group !== "live" && !!sharing.answer?.errors[0] && <b>{text.leftOut}</b>}
      </p>
      {obstacle && (
        <p class="share-warning">
          <Icon path={VIEW_ICONS.warning} />
          {text.noDownloads[obstacle]}
        </p>
      )}
      {isPrivate() && format !== "template" && (group === "live" || group === "tables") && (
        <AddressField typed={address} onType={onAddress} without={without} />
      )}
      <Panel format={format} sharing={sharing} page={pageAddress(address)} />
    </dialog>
  );
}
