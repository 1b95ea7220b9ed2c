/** The words of the page around the views. Their type is the contract for every other language. */
export const pageEn = {
  languageTag: "en",
  languageName: "English",
  tagline: "Exact dice odds",
  privacy: "Every figure comes from exact counts, worked out on your device. Nothing you type is sent anywhere.",
  copyLink: "Copy link",
  darkTheme: "Use the dark theme",
  lightTheme: "Use the light theme",
  linkProblems: {
    damaged:
      "This link was cut short or changed on its way here. What could be recovered is shown, so check the rolls.",
    newer: "This link was made by a newer version of Pipwise. What this version understands is shown.",
  },

  input: "Rolls",
  editorLabel: "Rolls, one on each line",
  placeholder: "Try 4d6, or 2d6 vs d12",
  undo: "Undo",
  redo: "Redo",
  clearAll: "Clear all lines",
  line: (line: number) => `Line ${line}`,

  build: "Build with dice",
  oneRoll: "One roll",
  twoPools: "Two opposing pools",
  firstPool: "This pool",
  secondPool: "Against",
  addDie: (die: string) => `Add a ${die}`,
  numberOf: (die: string) => `Number of ${die}`,
  bonus: "Bonus",
  decrease: (field: string) => `${field}: one less`,
  increase: (field: string) => `${field}: one more`,
  pickDice: "Pick a die to start.",
  clear: "Clear",
  newLine: "New line",

  results: "Results",
  blank: "Type a roll, build one with dice, or open an example. The odds appear here as you go.",
  showMore: (hidden: number) => `Show more (${hidden} left)`,
  didYouMean: "Did you mean",
  showMistake: "Select this in the text",

  gallery: "Examples",
  /** The page opens on the first. Every language lists the same examples in the same order. */
  examples: [
    { title: "Sword or axe?", source: "Greatsword: 2d6 + 3\nGreataxe: 1d12 + 3" },
    { title: "One roll in full", source: "4d6" },
    { title: "Who rolls higher?", source: "2d6 vs d12" },
    { title: "Do I hit?", source: "Hits armour 15: d20 + 5 >= 15" },
    { title: "Mixed pools", source: "[8] vs [2,3,4]" },
    { title: "Three-way contest", source: "3d6 vs 2d10 vs d20" },
    { title: "Fate dice", source: "Good skill: 4dF + 3" },
    { title: "Your own faces", source: "Ordinary: 2d6\nSicherman: d{1,2,2,3,3,4} + d{1,3,4,5,6,8}" },
    { title: "Flat to bell curve", source: "d20\n2d10\n3d6\n4d4" },
    { title: "A hundred dice", source: "100d6" },
  ],
};

export type PageText = typeof pageEn;
