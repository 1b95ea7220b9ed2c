/**
 * The reader's choices, by the ids of their rolls. Views, links and markup count results and their outcomes by position,
 * which any edit may shift, so what they get is worked out anew for each answer. A choice whose roll or outcome is gone
 * waits for it to return.
 */
import { type Entry, entriesOf } from "../../../wasm/text/sweeps.ts";
import { type Answer, isEarly, isUnfinished, skippedIn } from "../../client/answer.ts";
import { MOST_SERIES } from "../chart/series.tsx";
import { type Choices, hasChoices, NO_ASK, NO_CHOICES, type StoredChoices } from "../choices.ts";
import { comparable } from "../comparison.ts";
import { filledLooks } from "../looks.ts";
import { groupsOf, shownGroup, sliceOf } from "../sweep/sweep.ts";
import { carryAsk, carryFigure, carryPlace, carryRow, carryTable } from "./carrying.ts";
import type { LineState } from "./line_state.ts";
import { Shelf } from "./shelf.ts";

/** The id of the contest of two chosen rolls, which is counted after the last result. */
const CONTEST = 0;

type Numbering = (from: number) => number | undefined;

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
function castOf({ slots, results }: Pick<Answer, "slots" | "results">) {
  const having = (...states: string[]): number[] =>
    slots.filter(({ state }) => states.includes(state)).map(({ id }) => id);
  const shown = having("answered");
  const entries = entriesOf(results);
  const ids = new Map(entries.map((entry, index) => [entry, shown[index] ?? CONTEST]));
  const charted = new Set<Entry>(comparable(entries));
  const others = new Set(entries.filter((entry) => !charted.has(entry)).map((entry) => ids.get(entry)));
  const counted = having("answered", "pending", "stopped");
  return {
    shown,
    counted,
    rolls: counted.filter((id) => !others.has(id)),
    entries: new Map(entries.map((entry) => [ids.get(entry), entry])),
    unfinished: having("pending", "stopped"),
    absent: having("none"),
    groups: groupsOf(entries).map((group) => group.flatMap((sweep) => ids.get(sweep) ?? [])),
  };
}

/** The result whose table has the open row: for a sweep, its open cell. */
function openIn(entry: Entry | undefined, place: number[] = []): Entry | undefined {
  if (entry?.kind !== "sweep") return entry;
  const slice = sliceOf(entry.axes, place);
  return entry.at([...slice, ...place.slice(slice.length)]);
}

/** Gives the choices of a link or of markup, for as long as an answer is one that their positions count. */
type Opening = (answer: Answer) => StoredChoices | undefined;

export class KeptChoices {
  /** Until its positions have all been turned into ids. */
  #opening: Opening | undefined;
  /** While this holds, the link says all there is to say. */
  #asOpened = true;
  readonly #shelves = {
    row: new Shelf(carryRow),
    tables: new Shelf(carryTable),
    figures: new Shelf(carryFigure),
    places: new Shelf(carryPlace),
    asks: new Shelf(carryAsk),
  };
  /** In the numbers of the present results. */
  #choices: Choices = NO_CHOICES;
  /** The looks that rolls were given. `#choices.charted` holds only those that the reader picked. */
  #looks: Record<number, number> = {};
  #sweepLooks: Record<number, number> = {};
  readonly #lineStates = new Map<number, LineState>();
  #answer: Answer | undefined;
  #cast = castOf({ slots: [], results: [] });

  constructor(opening: Opening) {
    this.#opening = opening;
  }

  get hasMet(): boolean {
    return this.#answer !== undefined;
  }

  /** Takes note of the answer that is shown. */
  meet(answer: Answer): this {
    if (answer === this.#answer) return this;
    this.#answer = answer;
    this.#cast = castOf(answer);
    const stored = this.#opening?.(answer);
    if (stored) this.#adopt(stored, answer);
    else this.#leaveLink();
    this.#settle();
    return this;
  }

  /** `change` counts the results that are shown. */
  choose(change: Partial<Choices>): void {
    const ids = [...this.#cast.shown, CONTEST];
    const chosen = renumbered({ ...NO_CHOICES, ...change }, (index) => ids[index]);
    if ("contest" in change) this.#choices = { ...this.#choices, contest: chosen.contest };
    if ("row" in change) this.#shelves.row.clear();
    // A row is chosen in the table on show, and not in that of a side which is gone.
    if (chosen.row && !(chosen.row.result in this.#choices.tables)) this.#shelves.tables.delete(chosen.row.result);
    if (change.charted) {
      this.#looks = chosen.charted;
      this.#choices = { ...this.#choices, charted: chosen.charted };
    }
    this.#shelve(chosen);
    this.#leaveLink();
    this.#settle();
  }

  stateOf(id: number): LineState {
    const state = this.#lineStates.get(id) ?? new Map();
    this.#lineStates.set(id, state);
    return state;
  }

  /** By the positions of the results that are shown. */
  get shown(): Choices {
    const { shown, groups } = this.#cast;
    const charted = { ...this.#rollLooks(), ...only(groups.flat(), this.#sweepLooks) };
    return renumbered({ ...this.#choices, charted }, positionsIn(shown));
  }

  /** Undefined while the link can stay as it came. */
  get linked(): StoredChoices | undefined {
    if (!this.#answer || this.#asOpened) return undefined;
    const { language, raised, errors, slots } = this.#answer;
    const { counted, rolls, groups, unfinished } = this.#cast;
    const ofSweeps = groups.map((ids) => unusual(ids, this.#sweepLooks));
    const owners = [...groups.flatMap((group) => group.slice(0, 1)), ...unfinished];
    const own = {
      figures: only(owners, this.#choices.figures),
      places: only(owners, this.#choices.places),
      charted: Object.assign({}, unusual(rolls, this.#rollLooks()), ...ofSweeps),
    };
    const choices = renumbered({ ...this.#choices, ...own }, positionsIn(counted));
    // Whoever opens the link may find other lines without a result than there are here.
    const unsure =
      raised || unfinished.length > 0 || slots.some(isEarly) || errors.some(({ limit }) => limit === "work");
    const saysWhich = unsure && language === "notation" && hasChoices(choices);
    return { ...choices, skipped: saysWhich ? skippedIn(this.#answer) : null };
  }

  /** Unless the link says which lines count, no position past an unfinished line is known yet. */
  #adopt(stored: StoredChoices, { slots }: Answer): void {
    const skipped = stored.skipped && new Set(stored.skipped);
    const counted = slots.filter(({ state }, line) => (skipped ? !skipped.has(line) : state !== "none"));
    const known = skipped ? -1 : counted.findIndex(isUnfinished);
    const ids = [...counted.map(({ id }) => id), CONTEST].slice(0, known < 0 ? undefined : known);
    const choices = renumbered(stored, (index) => ids[index]);
    this.#looks = this.#sweepLooks = choices.charted;
    this.#choices = this.#cast.rolls.length > MOST_SERIES ? choices : { ...choices, charted: {} };
    for (const shelf of Object.values(this.#shelves)) shelf.clear();
    this.#shelve(choices);
    // The rows and names that the choices count are those of the answer which will replace an estimate.
    if (slots.some(isEarly)) return;
    if (known < 0) this.#opening = undefined;
    if (skipped) this.#leaveLink();
  }

  #leaveLink(): void {
    this.#opening = undefined;
    this.#asOpened = false;
  }

  #shelve({ row, tables, figures, places, asks }: Choices): void {
    if (row) this.#shelves.row.add({ [row.result]: row.outcome });
    this.#shelves.tables.add(tables);
    this.#shelves.figures.add(figures);
    this.#shelves.places.add(places);
    this.#shelves.asks.add(asks);
  }

  /** Gives new rolls their looks. Sweeps that share a chart each get its choices, which so outlast any one of them. */
  #settle(): void {
    const { rolls, absent, groups } = this.#cast;
    this.#looks = filledLooks(rolls, this.#looks, absent);
    this.#sweepLooks = Object.assign({}, this.#sweepLooks, ...groups.map((ids) => filledLooks(ids, this.#sweepLooks)));
    for (const ids of groups) for (const shelf of [this.#shelves.figures, this.#shelves.places]) shelf.share(ids);
    this.#choices = { ...this.#choices, ...this.#carried() };
  }

  /** A figure is about the field that is asked for, and a row about the open cell and the table that is shown. */
  #carried(): Omit<Choices, "contest" | "charted"> {
    const shelves = this.#shelves;
    const entryOf = (id: number): Entry | undefined => this.#cast.entries.get(id);
    const tables = shelves.tables.carriedTo(entryOf);
    const places = shelves.places.carriedTo(entryOf);
    const asks = shelves.asks.carriedTo(entryOf);
    const figures = shelves.figures.carriedTo((id) => {
      const entry = entryOf(id);
      return entry?.kind === "sweep" ? shownGroup([entry], asks[id] ?? NO_ASK).shown[0] : entry;
    });
    const rows = Object.entries(shelves.row.carriedTo((id) => openIn(entryOf(id), places[id])))
      .map(([id, outcome]) => ({ result: Number(id), outcome }))
      .filter(({ result }) => result in tables || !shelves.tables.has(result));
    return { row: rows[0] ?? null, tables, figures, places, asks };
  }

  #rollLooks(): Record<number, number> {
    const { rolls } = this.#cast;
    const { charted } = this.#choices;
    return rolls.length > MOST_SERIES && rolls.some((id) => id in charted) ? charted : this.#looks;
  }
}
