/** Tries each meaning of an ambiguous line, and the other reading of a notice, to show it with its answer. */
import type { DiceError } from "../api/error.ts";
import { edited } from "../api/fixes.ts";
import type { Outline, OutlineDefinition } from "../api/outline.ts";
import { firstPassing } from "../api/search.ts";
import type { Edit, Evaluation, Options, Result, Span } from "../api/types.ts";
import { inWords } from "./form.ts";
import { named } from "./joint.ts";
import { type ShortAnswer, shortAnswers, shortName, type Writer } from "./short_answers.ts";
import { type Entry, entriesOf, sweepNotices } from "./sweeps.ts";
import { TERMS } from "./terms.ts";

/** The units of work for one meaning: about a tenth of a second. */
export const TRIAL_BUDGET = 1e8;
/** For one text. */
const MOST_TRIALS = 24;
/** In characters. Each trial reads the whole text again, which no budget counts. */
const LONGEST_TRIED = 50_000;

type Report = Evaluation & { errors: DiceError[] };

/** An error or a notice whose fixes are to be tried. */
export interface Doubt {
  /** Of the error, or of the result that has the notice. */
  span: Span;
  edits: Edit[];
  /** The answer beside which a notice stands. */
  present?: Entry;
}

/** An engine, with the reader's inputs, dialect and options. */
export interface Trier {
  outline(source: string): Outline | Promise<Outline>;
  evaluate(source: string, only: Pick<Options, "lines">): Report | Promise<Report>;
}

interface Meaning {
  edit: Edit;
  entry: Entry;
  /** Whether the fix and the answer both lie in the line in doubt, so that the answer needs no name. */
  isOwn: boolean;
}

/** A doubt, with those of its meanings that have an answer. */
export interface Tried extends Doubt {
  meanings: Meaning[];
}

/** The errors come first, since their lines have no answer at all. */
export function doubtsOf(source: string, { errors, results }: Report): Doubt[] {
  if (source.length > LONGEST_TRIED) return [];
  const ambiguous = errors.flatMap(({ kind, span, edits = [] }): Doubt[] =>
    edits.length > (kind === "ambiguous" ? 0 : 1) ? [{ span, edits }] : [],
  );
  const noticed = entriesOf(results).flatMap((present) => {
    const { span } = present.kind === "sweep" ? present.first : present;
    const notices = present.kind === "sweep" ? sweepNotices(present, TERMS.en) : present.notices;
    return notices.flatMap(({ code, edit }) =>
      code === "other-reading" && edit ? { span, edits: [edit], present } : [],
    );
  });
  let trials = 0;
  return [...ambiguous, ...noticed].filter(({ edits }) => {
    trials += edits.length;
    return trials <= MOST_TRIALS;
  });
}

const holds = (outer: Span, { start, end }: Span): boolean => outer.start <= start && end <= outer.end;

/** A text, and the lines of it that are no definitions, by their places. */
interface Text extends Outline {
  source: string;
  rolls: number[];
}

/** The text as it stands, and its lines that have results. */
interface Present extends Text {
  answered: Set<number>;
}

/** The place of the line that holds a span, or -1 in a program, which has no lines. */
function lineOf({ start }: Span, { lines }: Outline): number {
  return Math.min(
    lines.length - 1,
    firstPassing(lines.length, (line) => start <= (lines[line]?.span.end ?? 0)),
  );
}

async function read(source: string, trier: Trier): Promise<Text> {
  const outline = await trier.outline(source);
  const defining = new Set(outline.definitions.map(({ line }) => line));
  return { ...outline, source, rolls: [...outline.lines.keys()].filter((line) => !defining.has(line)) };
}

/** What `line` of the present text defines, as the fixed text has it. */
function definitionOf(line: number, before: Text, after: Text): OutlineDefinition | undefined {
  return named(after.definitions, before.definitions.find((each) => each.line === line)?.name);
}

/**
 * The line of the fixed text that answers for `line` of the present one. A fix may add or remove definitions, so rolls
 * go by their order. For a definition it is the first roll that uses it, or else the first that the fix changes. One
 * that has a result already is not in doubt, and comes last.
 */
function answeringLine(line: number, before: Present, after: Text): number | undefined {
  const { rolls, lines } = after;
  if (before.rolls.includes(line) && rolls.length >= before.rolls.length) return rolls[before.rolls.indexOf(line)];
  const known = new Set(before.lines.map(({ key }) => key)).add("");
  const isAnswered = (rank: number): boolean => before.answered.has(before.rolls.at(rank - rolls.length) ?? -1);
  const changed = [
    ...rolls.filter((_, rank) => !isAnswered(rank)),
    ...rolls.filter((_, rank) => isAnswered(rank)),
  ].filter((roll) => !known.has(lines[roll]?.key ?? ""));
  const defined = definitionOf(line, before, after);
  return changed.find((roll) => defined && lines[roll]?.uses.includes(defined.line)) ?? changed[0];
}

/** Undefined where the line is too heavy, or still has a mistake. Without a `line`, the text must have only one answer. */
async function entryOf({ source, lines }: Text, line: number | undefined, trier: Trier): Promise<Entry | undefined> {
  const report = await trier.evaluate(source, line === undefined ? {} : { lines: [line] });
  const own = lines[line ?? -1]?.span;
  const [entry, another] = entriesOf(report.results);
  if (another || report.errors.some(({ span, limit }) => limit || !own || holds(own, span))) return undefined;
  return entry?.kind === "sweep" ? inWords(entry, { ...report, source }) : entry;
}

async function answerOf(doubted: number, before: Present, after: Text, trier: Trier): Promise<Entry | undefined> {
  // A program has no lines.
  if (doubted < 0) return entryOf(after, undefined, trier);
  const line = answeringLine(doubted, before, after);
  if (line !== undefined) return entryOf(after, line, trier);
  // A definition that no line uses yet answers for itself.
  const unused = definitionOf(doubted, before, after);
  if (!unused || unused.parameters.length > 0) return undefined;
  const used = await read(`${after.source}\n${unused.name}`, trier);
  return entryOf(used, used.lines.length - 1, trier);
}

async function meaningOf(before: Present, span: Span, edit: Edit, trier: Trier): Promise<Meaning[]> {
  const after = await read(edited(before.source, edit), trier);
  const doubted = lineOf(span, before);
  const entry = await answerOf(doubted, before, after, trier);
  const line = before.lines[doubted];
  const staysRoll = before.rolls.includes(doubted) && before.rolls.length === after.rolls.length;
  return entry ? [{ edit, entry, isOwn: !line || (staysRoll && holds(line.span, edit.span)) }] : [];
}

export async function tryMeanings(
  { source, results }: { source: string; results: Result[] },
  doubts: Doubt[],
  trier: Trier,
): Promise<Tried[]> {
  if (doubts.length === 0) return [];
  const text = await read(source, trier);
  const before = { ...text, answered: new Set(results.map(({ span }) => lineOf(span, text))) };
  const tried: Tried[] = [];
  for (const doubt of doubts) {
    const meanings: Meaning[] = [];
    for (const edit of doubt.edits) meanings.push(...(await meaningOf(before, doubt.span, edit, trier)));
    tried.push({ ...doubt, meanings });
  }
  return tried;
}

/** The short answer of each fix that has one. */
export function answersOf(tried: Tried[], writer: Writer): Map<Edit, ShortAnswer> {
  const answers = tried.flatMap(({ meanings, present }) => {
    const texts = shortAnswers([...meanings.map(({ entry }) => entry), ...(present ? [present] : [])], writer);
    return meanings.map(({ edit, entry, isOwn }, at): [Edit, ShortAnswer] => {
      const { label } = entry.kind === "sweep" ? entry.first : entry;
      return [edit, [...(isOwn ? [] : [TERMS[writer.locale].forLine(shortName(label))]), ...(texts[at] ?? [])]];
    });
  });
  return new Map(answers);
}
