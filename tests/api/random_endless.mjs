/** Random formulas with explosions. Each has a `text`, and a `roll` that lists its chances, given its names. */
import { seeded } from "../exports/seeded.mjs";

class TooMany extends Error {}

/** Ways that are less likely than this are left out. */
const RAREST = 1e-10;
let waysLeft = 0;

/** The chances of a formula's outcomes, or nothing if it has too many ways. */
export function chancesOf({ roll }) {
  waysLeft = 20_000;
  try {
    return roll({});
  } catch (error) {
    if (error instanceof TooMany) return undefined;
    throw error;
  }
}

const sure = (value) => new Map([[value, 1]]);

function then(chances, next) {
  const all = new Map();
  for (const [value, chance] of chances) {
    for (const [later, share] of next(value, chance)) {
      if (chance * share < RAREST) continue;
      if (--waysLeft < 0) throw new TooMany();
      all.set(later, (all.get(later) ?? 0) + chance * share);
    }
  }
  return all;
}

const map = (chances, change) => then(chances, (value) => [[change(value), 1]]);
const pair = (left, right, operation) =>
  then(left, (a, chance) =>
    Array.from(right)
      .filter(([, share]) => chance * share >= RAREST)
      .map(([b, share]) => [operation(a, b), share]),
  );
const sum = (faces) => faces.reduce((total, face) => total + face, 0);

/** A pool's roll is its sorted faces, as text. */
const rollOf = (faces) => faces.toSorted((a, b) => a - b).join();
const facesOf = (roll) => (roll === "" ? [] : roll.split(",").map(Number));
const joined = (left, right) => pair(left, right, (a, b) => rollOf([...facesOf(a), ...facesOf(b)]));
const changed = (pool, change) => map(pool, (roll) => rollOf(change(facesOf(roll))));
const copies = (die, count) => (count === 0 ? sure("") : joined(die, copies(die, count - 1)));

const RELATIONS = {
  "=": (a, b) => a === b,
  "!=": (a, b) => a !== b,
  "<": (a, b) => a < b,
  "<=": (a, b) => a <= b,
  ">": (a, b) => a > b,
  ">=": (a, b) => a >= b,
};

/** Where `grows`, a formula is never negative and passes any bound if its explosions go on, so its tests are exact. */
export class EndlessFormulas {
  constructor(seed, explodeDepth = 30) {
    Object.assign(this, seeded(seed), { explodeDepth });
    this.names = 0;
  }

  /** One of some makers; of the later ones only where it need not grow. */
  choose(grows, always, others = []) {
    return this.pick(grows ? always : [...always, ...others])();
  }

  die(grows) {
    const [die, faces] = this.pick([
      ["d4", [1, 2, 3, 4]],
      ["d5", [1, 2, 3, 4, 5]],
      ["d{2, 2, 3, 7}", [2, 2, 3, 7]],
      ...(grows ? [] : [["d{-3, -1, 0, 2}", [-3, -1, 0, 2]]]),
    ]);
    const [test, explodes] = this.pick([
      ["", (face) => face === faces.at(-1)],
      ["", (face) => face === faces.at(-1)],
      ...(grows ? [] : [[`<=(${faces[0]})`, (face) => face === faces[0]]]),
      ...(grows || die !== "d5" ? [] : [[">=4", (face) => face >= 4]]),
    ]);
    const [compounds, less] = [this.below(2) === 0, this.below(4) === 0 ? 1 : 0];
    const plain = new Map();
    for (const face of faces) plain.set(face, (plain.get(face) ?? 0) + 1 / faces.length);
    const chain = (extra) => {
      const rest = extra < this.explodeDepth ? chain(extra + 1) : sure("");
      return then(plain, (face) =>
        joined(sure(String(face - (extra > 0 ? less : 0))), explodes(face) ? rest : sure("")),
      );
    };
    return {
      text: `${die}${compounds ? "!!" : "!"}${less ? "p" : ""}${test}`,
      roll: () => (compounds ? changed(chain(0), (all) => [sum(all)]) : chain(0)),
    };
  }

  pool(depth, grows) {
    const like = (count, roll) => {
      const die = this.die(grows);
      return { text: count + die.text, roll: () => then(roll, (dice) => copies(die.roll(), dice)) };
    };
    const count = 1 + this.below(3);
    if (depth === 0) return like(count, sure(count));
    const inner = this.pool(depth - 1, grows);
    const after = (text, change) => ({ text: `${inner.text} ${text}`, roll: () => changed(inner.roll(), change) });
    const bound = this.below(9);
    const halves = new Map([0, 1].map((dice) => [2 * dice, 0.5]));
    return this.choose(
      grows,
      [
        () => inner,
        () => like("(d{0, 2})", halves),
        () => after(`kh${count}`, (faces) => faces.slice(-count)),
        () => after(`kl${count}`, (faces) => faces.slice(0, count)),
        () => after(`min${bound}`, (faces) => faces.map((face) => Math.max(face, bound))),
        () => {
          const other = this.die(grows);
          return { text: `{${inner.text} + ${other.text}}`, roll: () => joined(inner.roll(), other.roll()) };
        },
      ],
      [
        () => after(`max${bound}`, (faces) => faces.map((face) => Math.min(face, bound))),
        () => after("dl(1)", (faces) => faces.slice(1)),
        () => after("dh(2)", (faces) => faces.slice(0, -2)),
        () => ({
          text: `only(${inner.text} > ${bound})`,
          roll: () => changed(inner.roll(), (faces) => faces.filter((face) => face > bound)),
        }),
      ],
    );
  }

  /** Its `text` and `answer` are for any pool. */
  question(grows) {
    const target = this.below(9);
    const count = (faces, relation, number) => faces.filter((face) => RELATIONS[relation](face, number)).length;
    const relation = this.pick(Object.keys(RELATIONS));
    return this.choose(
      grows,
      [
        () => ({ text: (pool) => `(${pool} + 0)`, answer: sum }),
        () => ({ text: (pool) => `(${pool} + 0)`, answer: sum }),
        () => ({
          text: (pool) => `count(${pool} ${relation} ${target})`,
          answer: (all) => count(all, relation, target),
        }),
      ],
      [
        () => ({
          text: (pool) => `(${pool} cs>=4f<=1)`,
          answer: (all) => count(all, ">=", 4) - count(all, "<=", 1),
        }),
        () => ({
          text: (pool) => `matches(${pool})`,
          answer: (all) => Math.max(0, ...all.map((face) => count(all, "=", face))),
        }),
      ],
    );
  }

  /** `names` may be used, and hold numbers that grow. */
  number(depth, grows, names = []) {
    if (depth === 0) {
      const name = names.length > 0 && this.below(4) > 0 && this.pick(names);
      if (name) return { text: name, roll: (known) => sure(known[name]) };
      const [pool, { text, answer }] = [this.pool(this.below(3), grows), this.question(grows)];
      return { text: text(pool.text), roll: () => map(pool.roll(), (roll) => answer(facesOf(roll))) };
    }
    const part = (own = grows, more = []) => this.number(this.below(depth), own, [...names, ...more]);
    const of = (text, operation, left = part(), right = part()) => ({
      text: text.replace("A", left.text).replace("B", right.text),
      roll: (known) => pair(left.roll(known), right.roll(known), (a, b) => operation(a, b) + 0),
    });
    const k = 2 + this.below(4);
    const fixed = { text: String(k), roll: () => sure(k) };
    const d3 = { text: "d{0..2}", roll: () => new Map([0, 1, 2].map((face) => [face, 1 / 3])) };
    const small = () => this.pick([fixed, d3]);
    return this.choose(
      grows,
      [
        () => of("(A + B)", (a, b) => a + b),
        () => of("(A * B)", (a, b) => a * b, part(), small()),
        () => of("(A / B)", (a, b) => Math.floor(a / b), part(), fixed),
        () => of("(B * A * 0.3)", (a, b) => Math.floor((a * b * 3) / 10), part(), fixed),
        () => of("max(A, B)", Math.max),
        () => of("min(A, 3 * B)", (a, b) => Math.min(a, 3 * b), part(), fixed),
        () => {
          const [test, yes, no] = [this.test(depth - 1, grows, names), part(), part()];
          return {
            text: `(if ${test.text} then ${yes.text} else ${no.text})`,
            roll: (known) => then(test.roll(known), (passes) => (passes ? yes : no).roll(known)),
          };
        },
        () => this.named(part(grows), (name) => this.number(depth, grows, [...names, name])),
      ],
      [
        () => of("(A - B)", (a, b) => a - b),
        () => of("(B - A)", (a, b) => b - a, part(), small()),
        () => of("(A * B)", (a, b) => a * b),
        () => of("(-A // B)", (a, b) => Math.floor(-a / b), part(), fixed),
        () => of("(A % B)", (a, b) => ((a % b) + b) % b, part(), fixed),
        () => of("abs(A - B)", (a, b) => Math.abs(a - b), part(), fixed),
        () => of("min(A, B)", Math.min),
      ],
    );
  }

  named(value, bodyOf) {
    const name = `x${this.names++}`;
    const body = bodyOf(name);
    return {
      text: `(let ${name} = ${value.text} in ${body.text})`,
      roll: (known) => then(value.roll(known), (rolled) => body.roll({ ...known, [name]: rolled })),
    };
  }

  test(depth, grows, names = []) {
    const relation = this.pick(Object.keys(RELATIONS));
    const holds = (a, b) => Number(RELATIONS[relation](a, b));
    const target = this.below(16) - (grows ? 0 : 4);
    const side = (text, answer) => {
      const number = this.number(this.below(depth + 1), grows, names);
      return { text: text.replace("A", number.text), roll: (known) => then(number.roll(known), answer) };
    };
    const d4 = new Map([1, 2, 3, 4].map((face) => [face, 0.25]));
    const simple = [
      () => side(`(A ${relation} ${target})`, (a) => sure(holds(a, target))),
      () => side(`(${target} ${relation} A - d4)`, (a) => map(d4, (face) => holds(target, a - face))),
      () => side(`(A is ${target}..${target + 3})`, (a) => sure(Number(a >= target && a <= target + 3))),
    ];
    const both = (own) => {
      const [left, right] = [this.test(depth - 1, grows, own), this.test(depth - 1, grows, own)];
      return {
        text: `(${left.text} and not ${right.text})`,
        roll: (known) => pair(left.roll(known), right.roll(known), (a, b) => Number(a === 1 && b === 0)),
      };
    };
    const twoQuestions = () => {
      const [pool, name] = [this.pool(this.below(2), grows), `p${this.names++}`];
      const [first, second] = [this.question(grows), this.question(grows)];
      const passes = (all) => Number(first.answer(all) >= target && holds(second.answer(all), 2) === 1);
      return {
        text: `(let ${name} = ${pool.text} in ${first.text(name)} >= ${target} and ${second.text(name)} ${relation} 2)`,
        roll: () => map(pool.roll(), (roll) => passes(facesOf(roll))),
      };
    };
    const shared = () => this.named(this.number(depth - 1, grows, names), (name) => both([...names, name]));
    return this.pick(depth === 0 ? simple : [...simple, shared, twoQuestions])();
  }
}
