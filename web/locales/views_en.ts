/** The words of the views. Their type is the contract for every other language. */
import { TERMS } from "../../wasm/text/terms.ts";

export const viewsEn = {
  ...TERMS.en,
  chartShows: "Chart shows",
  logScale: "Log scale",
  chartOf: (mode: string, names: string[]) => `Chart (${mode}) of ${names.join(", ")}`,
  comparison: "Side by side",
  chooseRolls: (most: number, all: number) => `Tick up to ${most} of the ${all} rolls to chart them.`,
  chartRoll: (name: string) => `Chart ${name}`,
  rollsShown: "Rolls",
  firstRollsOnly: (shown: number, all: number) => `The first ${shown} of ${all} rolls.`,

  noOutput: "This program has no output. Add a line such as: output 3d6",
  sharedBy: (count: number) => `Applies to ${count} results`,

  didYouMean: "Did you mean",
  changeTo: "Change to",
  otherReading: "Read the other way",
  picked: "The formula now has the change that you picked.",
  undoPick: "Go back",

  showAll: "Read all",
  showLess: "Show less",

  statistics: "Statistics",
  mean: "Mean",
  deviation: "Std. dev.",
  variance: "Variance",
  median: "Median",
  mode: "Most likely",
  range: "Range",
  middleHalf: "Middle 50%",
  allEqual: "all equal",
  manyModes: (count: number) => `${count} totals`,

  tableOf: (name: string) => `Odds of ${name}`,
  answer: "Answer",
  oneIn: "1 in",
  decimals: "Decimals",
  fractions: "Fractions",
  goTo: "Go to",
  lookUp: "Look up a total",
  noRow: (wanted: string, nearest: string) => `There is no row for ${wanted}. The nearest is ${nearest}.`,
  chooseForWays: "Choose a row to see the ways to roll it.",
  chooseForFraction: "Choose a row to see its exact fraction.",
  chooseForDetails: "Choose a row to see its details.",

  detailsOf: (name: string, outcome: string) => `${name}: details of ${outcome}`,
  rollsOutOf: (count: string, total: string) => `${count} of ${total} rolls`,
  close: "Close",
  copyWhole: (what: string) => `${what}: copy every digit`,
  copied: "Copied",
  copyFailed: "Could not copy",
  waysTo: (outcome: string) => `Ways to roll ${outcome}`,
  ordered: "List every order",
  orderings: (count: string) => (count === "1" ? "1 way" : `${count} ways`),
  previous: "Previous",
  next: "Next",

  favoured: (winner: string, loser: string, win: string, loss: string) =>
    `${winner} is favoured over ${loser}: it wins ${win} of the time and loses ${loss}.`,
  alwaysWins: (winner: string, loser: string) => `${winner} always beats ${loser}.`,
  even: (chance: string) => `An even match: each side wins ${chance} of the time.`,
  tooClose: (parts: string[]) => `Too close to call: ${new Intl.ListFormat("en").format(parts)}.`,
  winsSoOften: (name: string, chance: string) => `${name} wins ${chance} of the time`,
  alwaysTied: "Every roll is a tie.",
  leads: (names: string[], chance: string) =>
    names.length === 1
      ? `${names[0]} is the most likely to win outright, ${chance} of the time.`
      : `${new Intl.ListFormat("en").format(names)} are equally likely to win outright, ${chance} of the time each.`,
  rerollingOwnTies: (name: string, chance: string) =>
    `If all roll again whenever ${name} shares the top, the chance that it wins is ${chance}.`,
  versus: "vs",
  sides: "Each side’s roll",
  marginOf: (first: string, second: string) => `How far ${first} is ahead of ${second}`,
  marginOverBest: (first: string) => `How far ${first} is ahead of the best of the others`,
  marginTooLarge: "The margin has too many values to list.",
  tableShows: "Table shows",

  chanceOfYes: "Chance of yes",
  shareOfYes: "Share of rounds with yes",

  field: "Field",
  down: "Down",
  across: "Across",
  chooseBounds: "Set a bound on any field to see the chance of meeting them all.",
  chooseAtLeast: "Choose a cell to ask for at least that.",
  boundOn: (name: string) => `Bound on ${name}`,
  anyValue: "Any",
  sortByChance: "Likeliest first",
  moreThan: (total: string, chance: string) => `More than ${total}: ${chance}.`,
  lessThan: (total: string, chance: string) => `Less than ${total}: ${chance}.`,
  showMoreRows: "Show rarer rows",
  showTail: (rows: string) => `Show all ${rows} rows`,

  showAdvice: "Show the advice",
  hideAdvice: "Hide the advice",
  advice: "Options, best first",
  rolled: (name: string) => `You rolled ${name} =`,
  rolledDice: (name: string) => `Your dice (${name})`,
  writeRoll: (name: string, example: string) => `Write ${name} in numbers, such as: ${example}`,
  best: "Best",
  moreOptions: (count: number) => `More options (${count})`,

  figure: "Show",
  figures: { ...TERMS.en.figures, each: "Every outcome" },
  threshold: "Total to compare with",
  figureBy: (figure: string, names: string[]) => `${figure}, by ${names.join(" and ")}`,
  crossing: {
    ahead: (names: string[], where: string) => `${names} is ahead ${where}. `,
    higher: (names: string[], where: string) => `${names} is higher ${where}. `,
    level: (names: string[], where: string) => `${new Intl.ListFormat("en").format(names)} are level ${where}. `,
    tooClose: (names: string[], where: string) =>
      `${new Intl.ListFormat("en").format(names)} are too close to call ${where}. `,
    at: (name: string, value: string) => `at ${name} ${value}`,
    upTo: (name: string, value: string) => `up to ${name} ${value}`,
    from: (name: string, value: string) => `from ${name} ${value}`,
    between: (name: string, first: string, last: string) => `from ${name} ${first} to ${last}`,
    often: "The lead changes many times.",
  },
  chooseRow: "Choose a row to see its full result.",
  chooseCell: "Choose a cell to see its full result.",
  valuesShown: (name: string) => `Values of ${name}`,

  conflict: (fields: string[]) =>
    fields.length === 1
      ? `There is no answer for this value of “${fields}”.`
      : `${new Intl.ListFormat("en").format(fields.map((field) => `“${field}”`))} do not go together. Change one of them.`,
  heavyValues: "With these values, the answer takes more work than is allowed.",
  decrease: (field: string) => `${field}: less`,
  increase: (field: string) => `${field}: more`,
  numberField: {
    between: (decimal: boolean, min: string, max: string) =>
      `Use a ${decimal ? "" : "whole "}number from ${min} to ${max}.`,
    inSteps: (min: string, max: string, step: string) => `Use a number from ${min} to ${max}, in steps of ${step}.`,
    digits: (decimal: boolean, most: number) => `Use a ${decimal ? "" : "whole "}number of up to ${most} digits.`,
    outcome: "Use a number such as 12, 3.5, 7/2 or 3 1/3.",
    chance: "Type a chance such as 1/381, 0.26% or 1 in 381.",
    chanceBetween: (min: string, max: string) => `Use a chance from ${min} to ${max}. Without a % sign, 1 means 100%.`,
    stillUsing: (value: string) => `The odds are still for ${value}.`,
    replaced: (typed: string, value: string) =>
      typed ? `“${typed}” was changed to ${value}.` : `The empty field went back to ${value}.`,
  },

  estimate: {
    badge: "Estimate",
    rolls: (rolls: string) => `${rolls} rolls, 95% margins`,
    proven: { mean: "the mean is calculated", meanAndDeviation: "mean and deviation are calculated" },
    named: (name: string) => `${name} (estimate)`,
    grouped: (step: string) => `Totals in groups of ${step}`,
    working: { exact: "Trying the exact answer…", rolls: "Rolling more…" },
    sharpen: "More rolls",
    sharpest: "No room for more rolls.",
    resume: "Try the exact answer",
    replacedBadge: "Calculated",
    replaced: "The answer has replaced the estimate.",
  },
  calculating: "Calculating…",
  stop: "Stop",
  stopped: "Stopped before the answer was ready.",
  retry: "Try again",
  failures: {
    crashed: "The calculation broke off, perhaps for lack of memory. Your text is safe: edit it or try again.",
    unsupported:
      "This browser could not start the calculator. It needs WebAssembly with SIMD and web workers, as in Chrome 105, Firefox 113, Safari 16.4 and later.",
  },
};

export type ViewText = typeof viewsEn;
