/** A text as a file. It holds just what was typed, so its name tells how that is read: `pipwise.avrae.dice`. */
import { SYNTAXES, type Syntax } from "../../wasm/text/syntaxes.ts";

/** The engine's `source` limit, in UTF-16 units. */
export const LONGEST_SOURCE = 2 ** 18;

export interface Text {
  source: string;
  syntax: Syntax;
}

export type FileProblem = "tooLong" | "notText" | "unreadable";

export function extensionFor(syntax: Syntax): string {
  return syntax === "auto" ? "dice" : `${syntax}.dice`;
}

/** A browser may have numbered it, as in `pipwise.avrae (1).dice`. */
function syntaxIn(name: string): Syntax {
  const [, part] = /\.(\w+)[^.]*\.dice$/.exec(name.toLowerCase()) ?? [];
  return SYNTAXES.find((syntax) => syntax === part) ?? "auto";
}

/** Only UTF-8 is read, since a wrong guess at another encoding would garble names without a word. */
export async function readFile(file: File): Promise<Text | FileProblem> {
  // A unit takes at most three bytes, and so does a byte-order mark.
  if (file.size > 3 * (LONGEST_SOURCE + 1)) return "tooLong";
  try {
    const source = new TextDecoder("utf-8", { fatal: true }).decode(await file.arrayBuffer()).replace(/\r\n?/g, "\n");
    if (source.includes("\0")) return "notText";
    return source.length > LONGEST_SOURCE ? "tooLong" : { source, syntax: syntaxIn(file.name) };
  } catch (error) {
    return error instanceof TypeError ? "notText" : "unreadable";
  }
}
