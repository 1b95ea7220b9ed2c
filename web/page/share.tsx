/** The Share button, and what its dialog is told of the page. */

import { useMemo, useState } from "preact/hooks";
import type { Contest, Locale } from "../../wasm/api/types.ts";
import { entriesOf, type Sweep } from "../../wasm/text/sweeps.ts";
import type { Answer } from "../client/answer.ts";
import { chosenSides } from "../client/chosen_contest.ts";
import type { Outliner } from "../client/outliner.ts";
import { isPending, useJob } from "../client/use_job.ts";
import { ShareDialog } from "../exports/share_dialog.tsx";
import type { Sharing } from "../exports/sharing.ts";
import { useShareText } from "../exports/text.ts";
import { comparedOf, isCharted, withLooks } from "../views/comparison.ts";
import { useHost } from "../views/context.ts";
import { Icon } from "../views/icon.tsx";
import { groupsOf } from "../views/sweep/sweep.ts";
import type { Values } from "../widget/page_definitions.ts";
import { controlsOf, withSettings } from "./editor/settings.ts";
import { ICONS } from "./icons.ts";
import { setAgainst } from "./results/set_against.ts";
import { encodeLink } from "./state/link.ts";
import type { PageState } from "./state/state.ts";

interface Props {
  state: PageState;
  /** Undefined while the state's text has no answer. */
  answer: Answer | undefined;
  outliner: Outliner;
  /** The public address as it was typed. */
  address: string;
  onAddress(typed: string): void;
}

function withValues(source: string, values: Values, { state, outliner }: Pick<Props, "state" | "outliner">): string {
  const { definitions } = outliner(source, { start: 0, end: 0 }, state.syntax);
  const [controls, set] = [controlsOf(definitions), new Map(Object.entries(values))];
  return withSettings(source, definitions, (index) => set.get(controls[index]?.name ?? ""));
}

function sharingOf(
  page: Pick<Props, "state" | "answer" | "outliner">,
  contest: Contest | undefined,
  locale: Locale,
): Sharing {
  const { state, answer } = page;
  const entries = entriesOf(answer?.results ?? []);
  const groups = groupsOf(entries);
  const rolls = comparedOf(entries, state.charted);
  function indexOf(sweep: Sweep): number {
    const group = groups.find((members) => members.some(({ first }) => first === sweep.first));
    return group ? entries.indexOf(group[0]) : -1;
  }
  return {
    source: state.source,
    withValues: (source, values) => withValues(source, values, page),
    syntax: state.syntax,
    locale,
    settings: state.settings,
    choices: state,
    dialect: answer?.options.dialect,
    explodeDepth: answer?.language === "anydice" ? undefined : (state.cutoff ?? undefined),
    fragment: encodeLink(state),
    answer,
    contest: contest && withLooks(contest, state.contest, rolls),
    charted: rolls.filter(isCharted),
    figure(sweep) {
      const figure = state.figures[indexOf(sweep)];
      return figure?.kind === "each" ? undefined : figure;
    },
    ask: (entry) => state.asks[entry.kind === "sweep" ? indexOf(entry) : entries.indexOf(entry)],
    place: (sweep) => state.places[indexOf(sweep)] ?? [],
  };
}

/** Nothing is exported before the chosen contest is there too. One that fails is left out, as it is on the page. */
function Dialog({ state, answer, outliner, ...rest }: Props & { onClose(): void }) {
  const { client, locale } = useHost();
  const job = useJob(
    async (signal) => {
      const sides = answer && chosenSides(answer.results, state.contest);
      return sides && setAgainst(client, sides, answer, signal);
    },
    [answer, state.contest],
  );
  const [ready, contest] = isPending(job) ? [] : [answer, job.value];
  const sharing = useMemo(
    () => sharingOf({ state, answer: ready, outliner }, contest, locale),
    [state, ready, contest, locale],
  );
  return <ShareDialog sharing={sharing} {...rest} />;
}

export function Share(props: Props) {
  const { share } = useShareText();
  const [open, setOpen] = useState(false);
  return (
    <>
      <button type="button" class="pw-button" aria-label={share} aria-haspopup="dialog" onClick={() => setOpen(true)}>
        <Icon path={ICONS.share} />
        <span class="wide-only">{share}</span>
      </button>
      {open && <Dialog {...props} onClose={() => setOpen(false)} />}
    </>
  );
}
