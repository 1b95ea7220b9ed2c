/**
 * The reader's choices, by the ids of their rolls. Views and links count results by position, which any edit may shift,
 * so what they get is worked out anew for each answer. A choice whose roll gives no result waits for it to return.
 */
import { entriesOf, isRoll } from "../../../wasm/text/sweeps.ts";
import type { Answer } from "../../client/answer.ts";
import { MOST_SERIES } from "../../views/chart/series.tsx";
import { type Choices, NO_CHOICES } from "../../views/choices.ts";
import { filledLooks } from "../../views/looks.ts";
import { groupsOf } from "../../views/sweep/sweep.ts";
import type { PageState } from "./state.ts";

/** The id of the contest of two chosen rolls, which is counted after the last result. */
const CONTEST = 0;

type Numbering = (from: number) => number | undefined;
type PerResult = "tables" | "figures" | "places" | "charted" | "asks";
const PER_RESULT: PerResult[] = ["tables", "figures", "places", "charted", "asks"];

function rekeyed<T>(choices: Record<number, T>, to: Numbering): Record<number, T> {
  const entries = Object.entries(choices).map(([key, choice]) => [to(Number(key)), choice]);
  return Object.fromEntries(entries.filter(([key]) => key !== undefined));
}

/** Leaves out what has no new number. */
function renumbered({ contest, row, tables, figures, places, charted, asks }: Choices, to: Numbering): Choices {
  const [first, second] = (contest ?? []).map(to);
  const result = row ? to(row.result) : undefined;
  return {
    contest: first === undefined || second === undefined ? null : [first, second],
    row: row && result !== undefined ? { ...row, result } : null,
    tables: rekeyed(tables, to),
    figures: rekeyed(figures, to),
    places: rekeyed(places, to),
    charted: rekeyed(charted, to),
    asks: rekeyed(asks, to),
  };
}

function only<T>(ids: number[], choices: Record<number, T>): Record<number, T> {
  return Object.fromEntries(ids.flatMap((id) => (choices[id] === undefined ? [] : [[id, choices[id]]])));
}

/** The looks of one chart's members, or none if they are the ones that their order gives. */
function unusual(ids: number[], looks: Record<number, number>): Record<number, number> {
  return ids.slice(0, MOST_SERIES).every((id, look) => looks[id] === look) ? {} : only(ids, looks);
}

function positionsIn(ids: number[]): Numbering {
  const positions = new Map([...ids, CONTEST].map((id, position) => [id, position]));
  return (id) => positions.get(id);
}

/** The ids of an answer's lines, by the part that they play. */
function castOf({ slots, results }: Answer) {
  const having = (...states: string[]): number[] =>
    slots.filter(({ state }) => states.includes(state)).map(({ id }) => id);
  const shown = having("answered");
  const entries = entriesOf(results);
  const ids = new Map(entries.map((entry, index) => [entry, shown[index] ?? CONTEST]));
  const others = new Set(entries.filter((entry) => !isRoll(entry)).map((entry) => ids.get(entry)));
  const counted = having("answered", "pending");
  return {
    shown,
    counted,
    rolls: counted.filter((id) => !others.has(id)),
    pending: new Set(having("pending")),
    absent: having("none"),
    groups: groupsOf(entries).map((group) => group.flatMap((sweep) => ids.get(sweep) ?? [])),
  };
}

export class KeptChoices {
  /** The link that was opened, until its positions have all been turned into ids. */
  #opened: PageState | undefined;
  /** While this holds, the link says all there is to say. */
  #asOpened = true;
  #choices: Choices = NO_CHOICES;
  /** The looks that rolls were given. `#choices.charted` holds only those that the reader picked. */
  #looks: Record<number, number> = {};
  #sweepLooks: Record<number, number> = {};
  #answer: Answer | undefined;
  #cast: ReturnType<typeof castOf> = { shown: [], counted: [], rolls: [], pending: new Set(), absent: [], groups: [] };

  constructor(opened: PageState) {
    this.#opened = opened;
  }

  /** Takes note of the answer that is shown. */
  meet(answer: Answer): void {
    if (answer === this.#answer) return;
    this.#answer = answer;
    this.#cast = castOf(answer);
    if (this.#opened?.source === answer.source && !answer.raised) this.#adopt(this.#opened, answer);
    else this.#leaveLink();
    this.#settle();
  }

  /** `change` counts the results that are shown. */
  choose(change: Partial<Choices>): void {
    const { shown } = this.#cast;
    const chosen = renumbered({ ...NO_CHOICES, ...change }, (index) => [...shown, CONTEST][index]);
    const next = { ...this.#choices };
    if ("contest" in change) next.contest = chosen.contest;
    if ("row" in change) next.row = chosen.row;
    for (const name of PER_RESULT) Object.assign(next, { [name]: { ...next[name], ...chosen[name] } });
    if (change.charted) next.charted = this.#looks = chosen.charted;
    this.#choices = next;
    this.#leaveLink();
    this.#settle();
  }

  /** By the positions of the results that are shown. */
  get shown(): Choices {
    const { shown, groups } = this.#cast;
    return this.#countedAs(shown, { ...this.#rollLooks(), ...only(groups.flat(), this.#sweepLooks) });
  }

  /** Undefined while the link can stay as it came. */
  get linked(): Pick<PageState, keyof Choices | "skipped"> | undefined {
    if (!this.#answer || this.#asOpened) return undefined;
    const { slots, language, raised } = this.#answer;
    const { counted, shown, rolls, groups } = this.#cast;
    const ofSweeps = groups.map((ids) => unusual(ids, this.#sweepLooks));
    const choices = this.#countedAs(counted, Object.assign({}, unusual(rolls, this.#rollLooks()), ...ofSweeps));
    const any = choices.contest || choices.row || PER_RESULT.some((name) => Object.keys(choices[name]).length > 0);
    // Whoever opens the link may find that a line gives no result which is counted here.
    const unsure = any && language === "notation" && (raised || counted.length > shown.length);
    return { ...choices, skipped: unsure ? slots.flatMap(({ state }, line) => (state === "none" ? line : [])) : null };
  }

  /** Unless the link says which lines count, no position past a pending line is known yet. */
  #adopt(opened: PageState, { slots }: Answer): void {
    const skipped = opened.skipped && new Set(opened.skipped);
    const counted = slots.filter(({ state }, line) => (skipped ? !skipped.has(line) : state !== "none"));
    const pending = skipped ? -1 : counted.findIndex(({ state }) => state === "pending");
    const ids = [...counted.map(({ id }) => id), CONTEST].slice(0, pending < 0 ? undefined : pending);
    const choices = renumbered(opened, (index) => ids[index]);
    this.#looks = this.#sweepLooks = choices.charted;
    this.#choices = this.#cast.rolls.length > MOST_SERIES ? choices : { ...choices, charted: {} };
    if (pending < 0) this.#opened = undefined;
    if (skipped) this.#leaveLink();
  }

  #leaveLink(): void {
    this.#opened = undefined;
    this.#asOpened = false;
  }

  /** Gives new rolls their looks. Sweeps that share a chart each get its choices, which so outlast any one of them. */
  #settle(): void {
    const { rolls, absent, groups } = this.#cast;
    this.#looks = filledLooks(rolls, this.#looks, absent);
    this.#sweepLooks = Object.assign({}, this.#sweepLooks, ...groups.map((ids) => filledLooks(ids, this.#sweepLooks)));
    function shared<T>(choices: Record<number, T>): Record<number, T> {
      const spread = groups.flatMap((ids) => {
        const owner = ids.find((id) => id in choices);
        return owner === undefined ? [] : ids.map((id) => [id, choices[owner]]);
      });
      return { ...choices, ...Object.fromEntries(spread) };
    }
    this.#choices = { ...this.#choices, figures: shared(this.#choices.figures), places: shared(this.#choices.places) };
  }

  #rollLooks(): Record<number, number> {
    const { rolls } = this.#cast;
    const { charted } = this.#choices;
    return rolls.length > MOST_SERIES && rolls.some((id) => id in charted) ? charted : this.#looks;
  }

  #countedAs(ids: number[], charted: Choices["charted"]): Choices {
    const leaders = this.#cast.groups.flatMap((group) => group.slice(0, 1));
    const pending = ids.filter((id) => this.#cast.pending.has(id));
    const owners = [...leaders, ...pending];
    const { figures, places } = this.#choices;
    const own = { figures: only(owners, figures), places: only(owners, places), charted };
    return renumbered({ ...this.#choices, ...own }, positionsIn(ids));
  }
}
