/** Reads the source from arguments, a file or standard input. */
import { createReadStream } from "node:fs";
import { stripVTControlCharacters } from "node:util";
import { CommandError, type Messages } from "./messages.ts";
import type { Settings } from "./settings.ts";

/** More than the engine's longest source takes in any encoding. It ends the reading of an endless pipe. */
const MOST_BYTES = 2 ** 21;

/** An argument that can only stand between two others, as in `pipwise 2d6 vs d12`. */
const JOINER = /^([-+*/]|[<>]=?|=|vs\.?|versus)$/i;

const MARKS = { efbbbf: "utf-8", fffe: "utf-16le", feff: "utf-16be" };

export interface Input {
  /** With "\n" for every line end. */
  source: string;
  name(say: Messages): string;
}

/** A byte-order mark settles it. Without one, UTF-16 shows by the zero bytes of its ASCII characters. */
function encodingOf(bytes: Buffer, given: string | undefined): string {
  const start = bytes.toString("hex", 0, 3);
  const known = Object.entries(MARKS).find(([mark]) => start.startsWith(mark))?.[1] ?? given;
  if (known) return known;
  const zeros = (parity: number): number => bytes.filter((byte, at) => byte === 0 && at % 2 === parity).length;
  const [even, odd] = [zeros(0), zeros(1)];
  if (even + odd <= bytes.length / 16) return "utf-8";
  return odd > even ? "utf-16le" : "utf-16be";
}

/** Never guesses a legacy encoding, since the wrong one would garble names without a word. */
function decode(bytes: Buffer, given: string | undefined): string {
  const encoding = encodingOf(bytes, given);
  const text = new TextDecoder(encoding).decode(bytes);
  if (text.includes("\0")) throw new CommandError((say) => say.notText);
  try {
    new TextDecoder(encoding, { fatal: true }).decode(bytes);
  } catch {
    const line = text.split(/\r\n?|\n/).findIndex((one) => one.includes("\uFFFD")) + 1;
    throw new CommandError((say) => say.badEncoding(line, encoding.toUpperCase()));
  }
  // Joining files leaves marks inside the text, `grep` may colour it, and Windows' `copy` ends it with Ctrl+Z.
  const joined = stripVTControlCharacters(text).replaceAll("\uFEFF", "");
  return joined.endsWith("\x1A") ? joined.slice(0, -1) : joined;
}

async function readBytes(stream: AsyncIterable<Buffer>): Promise<Buffer> {
  const chunks: Buffer[] = [];
  let size = 0;
  for await (const chunk of stream) {
    size += chunk.length;
    if (size > MOST_BYTES) throw new CommandError((say) => say.tooLong);
    chunks.push(chunk);
  }
  return Buffer.concat(chunks);
}

function reasonOf(error: unknown, say: Messages): string {
  if (error instanceof CommandError) return error.word(say);
  const { code = "", message } = error as NodeJS.ErrnoException;
  return (say.reasons as Record<string, string>)[code] ?? message;
}

function joinArguments(formulas: string[]): string {
  return formulas.reduce((source, formula, index) => {
    const joined = JOINER.test(formula) || JOINER.test(formulas[index - 1] ?? "");
    return `${source}${joined ? " " : "\n"}${formula}`;
  });
}

const withNewlines = (text: string): string => text.replace(/\r\n?/g, "\n");

export async function readInput(formulas: string[], { file, encoding }: Settings): Promise<Input> {
  if (formulas.length > 0 && file) throw new CommandError((say) => say.oneInput);
  if (formulas.length > 0 && formulas.join() !== "-") {
    return { source: withNewlines(joinArguments(formulas)), name: (say) => say.arguments };
  }
  const path = file === "-" ? undefined : file;
  const name = (say: Messages): string => path ?? say.standardInput;
  try {
    const bytes = await readBytes(path ? createReadStream(path) : process.stdin);
    return { source: withNewlines(decode(bytes, encoding)), name };
  } catch (error) {
    throw new CommandError((say) => say.cannotRead(name(say), reasonOf(error, say)));
  }
}
