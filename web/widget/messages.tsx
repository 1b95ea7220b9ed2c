/** Errors and notices. */
import type { ComponentChildren } from "preact";
import type { DiceError } from "../../wasm/api/error.ts";
import type { Notice } from "../../wasm/api/types.ts";
import { Conflict } from "../views/conflict.tsx";
import { Icon, VIEW_ICONS } from "../views/icon.tsx";
import { errorText } from "../views/job_status.tsx";
import { Quotation } from "../views/quotation.tsx";
import { isTooHeavy } from "./shared_client.ts";
import { useWidgetText } from "./text.ts";

export function Problem({ children }: { children: ComponentChildren }) {
  return (
    <span class="pw-problem">
      <Icon path={VIEW_ICONS.warning} />
      <span>{children}</span>
    </span>
  );
}

export function Mistake({ error, source }: { error: DiceError; source: string }) {
  const text = useWidgetText();
  const lines = new Set(source.split("\n"));
  const suggested = error.alternatives?.[0]?.split("\n").find((line) => !lines.has(line));
  return (
    <Problem>
      {!isTooHeavy(error) && <Conflict error={error} source={source} />}
      <span>
        <Quotation source={source} span={error.span} /> {isTooHeavy(error) ? text.tooHeavy : errorText(error)}
        {suggested && (
          <>
            {` ${text.didYouMean} `}
            <code>{suggested}</code>
          </>
        )}
      </span>
    </Problem>
  );
}

export function Notices({ notices }: { notices: Notice[] }) {
  return notices.map(({ message }, index) => (
    <p key={index} class="pw-notice pw-muted">
      <Icon path={VIEW_ICONS.note} />
      {message}
    </p>
  ));
}
