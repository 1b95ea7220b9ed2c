/** Errors, notices and warnings, with their one-click fixes. */
import type { ComponentChildren } from "preact";
import type { DiceError } from "../../../wasm/api/error.ts";
import type { Notice, Span } from "../../../wasm/api/types.ts";
import { isDialect, type Syntax } from "../../../wasm/text/syntaxes.ts";
import type { Allowance } from "../../client/answer.ts";
import { Alternatives, editsOf, type Fixing } from "../../views/alternatives.tsx";
import { clipped, LONGEST } from "../../views/clipped.ts";
import { Conflict } from "../../views/conflict.tsx";
import { useHost } from "../../views/context.ts";
import { Icon, VIEW_ICONS } from "../../views/icon.tsx";
import { Quotation } from "../../views/quotation.tsx";
import type { SharedNotice } from "../../views/shared_notices.ts";
import { lineNumberAt } from "../editor/text_edits.ts";
import type { LinkProblem } from "../state/link.ts";
import { usePageText } from "../text.ts";
import { largerThan } from "./budget.ts";

export interface Rereading {
  onSyntax(syntax: Syntax): void;
}

/** Offers the tools whose command the failing line is. The text stays as it was typed. */
export function ReadAs({ error: { dialects = [] }, onSyntax }: { error: DiceError } & Rereading) {
  const text = usePageText();
  const tools = dialects.filter(isDialect);
  if (tools.length === 0) return null;
  return (
    <p class="alternatives">
      {tools.map((tool) => (
        <button key={tool} type="button" class="pw-button" onClick={() => onSyntax(tool)}>
          {text.readAs(text.syntaxes[tool])}
        </button>
      ))}
    </p>
  );
}

/** Offers more than the `budget` that ran out. The multiple grows, since a second refusal looks much like the first. */
export function GoOn({ onBudget, ...spent }: Allowance & { onBudget(allowance: Allowance): void }) {
  const text = usePageText();
  const larger = largerThan(spent);
  if (!larger) return null;
  return (
    <p class="alternatives">
      <button type="button" class="pw-button" onClick={() => onBudget(larger)}>
        {text.goOn(larger.times)}
      </button>
      <span class="pw-muted">{text.goOnMeaning}</span>
    </p>
  );
}

interface ErrorProps extends Fixing, Rereading {
  error: DiceError;
  onShow(span: Span): void;
  /** Other ways out than a change of the text. */
  children: ComponentChildren;
}

export function ErrorCard({ error, onShow, onSyntax, children, ...fixing }: ErrorProps) {
  const text = usePageText();
  const { changeTo } = useHost().text;
  return (
    <article class="pw-card error">
      <Conflict error={error} source={fixing.source} />
      <h2>
        <Icon path={VIEW_ICONS.warning} />
        <span>{error.message}</span>
      </h2>
      <button type="button" class="quotation" title={text.showMistake} onClick={() => onShow(error.span)}>
        <span class="pw-muted">{text.line(lineNumberAt(fixing.source, error.span.start))}</span>
        <Quotation source={fixing.source} span={error.span} />
      </button>
      {error.hint && <p class="hint">{error.hint}</p>}
      <ReadAs error={error} onSyntax={onSyntax} />
      <Alternatives lead={changeTo} edits={editsOf(error)} {...fixing} />
      {children}
    </article>
  );
}

function NoticeBox({ notice, ...fixing }: { notice: Notice } & Fixing) {
  const { text } = useHost();
  return (
    <div class="notice" data-code={notice.code}>
      <Icon path={VIEW_ICONS.note} />
      <div>
        <p>{notice.message}</p>
        <Alternatives lead={text.didYouMean} edits={editsOf(notice)} {...fixing} />
      </div>
    </div>
  );
}

export function Notices({ notices, ...fixing }: { notices: Notice[] } & Fixing) {
  return notices.map((notice, index) => <NoticeBox key={index} notice={notice} {...fixing} />);
}

/** A notice of many results, with their names folded away. */
export function SharedNoticeBox({ notice, labels }: SharedNotice) {
  const { text } = useHost();
  return (
    <div class="notice" data-code={notice.code}>
      <Icon path={VIEW_ICONS.note} />
      <div>
        <p>{notice.message}</p>
        <details>
          <summary>{text.sharedBy(labels.length)}</summary>
          {clipped(labels.map((label) => clipped(label)).join(" · "), LONGEST.passage)}
        </details>
      </div>
    </div>
  );
}

export function LinkWarning({ problem, onDismiss }: { problem: LinkProblem; onDismiss(): void }) {
  const { close } = useHost().text;
  return (
    <div class="notice link-warning" role="alert">
      <Icon path={VIEW_ICONS.warning} />
      <p>{usePageText().linkProblems[problem]}</p>
      <button type="button" class="pw-tool" aria-label={close} onClick={onDismiss}>
        <Icon path={VIEW_ICONS.close} />
      </button>
    </div>
  );
}
