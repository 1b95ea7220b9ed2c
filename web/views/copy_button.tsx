import type { ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";
import { useHost } from "./context.ts";
import { Icon, VIEW_ICONS } from "./icon.tsx";

const CONFIRMATION_MS = 1800;

/** The Clipboard API is missing on plain HTTP and refused in many frames; the old command still works there. */
function copyBySelection(content: string, button: HTMLElement): boolean {
  const field = document.createElement("textarea");
  field.className = "pw-unseen";
  field.readOnly = true;
  field.value = content;
  button.after(field);
  field.select();
  const copied = document.execCommand("copy");
  field.remove();
  button.focus();
  return copied;
}

async function copy(content: string, button: HTMLElement): Promise<boolean> {
  try {
    await navigator.clipboard.writeText(content);
    return true;
  } catch {
    return copyBySelection(content, button);
  }
}

interface Props {
  label: string;
  /** Called only on a click, since writing out a long count is costly. */
  content(): string;
  icon?: string;
  children?: ComponentChildren;
}

export function CopyButton({ label, content, icon = VIEW_ICONS.copy, children }: Props) {
  const { text } = useHost();
  const [outcome, setOutcome] = useState<"copied" | "copyFailed" | null>(null);
  useEffect(() => {
    if (!outcome) return;
    const timer = setTimeout(() => setOutcome(null), CONFIRMATION_MS);
    return () => clearTimeout(timer);
  }, [outcome]);

  async function onClick(event: MouseEvent) {
    event.stopPropagation();
    setOutcome((await copy(content(), event.currentTarget as HTMLElement)) ? "copied" : "copyFailed");
  }

  return (
    <span class="pw-copy">
      <button
        type="button"
        class={children ? "pw-button" : "pw-tool"}
        aria-label={label}
        title={label}
        onClick={onClick}
      >
        <Icon path={outcome === "copied" ? VIEW_ICONS.check : icon} />
        {children}
      </button>
      <span role="status">{outcome && text[outcome]}</span>
    </span>
  );
}
