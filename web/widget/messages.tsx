/** Errors and notices. */
import type { ComponentChildren } from "preact";
import type { DiceError } from "../../wasm/api/error.ts";
import type { Notice } from "../../wasm/api/types.ts";
import { Alternatives, editsOf, type Fixing } from "../views/alternatives.tsx";
import { Conflict } from "../views/conflict.tsx";
import { useHost } from "../views/context.ts";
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

export function Mistake({ error, ...fixing }: { error: DiceError } & Fixing) {
  const text = useWidgetText();
  const { source } = fixing;
  return (
    <Problem>
      {!isTooHeavy(error) && <Conflict error={error} source={source} />}
      <span>
        <Quotation source={source} span={error.span} /> {isTooHeavy(error) ? text.tooHeavy : errorText(error)}
      </span>{" "}
      <Alternatives lead={useHost().text.didYouMean} edits={editsOf(error)} {...fixing} />
    </Problem>
  );
}

export function Notices({ notices, ...fixing }: { notices: Notice[] } & Fixing) {
  const { text } = useHost();
  return notices.map((notice, index) => (
    <div key={index} class="pw-notice pw-muted">
      <Icon path={VIEW_ICONS.note} />
      <div>
        {notice.message} <Alternatives lead={text.didYouMean} edits={editsOf(notice)} {...fixing} />
      </div>
    </div>
  ));
}
