/** What the builder edits of a deck: a hand drawn from it, and how many cards of each kind are wanted there. */
import { folded } from "../../../wasm/text/joint.ts";
import type { Formula } from "./targets.ts";

export interface Kind {
  name: string;
  copies: number;
  least: number;
  /** Infinity for no bound, which so stays when more cards are drawn. */
  most: number;
}

export interface Cards {
  size: number;
  drawn: number;
  kinds: Kind[];
}

/** The formula's own names, for the hand and for the cards of no kind. */
export interface CardWords {
  hand: string;
  rest: string;
}

export const LARGEST_DECK = 9999;

export function copiesIn(kinds: Kind[]): number {
  return kinds.reduce((sum, { copies }) => sum + copies, 0);
}

/** A card's name as one word, such as Urzas_Saga. Undefined if it has no letter or digit, or is one of the `taken`. */
export function kindName(typed: string, taken: string[]): string | undefined {
  const parts = typed
    .normalize("NFKC")
    .replace(/['’]/g, "")
    .match(/[\p{L}\p{M}\d]+/gu);
  const name = parts?.join("_").replace(/^\d/, "_$&");
  return name && !taken.map(folded).includes(folded(name)) ? name : undefined;
}

function writeTest({ least, most }: Kind): string | undefined {
  if (most === Infinity) return least > 0 ? `>= ${least}` : undefined;
  if (least === most) return `= ${least}`;
  return least > 0 ? `is ${least}..${most}` : `<= ${most}`;
}

/** A yes or no. If nothing is wanted, the table of all hands. */
export function writeCards({ size, drawn, kinds }: Cards, { hand, rest }: CardWords): string {
  const all = [...kinds, { name: rest, copies: size - copiesIn(kinds) }].filter(({ copies }) => copies > 0);
  const draw = `draw(${drawn}, deck{${all.map(({ name, copies }) => `${name}:${copies}`).join(", ")}})`;
  const tests = kinds.filter(writeTest).map((kind) => `${hand}.${kind.name} ${writeTest(kind)}`);
  return tests.length > 0 ? `let ${hand} = ${draw} in ${tests.join(" and ")}` : draw;
}

/** A name of the formula, and the numbers between it and the next. */
interface Mention {
  name: string;
  /** The formula from this name on. */
  onward: string;
  numbers: number[];
}

function mentionsIn({ text, tokens }: Formula): Mention[] {
  const mentions: Mention[] = [];
  for (const { kind, span, digits } of tokens) {
    if (kind === "number") mentions.at(-1)?.numbers.push(Number(digits));
    if (kind === "name")
      mentions.push({ name: text.slice(span.start, span.end), onward: text.slice(span.start), numbers: [] });
  }
  return mentions;
}

/** Signs are no tokens, so of the bounds that its numbers could be, it takes those that are written so. */
function kindOf({ name, numbers: [copies = 0] }: Mention, test: Mention | undefined): Kind {
  const [low = 0, high = low] = test?.numbers ?? [];
  const any = { name, copies, least: 0, most: Infinity };
  const kinds = [{ least: low }, { most: high }, { least: low, most: high }].map((bounds) => ({ ...any, ...bounds }));
  return kinds.find((kind) => test?.onward.startsWith(`${name} ${writeTest(kind)}`)) ?? any;
}

/** The cards for which `writeCards` gives just this formula, if any do. Its tokens only suggest them. */
export function cardsOf(formula: Formula, words: CardWords): Cards | undefined {
  const numbers = formula.tokens.flatMap(({ digits }) => (digits ? Number(digits) : []));
  const mentions = mentionsIn(formula).filter(({ name }) => name !== words.hand);
  // A kind is named in the deck, and again if any number of it is wanted.
  const all = [...new Set(mentions.map(({ name }) => name))].flatMap((name) => {
    const [face, test] = mentions.filter((mention) => mention.name === name);
    return face ? kindOf(face, test) : [];
  });
  const cards = { size: copiesIn(all), drawn: numbers[0] ?? 0, kinds: all.filter(({ name }) => name !== words.rest) };
  const fits = [cards.size, ...numbers].every((number) => Number.isInteger(number) && number <= LARGEST_DECK);
  return fits && cards.kinds.length > 0 && writeCards(cards, words) === formula.text ? cards : undefined;
}
