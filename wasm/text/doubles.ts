/** Exact numbers as doubles, for spreadsheets and programs. */
import type { Fraction } from "../api/types.ts";

/** Spreadsheets read nothing smaller as a number, and just below it doubles lose digits. */
const SMALLEST = 1e-307;

/** The engine keeps every chance above zero, so one that underflowed would pass for a far larger one. */
export function flushed(value: number): number {
  return Math.abs(value) < SMALLEST ? 0 : value;
}

/** The nearest double, however long the terms are. */
export function toDouble({ numerator, denominator }: Fraction): number {
  if (numerator < 0n) return -toDouble({ numerator: -numerator, denominator });
  const shift = 64 + 4 * Math.max(0, denominator.toString(16).length - numerator.toString(16).length);
  const scaled = numerator << BigInt(shift);
  // A remainder sets the last bit, so that a quotient just above a tie is not rounded as one.
  const quotient = (scaled / denominator) | (scaled % denominator > 0n ? 1n : 0n);
  return flushed(Number(quotient) / 2 ** 64 / 2 ** (shift - 64));
}
