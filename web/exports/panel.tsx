/** What the panels of every format have in common. */
import type { ComponentChildren } from "preact";
import { CopyButton } from "../views/copy_button.tsx";
import { Icon } from "../views/icon.tsx";
import { useShareText } from "./text.ts";

const DOWNLOAD_ICON = "M12 4v11M7 10.5l5 5 5-5M5 20h14";

export function Code({ content, short }: { content: string; short: boolean }) {
  return (
    <textarea
      class={short ? "share-code share-short" : "share-code"}
      aria-label={useShareText().code}
      readOnly
      spellcheck={false}
      value={content}
    />
  );
}

/** A frame around a preview, which can be scrolled by keyboard. */
export function Preview({ kind, children }: { kind?: "picture" | "widget"; children: ComponentChildren }) {
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: without focus it could not be scrolled by keyboard
    <figure class="share-preview" data-kind={kind} aria-label={useShareText().preview} tabIndex={0}>
      {children}
    </figure>
  );
}

export function Actions({ status, children }: { status?: string | false; children: ComponentChildren }) {
  return (
    <div class="share-actions">
      <p class="pw-muted" role="status">
        {status}
      </p>
      {children}
    </div>
  );
}

export function Copy({ content }: { content: string }) {
  const { copy } = useShareText();
  return (
    <CopyButton label={copy} content={() => content}>
      {copy}
    </CopyButton>
  );
}

/** `label` replaces "Download". */
export function Download({ label, onClick }: { label?: string | false; onClick(): void }) {
  const text = useShareText();
  return (
    <button type="button" class="pw-button" onClick={onClick}>
      {!label && <Icon path={DOWNLOAD_ICON} />}
      {label || text.download}
    </button>
  );
}

export function SnippetPanel({ content }: { content: string }) {
  return (
    <>
      <Code content={content} short />
      <Actions>
        <Copy content={content} />
      </Actions>
    </>
  );
}
