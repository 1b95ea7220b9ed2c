/** The widget's own words. Their type is the contract for every other language. */
export const widgetEn = {
  languageTag: "en",
  formula: "Dice formula",
  numberIn: (index: number, term: string) => `Number ${index}, in ${term}`,
  showRule: "Show the rule",
  editRule: "Edit the rule",
  reset: "Reset",
  showMore: (count: number) => `Show more (${count} left)`,
  blank: "Write a roll, such as 3d6.",
  oneRollOnly: "A single number needs exactly one roll, with no “for”.",
  needsBounds: "A single number needs bounds on this table’s own fields. Set the option “ask”, as in “1xleastx2xhit”.",
  tooHeavy: "This is too much work for a widget. Use fewer dice or rounds, or the full Pipwise calculator.",
  badChoice: (option: string, value: string, choices: readonly string[]) =>
    `The option “${option}” cannot be “${value}”. Use one of: ${choices.join(", ")}.`,
  badSpelling: (option: string, value: string, example: string) =>
    `The option “${option}” cannot be “${value}”. Write it like “${example}”.`,
  badNumber: (option: string, value: string, most: number) =>
    `The option “${option}” cannot be “${value}”. Use a whole number from 0 to ${most}.`,
};

export type WidgetText = typeof widgetEn;
