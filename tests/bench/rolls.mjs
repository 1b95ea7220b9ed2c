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

function riskBattle() {
  let attackers = 10;
  let defenders = 10;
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

const deck = Uint8Array.from({ length: 52 }, (_, card) => card % 13);
const ranks = new Uint8Array(13);

/** The most cards of one rank. */
function pokerHand() {
  ranks.fill(0);
  let most = 0;
  for (let dealt = 0; dealt < 5; dealt++) {
    const place = dealt + die(52 - dealt) - 1;
    const rank = deck[place];
    deck[place] = deck[dealt];
    deck[dealt] = rank;
    most = Math.max(most, ++ranks[rank]);
  }
  return most;
}

const GAMES = [
  { name: "`4d6kh3`", play: abilityScore, rolls: 2e6, source: "4d6kh3" },
  {
    name: "craps",
    play: craps,
    rolls: 1e6,
    source: `from first = 2d6, r = 0 repeat r = 2d6 until first is {2, 3, 7, 11, 12} or r = first or r = 7
      give first is {7, 11} or r = first`,
  },
  {
    name: "a Risk battle, 10 a side",
    play: riskBattle,
    rolls: 2e5,
    source: `from a = 10, b = 10
      repeat x = (min(a, 3))d6, y = (min(b, 2))d6, a = a - pairs(x <= y), b = b - pairs(x > y)
      until a = 0 or b = 0 give b = 0`,
  },
  { name: "a poker hand", play: pokerHand, rolls: 1e6, source: "matches(draw(5, deck{1..13:4}))" },
];

/** Each game gets a loop of its own, or the call to `play` could not be inlined. */
function loopOf(play, rolls) {
  const body = `const counts = new Float64Array(19);
    for (let roll = 0; roll < rolls; roll++) counts[play()]++;
    return counts.reduce((sum, count, outcome) => sum + count * outcome, 0) / rolls; // ${play.name}`;
  return new Function("play", "rolls", body).bind(null, play, rolls);
}

function race({ name, play, rolls, source }) {
  const estimate = () => resultOf({ source, options: { method: "estimate", rolls } });
  const loop = loopOf(play, rolls);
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
