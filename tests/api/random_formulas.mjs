// Makes a seeded random formula twice over: as text, and as a function from names to its plain chance.
import * as plain from "./plain_dice.mjs";

const { bind, certain, map } = plain;
export const whole = (number) => [BigInt(number), 1n];
export const less = ([a, b], [c, d]) => a * d < c * b;
const negated = ([a, b]) => [-a, b];
const ORDERS = { "=": [0], "<>": [-1, 1], "<": [-1], "<=": [-1, 0], ">": [1], ">=": [0, 1] };

function divided(x, [c, d]) {
  if (c === 0n) throw new plain.Refused();
  return plain.times(x, [d, c]);
}

export const OPERATORS = {
  "+": plain.plus,
  "-": (x, y) => plain.plus(x, negated(y)),
  "*": plain.times,
  "/": divided,
  "//": (x, y) => plain.floor(divided(x, y)),
  "%": (x, y) => plain.plus(x, negated(plain.times(y, plain.floor(divided(x, y))))),
};
export const ROUNDINGS = {
  floor: plain.floor,
  ceil: (x) => negated(plain.floor(negated(x))),
  round: (x) => plain.floor(plain.plus(x, [1n, 2n])),
};
export const KEEPS = {
  kh: (roll, n) => roll.slice(0, n),
  kl: (roll, n) => roll.slice(Math.max(0, roll.length - n)),
  dh: (roll, n) => roll.slice(n),
  dl: (roll, n) => roll.slice(0, Math.max(0, roll.length - n)),
};

export class Formulas {
  constructor(seed) {
    this.state = Math.imul(seed + 1, 0x9e3779b1);
    this.depth = this.between(0, 2);
  }

  /** An operator as it is written. */
  spelt(sign) {
    return sign;
  }

  between(low, high) {
    this.state = (Math.imul(this.state, 1664525) + 1013904223) >>> 0;
    return low + Math.floor((this.state / 2 ** 32) * (high - low + 1));
  }

  pick(choices) {
    return choices[this.between(0, choices.length - 1)];
  }

  /** A count or a test's number: mostly fixed, sometimes a name or a roll. */
  amount(names, low, high) {
    const name = names.find((each) => each.startsWith("k"));
    const style = this.between(0, 9);
    if (name && style < 4) return { text: `(${name})`, chance: (values) => certain(Number(values[name][0])) };
    if (style === 9) return { text: "(d2)", chance: () => plain.uniform([1, 2]) };
    const number = this.between(low, high);
    return { text: `${number}`, chance: () => certain(number) };
  }

  test(names) {
    const relation = this.pick(Object.keys(ORDERS));
    const number = this.amount(names, 1, 4);
    const passes = (bound) => (face) => ORDERS[relation].includes(Math.sign(face - bound));
    const chance = (values) => number.chance(values).map(([bound, p]) => [passes(bound), p]);
    return { text: relation + number.text, bare: relation === "=" ? number.text : relation + number.text, chance };
  }

  dice(names) {
    const [sides, faces] = this.pick([
      ["2", [1, 2]],
      ["3", [1, 2, 3]],
      ["4", [1, 2, 3, 4]],
      ["5", [1, 2, 3, 4, 5]],
      ["F", [-1, 0, 1]],
      ["{1,1,2,4}", [1, 1, 2, 4]],
      ["{0,2,4}", [0, 2, 4]],
      ["{1,3,90}", [1, 3, 90]],
      ["(d2+d2)", [2, 3, 3, 4]],
    ]);
    const count = this.amount(names, 0, 4);
    const kind = plain.kindOf(plain.uniform(faces));
    return {
      text: `${count.text}d${sides}`,
      chance: (values) => bind(count.chance(values), (n) => plain.rolled(kind, n)),
    };
  }

  /** `pool` with one more modifier. Unlike dice that were picked by face cannot be rolled again. */
  modified(pool, names) {
    const change = (text, argument, apply, traits = {}) => ({
      ...pool,
      last: undefined,
      ...traits,
      text: `${pool.text} ${text}`,
      chance: (values) => {
        const before = pool.chance(values);
        return bind(argument.chance(values), (value) => apply(before, value));
      },
    });
    const style = this.between(0, pool.picked ? 3 : 7);
    if (style < 3) {
      const [key, count] = [this.pick(Object.keys(KEEPS)), this.amount(names, 0, 3)];
      return change(key + count.text, count, (dice, n) => map(dice, (roll) => KEEPS[key](roll, n)), {
        picked: pool.unlike,
      });
    }
    if (style === 3) {
      const [key, bound] = [this.pick(["min", "max"]), this.amount(names, 1, 3)];
      const clamp = Math[key === "min" ? "max" : "min"];
      return change(key + bound.text, bound, (dice, n) =>
        plain.eachDie(dice, ({ face, kind }) => certain([plain.die(clamp(face, n), kind)])),
      );
    }
    const test = this.test(names);
    if (style < 6) {
      // Neighbours of one kind would join.
      const key = this.pick(["ro", "rr"].filter((each) => each !== pool.last));
      return change(key + test.text, test, (dice, passes) => plain.reroll(dice, passes, key === "ro"), { last: key });
    }
    const key = this.pick(["!", "!", "!!", "!p", "xo"].filter((each) => each !== pool.last));
    const rule = {
      depth: key === "xo" ? Math.min(1, this.depth) : this.depth,
      compounds: key === "!!",
      penetrates: key === "!p",
    };
    const faces = this.pick([test, { bare: "", chance: () => certain(undefined) }]);
    return change(key + faces.bare, faces, (dice, passes) => plain.explode(dice, passes, rule), { last: key });
  }

  pool(names, size) {
    const name = this.pick(names.filter((each) => each.startsWith("p")));
    const style = this.between(0, 9);
    let pool = this.dice(names);
    if (name && style < 7) {
      pool = { text: name, unlike: true, picked: true, chance: (values) => certain(values[name]) };
    } else if (size > 0 && style === 8) {
      const parts = [this.pool(names, 0), this.pool(names, 0)];
      const chance = (values) => plain.joined(parts.map((part) => part.chance(values)));
      pool = {
        text: `{${parts[0].text} + ${parts[1].text}}`,
        unlike: true,
        picked: parts.some((part) => part.picked),
        chance,
      };
    } else if (size > 0 && style === 9) {
      const parts = [this.pool(names, 0), this.pool(names, 0)];
      const member = (part, values) => plain.rolled(plain.kindOf(map(part.chance(values), plain.total)), 1);
      const chance = (values) => plain.joined(parts.map((part) => member(part, values)));
      pool = { text: `{${parts[0].text}, ${parts[1].text}}`, unlike: true, chance };
    }
    for (let left = this.between(0, size + 1); left > 0; left--) pool = this.modified(pool, names);
    return pool;
  }

  question(names, size) {
    const pool = this.pool(names, size);
    const [count, test, other] = [this.amount(names, 0, 3), this.test(names), this.test(names)];
    const none = { chance: () => certain(0) };
    const passing = (roll, passes) => roll.filter(({ face }) => passes(face)).length;
    const [text, first, answer, second = none] = this.pick([
      [`(${pool.text})`, none, plain.total],
      [`(${pool.text})`, none, plain.total],
      [`highest(${pool.text}, ${count.text})`, count, (roll, n) => plain.total(KEEPS.kh(roll, n))],
      [`lowest(${pool.text}, ${count.text})`, count, (roll, n) => plain.total(KEEPS.kl(roll, n))],
      [`nth(${pool.text}, ${count.text})`, count, (roll, n) => roll[n - 1]?.face ?? 0],
      [`count(${pool.text} ${test.text})`, test, passing],
      [`(${pool.text} cs${test.text}f${other.text})`, test, (roll, a, b) => passing(roll, a) - passing(roll, b), other],
      [`matches(${pool.text})`, none, plain.matches],
      [`straight(${pool.text})`, none, plain.straight],
    ]);
    const chance = (values) => {
      const dice = pool.chance(values);
      return bind(first.chance(values), (a) =>
        bind(second.chance(values), (b) => map(dice, (roll) => whole(answer(roll, a, b)))),
      );
    };
    return { text, chance };
  }

  let(names, size, exact) {
    const kind = this.pick(["p", "p", "n", "k"]);
    const name = kind + names.length;
    const small = { text: "d3-1", chance: () => map(plain.uniform([0, 1, 2]), whole) };
    const value = kind === "p" ? this.pool(names, 1) : kind === "k" ? small : this.formula(names, size - 1, exact);
    const body = this.formula([name, ...names], size - 1, exact, 3);
    const chance = (values) => bind(value.chance(values), (rolled) => body.chance({ ...values, [name]: rolled }));
    return { text: `(let ${name} = ${value.text} in ${body.text})`, chance };
  }

  /** With `exact`, the formula stands inside a rounding function and keeps its fractions. */
  formula(names, size, exact = false, leastStyle = 0, greatestStyle = 11) {
    const style = this.between(size > 0 ? leastStyle : 0, size > 0 ? greatestStyle : 2);
    if (style < 2) return this.question(names, 1);
    if (style === 2) {
      const name = this.pick(names.filter((each) => !each.startsWith("p")));
      const number = this.between(-2, 6);
      return name
        ? { text: name, chance: (values) => certain(values[name]) }
        : { text: `${number}`, chance: () => certain(whole(number)) };
    }
    if (style > 9) return this.let(names, names.length === 0 ? size + 1 : size, exact);
    const rounding = this.pick(Object.keys(ROUNDINGS));
    const [a, b, c] = [0, 1, 2].map(() => this.formula(names, size - 1, exact || style === 9));
    const binary = (text, operate) => ({
      text,
      chance: (values) => {
        const right = b.chance(values);
        return bind(a.chance(values), (x) => map(right, (y) => operate(x, y)));
      },
    });
    const branch = (text, next) => ({
      text,
      chance: (values) =>
        bind(
          map(a.chance(values), ([x]) => x !== 0n),
          (holds) => next(holds, values),
        ),
    });
    if (style < 5) {
      const sign = this.pick(["+", "+", "-", ...Object.keys(OPERATORS)]);
      return binary(`(${a.text} ${this.spelt(sign, exact)} ${b.text})`, (x, y) =>
        exact ? OPERATORS[sign](x, y) : plain.floor(OPERATORS[sign](x, y)),
      );
    }
    if (style === 5) {
      const relation = this.pick(Object.keys(ORDERS));
      return binary(`(${a.text} ${relation} ${b.text})`, (x, y) =>
        whole(ORDERS[relation].includes(less(y, x) - less(x, y))),
      );
    }
    if (style === 6) {
      const name = this.pick(["min", "max"]);
      return binary(`${name}(${a.text}, ${b.text})`, (x, y) => (less(x, y) === (name === "min") ? x : y));
    }
    if (style === 7)
      return branch(`(if ${a.text} then ${b.text} else ${c.text})`, (holds, values) => (holds ? b : c).chance(values));
    if (style === 8) {
      const word = this.pick(["and", "or"]);
      const rest = (values) => map(b.chance(values), ([y]) => whole(y === 0n));
      return branch(`(${a.text} ${word} not ${b.text})`, (holds, values) =>
        holds === (word === "or") ? certain(whole(holds)) : rest(values),
      );
    }
    return binary(`${rounding}(${a.text} / 3 + ${b.text} * 0.5)`, (x, y) =>
      ROUNDINGS[rounding](plain.plus(plain.times(x, [1n, 3n]), plain.times(y, [1n, 2n]))),
    );
  }
}
