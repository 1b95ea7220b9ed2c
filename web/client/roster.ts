/** Gives each line of a text, or each output of a program, an id that it keeps while the text is edited. */
import type { OutlineLine } from "../../wasm/api/outline.ts";
import type { Result } from "../../wasm/api/types.ts";
import type { Report } from "./engine_client.ts";
import { type Marks, matched } from "./matching.ts";

/** So many lines that were taken out are known again when Undo or Paste brings them back. */
const MOST_GONE = 2000;

interface Member extends Marks {
  id: number;
}

/** No two rosters give the same id. */
let lastId = 0;

function marksOfLine(source: string, { span, formula }: OutlineLine): Marks {
  return {
    text: source.slice(span.start, span.end),
    name: source.slice(span.start, formula.start).trim(),
    formula: source.slice(formula.start, formula.end),
  };
}

/** A label that only counts the outputs is no name. A loop's outputs have one formula, and differ in their odds. */
function marksOfOutput(output: Result, index: number): Marks {
  const { label, formula } = output;
  const name = label === `output ${index + 1}` ? "" : label;
  const odds = output.kind === "distribution" ? [output.outcomes[0], output.outcomes.at(-1), output.mean] : [];
  return { text: [name, formula, ...odds].join("\n"), name, formula };
}

export class Roster {
  /** The id of the text as a whole. */
  readonly id = ++lastId;
  #members: Member[] = [];
  #gone: Member[] = [];

  ofLines(source: string, lines: OutlineLine[]): number[] {
    return this.#enrol(this.#match(lines.map((line) => marksOfLine(source, line))));
  }

  /** A mistake hides a program's outputs for a while, so the next are matched with those from before it. */
  ofOutputs({ results, errors }: Pick<Report, "results" | "errors">): number[] {
    const members = this.#match(results.map(marksOfOutput));
    const cutShort = errors.length > 0 && members.length < this.#members.length;
    return cutShort ? members.map(({ id }) => id) : this.#enrol(members);
  }

  #match(lines: Marks[]): Member[] {
    const earlier = matched(this.#members, lines, this.#gone);
    return lines.map((line, at) => ({ ...line, id: earlier[at]?.id ?? ++lastId }));
  }

  #enrol(members: Member[]): number[] {
    const ids = new Set(members.map(({ id }) => id));
    // A line that was rubbed out key by key ends as one character, which is also how any new line starts.
    const gone = [...this.#members, ...this.#gone].filter(({ id, text }) => !ids.has(id) && text.length > 1);
    this.#gone = gone.slice(0, MOST_GONE);
    this.#members = members;
    return [...ids];
  }
}
