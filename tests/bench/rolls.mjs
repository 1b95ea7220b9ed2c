/** Rolls a second in an estimate, beside a plain JavaScript loop for the same game. */
import { resultOf } from "./engine.mjs";
import { figure, markdown, under } from "./report.mjs";
import { bestTime } from "./timing.mjs";

const die = (sides) => 1 + Math.floor(Math.random() * sides);

function abilityScore() {
  const a = die(6);
  const b = die(6);
  const c = die(6);
  const d = die(6);
  return a + b + c + d - Math.min(a, b, c, d);
}

function craps() {
  const point = die(6) + die(6);
  if (point === 7 || point === 11) return 1;
  if (point <= 3 || point === 12) return 0;
  for (;;) {
    const roll = die(6) + die(6);
    if (roll === point) return 1;
    if (roll === 7) return 0;
  }
}

function riskBattle(armies) {
  let attackers = armies;
  let defenders = armies;
  while (attackers > 0 && defenders > 0) {
    const a = die(6);
    const b = attackers > 1 ? die(6) : 0;
    const c = attackers > 2 ? die(6) : 0;
    const x = die(6);
    const y = defenders > 1 ? die(6) : 0;
    const best = Math.max(a, b, c);
    const second = a + b + c - best - Math.min(a, b, c);
    if (best > Math.max(x, y)) defenders--;
    else attackers--;
    if (b === 0 || y === 0) continue;
    if (second > Math.min(x, y)) defenders--;
    else attackers--;
  }
  return defenders === 0 ? 1 : 0;
}

const deck = Uint8Array.from({ length: 52 }, (_, card) => card);
const ranks = new Uint8Array(13);

/** Deals five cards to the front of the deck, and gives the most of one rank. */
function largestSet() {
  for (let rank = 0; rank < 13; rank++) ranks[rank] = 0;
  let most = 0;
  for (let dealt = 0; dealt < 5; dealt++) {
    const place = dealt + die(52 - dealt) - 1;
    const card = deck[place];
    deck[place] = deck[dealt];
    deck[dealt] = card;
    most = Math.max(most, ++ranks[card >> 2]);
  }
  return most;
}

/** 6 for a flush, 5 for a straight, and else the largest set. */
function pokerHand() {
  const most = largestSet();
  let suits = 0;
  let held = 0;
  for (let at = 0; at < 5; at++) {
    suits |= 1 << (deck[at] & 3);
    held |= 1 << (deck[at] >> 2);
  }
  if ((suits & (suits - 1)) === 0) return 6;
  return held === 31 * (held & -held) ? 5 : most;
}

const risk = (armies) => `from a = ${armies}, b = ${armies}
  repeat x = (min(a, 3))d6, y = (min(b, 2))d6, a = a - pairs(x <= y), b = b - pairs(x > y)
  until a = 0 or b = 0 give b = 0`;

const GAMES = [
  { name: "`4d6kh3`", play: abilityScore, rolls: 2e6, source: "4d6kh3" },
  {
    name: "craps",
    play: craps,
    rolls: 1e6,
    source: `from first = 2d6, r = 0 repeat r = 2d6 until first is {2, 3, 7, 11, 12} or r = first or r = 7
      give first is {7, 11} or r = first`,
  },
  { name: "a Risk battle, 10 a side", play: () => riskBattle(10), rolls: 2e5, source: risk(10) },
  { name: "a Risk battle, 500 a side", play: () => riskBattle(500), rolls: 1e4, source: risk(500) },
  { name: "a poker hand, its largest set", play: largestSet, rolls: 1e6, source: "matches(draw(5, deck{1..13:4}))" },
  {
    name: "a poker hand, with runs and suits",
    play: pokerHand,
    rolls: 5e5,
    source: `let h = draw(5, deck{0..51}), ranks = each(c in h: c / 4) in
      if matches(each(c in h: c % 4)) = 5 then 6 else if straight(ranks) = 5 then 5 else matches(ranks)`,
  },
];

/** Each game gets a loop of its own, or the call to `play` could not be inlined. */
function loopOf(name, play, rolls) {
  const body = `const counts = new Float64Array(19);
    for (let roll = 0; roll < rolls; roll++) counts[play()]++;
    return counts.reduce((sum, count, outcome) => sum + count * outcome, 0) / rolls; // ${name}`;
  return new Function("play", "rolls", body).bind(null, play, rolls);
}

function race({ name, play, rolls, source }) {
  const estimate = () => resultOf({ source: source.replace(/\n */g, " "), options: { method: "estimate", rolls } });
  const loop = loopOf(name, play, rolls);
  const { mean, accuracy } = estimate();
  if (Math.abs(mean - loop()) > 4 * accuracy.meanError) throw new Error(`The two means of ${name} disagree`);
  const [own, byHand] = [estimate, loop].map((work) => rolls / bestTime(work) / 1000);
  return { name, own, byHand };
}

export function rollTargets() {
  const races = GAMES.map(race);
  const rows = races.map(({ name, own, byHand }) => [name, figure(own), figure(byHand)]);
  console.log(`${markdown([["Millions of rolls a second", "Pipwise", "A loop by hand"], ...rows], 1)}\n`);
  return races.map(({ name, own, byHand }) => under(`Rolling ${name}, against a loop by hand`, byHand / own, 5, "×"));
}
