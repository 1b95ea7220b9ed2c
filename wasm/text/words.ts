/** The words of the exports. The English ones' type is the contract for every other language. */
import type { Locale } from "../api/types.ts";
import { TERMS } from "./terms.ts";

const en = {
  ...TERMS.en,
  outcome: "Outcome",
  outOf: "Out of",
  figure: "Figure",
  title: "Title",
  input: "Input",
  value: "Value",
  versus: (first: string, second: string) => `${first} vs ${second}`,
  statistics: (mean: string, deviation: string, median: string) =>
    `Mean ${mean}, standard deviation ${deviation}, median ${median}.`,
  plain: ({ decimal, fraction }: Record<"decimal" | "fraction", string>) =>
    `Answer: ${decimal}${fraction ? ` (${fraction})` : ""}`,
  countsOutOf: (total: string) => `Counts are out of ${total}.`,
  grouped: (count: string) => `The ${count} totals are grouped into ranges.`,
  groupedOnly: "The totals are grouped into ranges.",
  bestFirst: "Options, best first",
  rolled: "Rolled",
  others: "Others",
  likeliestOnly: (shown: string) => `The ${shown} likeliest rows are listed.`,
  likeliest: (shown: string, all: string) => `The ${shown} likeliest of ${all} rows are listed.`,
  answered: (question: string, chance: string) => `${question}: ${chance}.`,
  fullStop: ".",
  credit: "Calculated with Pipwise",
};

export type Words = typeof en;

const zh: Words = {
  ...TERMS.zh,
  outcome: "结果",
  outOf: "总情况数",
  figure: "指标",
  title: "标题",
  input: "输入项",
  value: "取值",
  versus: (first, second) => `${first} 对 ${second}`,
  statistics: (mean, deviation, median) => `平均值 ${mean}，标准差 ${deviation}，中位数 ${median}。`,
  plain: ({ decimal, fraction }) => `结果：${decimal}${fraction ? `（${fraction}）` : ""}`,
  countsOutOf: (total) => `共 ${total} 种情况。`,
  grouped: (count) => `${count} 个点数已按区间合并。`,
  groupedOnly: "点数已按区间合并。",
  bestFirst: "各选项，从优到劣",
  rolled: "掷出",
  others: "其余",
  likeliestOnly: (shown) => `这里列出概率最高的 ${shown} 行。`,
  likeliest: (shown, all) => `共 ${all} 行，这里列出概率最高的 ${shown} 行。`,
  answered: (question, chance) => `${question}：${chance}。`,
  fullStop: "。",
  credit: "由 Pipwise 计算",
};

export const WORDS: Record<Locale, Words> = { en, zh };
