/** Between what a player rolled and its text. */
import type { Rolled } from "../api/types.ts";
import { readOutcome, spellOutcome, writeOutcome } from "./outcomes.ts";

/** With any other `separator` than a blank, it has no blank in it. */
export function writeRoll(roll: Rolled[string], separator = " "): string {
  return [roll]
    .flat()
    .map(separator === " " ? writeOutcome : spellOutcome)
    .join(separator);
}

/**
 * Whole numbers with spaces or commas between them, on any keyboard. One alone is a total, unless `example` is a pool,
 * and a total may be such as 3.5, 7/2 or 3 1/2. Undefined for any other text.
 */
export function readRoll(typed: string, example: Rolled[string]): Rolled[string] | undefined {
  const parts =
    typed
      .normalize("NFKC")
      .replaceAll("−", "-")
      .match(/[^\s,\u3001{}]+/g) ?? [];
  const total = Array.isArray(example) ? undefined : readOutcome(parts.join(" "));
  if (total !== undefined && Math.abs(total) <= Number.MAX_SAFE_INTEGER) return total;
  if (!parts.every((part) => /^-?\d{1,15}$/.test(part))) return undefined;
  const numbers = parts.map((part) => Number(part) || 0);
  return Array.isArray(example) || numbers.length > 1 ? numbers : numbers[0];
}
