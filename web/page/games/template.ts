/**
 * Between a rule's numbers and its formula, both ways. The text is the only state, so the fields follow typing, Undo
 * and links.
 */
import type { Locale } from "../../../wasm/api/types.ts";
import { type GameText, gamesEn } from "../../locales/games_en.ts";
import { gamesZh } from "../../locales/games_zh.ts";
import { type Field, type FieldName, RULES, type Rule } from "./rules.ts";

export const GAME_TEXT: Record<Locale, GameText> = { en: gamesEn, zh: gamesZh };

export type Values = Partial<Record<FieldName, number>>;

export interface FilledRule {
  rule: Rule;
  values: Values;
}

/** A field, with the plus sign before it if it has one: a negative number turns that into a minus. */
const SLOT = /(\+ )?\[(\w+)\]/g;

export function fieldsOf({ fields }: Rule): [FieldName, Field][] {
  return Object.entries(fields) as [FieldName, Field][];
}

function worded({ template }: Rule, locale: Locale): string {
  return template.replace(/@(\w+)/g, (_, word: keyof GameText["words"]) => GAME_TEXT[locale].words[word]);
}

/** A field that is not in `values` has its initial number. */
export function writeRule(rule: Rule, values: Values, locale: Locale): string {
  return worded(rule, locale).replace(SLOT, (_, plus: string | undefined, name: FieldName) => {
    const value = values[name] ?? rule.fields[name]?.[0] ?? 0;
    return plus ? `${value < 0 ? "-" : "+"} ${Math.abs(value)}` : String(value);
  });
}

function readRule(rule: Rule, source: string, locale: Locale): Values | undefined {
  const template = worded(rule, locale);
  const values: Values = {};
  // How far `source` has run ahead of the template, since a number and its slot differ in length.
  let shift = 0;
  for (const { 0: slot, 2: name, index } of template.matchAll(SLOT)) {
    const [number] = /^(?:[+-] )?\d+/.exec(source.slice(index + shift)) ?? [];
    if (number === undefined) return undefined;
    values[name as FieldName] = Number(number.replace(" ", ""));
    shift += number.length - slot.length;
  }
  const allowed = fieldsOf(rule).every(([name, [initial, least, most]]) => {
    const value = values[name] ?? initial;
    return value >= least && value <= most;
  });
  return allowed && writeRule(rule, values, locale) === source ? values : undefined;
}

/** The rule and numbers that give exactly this text, in either language. */
export function recognise(source: string): FilledRule | undefined {
  for (const rule of RULES) {
    const values = readRule(rule, source, "en") ?? readRule(rule, source, "zh");
    if (values) return { rule, values };
  }
  return undefined;
}
