/** The gallery of games and the reference, each in a dialog that closes on a choice, and the reader's own files. */
import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Outliner } from "../client/outliner.ts";
import { useHost } from "../views/context.ts";
import { Icon, VIEW_ICONS } from "../views/icon.tsx";
import type { Text } from "./dice_file.ts";
import { FileButtons } from "./file_buttons.tsx";
import { Gallery } from "./games/gallery.tsx";
import { ICONS } from "./icons.ts";
import { Reference } from "./reference.tsx";
import { usePageText } from "./text.ts";

interface SheetProps {
  title: string;
  icon: string;
  children(close: () => void): ComponentChildren;
}

/** A button and the dialog that it opens. The browser keeps the focus inside, and returns it to the button. */
function Sheet({ title, icon, children }: SheetProps) {
  const { text } = useHost();
  const dialog = useRef<HTMLDialogElement>(null);
  const [open, setOpen] = useState(false);
  const close = (): void => dialog.current?.close();
  useLayoutEffect(() => dialog.current?.showModal(), [open]);
  return (
    <>
      <button type="button" class="pw-button" aria-haspopup="dialog" onClick={() => setOpen(true)}>
        <Icon path={icon} />
        {title}
      </button>
      {open && (
        // biome-ignore lint/a11y/useKeyWithClickEvents: the click is on the backdrop, and Escape does the same
        <dialog
          ref={dialog}
          class="sheet"
          aria-label={title}
          onClose={() => setOpen(false)}
          onClick={({ target }) => target === dialog.current && close()}
        >
          <div class="sheet-head">
            <h2>{title}</h2>
            <button type="button" class="pw-tool" aria-label={text.close} onClick={close}>
              <Icon path={VIEW_ICONS.close} />
            </button>
          </div>
          <div class="sheet-body">{children(close)}</div>
        </dialog>
      )}
    </>
  );
}

/** Brings the new text into view. A game takes the focus, so that its name is spoken and Tab reaches its fields. */
function showOpened(): void {
  document.querySelector(".input")?.scrollIntoView({ block: "nearest" });
  document.querySelector<HTMLElement>(".rule")?.focus();
}

interface Props {
  outliner: Outliner;
  current: Text;
  onOpen(source: string, syntax?: Text["syntax"]): void;
}

export function Library({ outliner, current, onOpen }: Props) {
  const text = usePageText();
  const open: Props["onOpen"] = (source, syntax) => {
    onOpen(source, syntax);
    requestAnimationFrame(showOpened);
  };
  const opening = (close: () => void) => (source: string) => {
    close();
    open(source);
  };
  return (
    <div class="library">
      <Sheet title={text.games} icon={ICONS.pawn}>
        {(close) => <Gallery outliner={outliner} onOpen={opening(close)} />}
      </Sheet>
      <Sheet title={text.reference} icon={ICONS.book}>
        {(close) => <Reference outliner={outliner} onOpen={opening(close)} />}
      </Sheet>
      <FileButtons
        source={current.source}
        syntax={current.syntax}
        onOpen={({ source, syntax }) => open(source, syntax)}
      />
    </div>
  );
}
