/** Open and Save. */
import { useRef, useState } from "preact/hooks";
import { captionOf } from "../../wasm/text/form.ts";
import { downloadObstacle } from "../exports/downloads.ts";
import { fileNamed, save } from "../exports/files.ts";
import { useHost } from "../views/context.ts";
import { Icon, VIEW_ICONS } from "../views/icon.tsx";
import { extensionFor, LONGEST_SOURCE, readFile, type Text } from "./dice_file.ts";
import { ICONS } from "./icons.ts";
import { usePageText } from "./text.ts";

function Button({ label, icon, onClick }: { label: string; icon: string; onClick(): void }) {
  return (
    <button type="button" class="pw-button" aria-label={label} title={label} onClick={onClick}>
      <Icon path={icon} />
    </button>
  );
}

export function FileButtons({ source, syntax, onOpen }: Text & { onOpen(text: Text): void }) {
  const { close } = useHost().text;
  const words = usePageText().file;
  const picker = useRef<HTMLInputElement>(null);
  const [warning, warn] = useState("");
  // What is typed while a file is read must be the text that Back returns to.
  const latest = useRef(onOpen);
  latest.current = onOpen;

  async function open(field: HTMLInputElement): Promise<void> {
    const file = field.files?.[0];
    if (!file) return;
    const read = await readFile(file);
    // Else the same file could not be chosen again.
    field.value = "";
    warn(typeof read === "string" ? words[read](file.name, LONGEST_SOURCE.toLocaleString("en")) : "");
    if (typeof read !== "string") latest.current(read);
  }
  function download(): void {
    // As plain text, a browser might add ".txt" to the name.
    save(
      new Blob([source], { type: "application/octet-stream" }),
      fileNamed(captionOf(source)?.title, extensionFor(syntax)),
    );
    warn(downloadObstacle() ? words.mayNotSave : "");
  }
  return (
    <>
      <Button label={words.open} icon={ICONS.folder} onClick={() => picker.current?.click()} />
      <Button label={words.save} icon={ICONS.disk} onClick={download} />
      {/* It has no `accept`, with which iOS may grey out files whose ending it does not know. */}
      <input ref={picker} type="file" hidden onChange={({ currentTarget }) => open(currentTarget)} />
      {warning && (
        <div class="notice" role="alert">
          <Icon path={VIEW_ICONS.warning} />
          <p>{warning}</p>
          <button type="button" class="pw-tool" aria-label={close} onClick={() => warn("")}>
            <Icon path={VIEW_ICONS.close} />
          </button>
        </div>
      )}
    </>
  );
}
