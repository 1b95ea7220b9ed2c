// Random formulas that lean on names: nested, shadowed and reused, in every place where a rewrite may move one.
import * as plain from "./plain_dice.mjs";
import { Formulas, KEEPS, less, OPERATORS, whole } from "./random_formulas.mjs";

const { bind, certain, map } = plain;
const integer = ([number]) => Number(number);
const of = (kind, names) => names.filter((name) => name.startsWith(kind));
const name = (text) => ({ text, chance: (values) => certain(values[text]) });
const uniform = (text, faces) => ({ text, chance: () => map(plain.uniform(faces), whole) });

/** As in `Formulas`, a name that starts with p is a pool, and one with k a small count. There are few, so they clash. */
export class NamedFormulas extends Formulas {
  /** Often a question about a named pool, even about the one that it is a number for. */
  amount(names, low, high) {
    const pool = this.pick(of("p", names));
    if (pool && this.between(0, 4) === 0) {
      const [text, answer] = this.pick([
        [`(abs(highest(${pool})))`, (roll) => Math.abs(roll[0]?.face ?? 0)],
        [`(count(${pool} >= 2))`, (roll) => roll.filter(({ face }) => face >= 2).length],
      ]);
      return { text, chance: (values) => certain(answer(values[pool])) };
    }
    return super.amount([this.pick(of("k", names)) ?? ""], low, high);
  }

  dice(names) {
    const sides = this.pick([2, 2, 3, 4]);
    const count = this.amount(of("k", names), 1, 3);
    const kind = plain.kindOf(plain.uniform(Array.from({ length: sides }, (_, face) => face + 1)));
    return {
      text: `${count.text}d${sides}`,
      chance: (values) => bind(count.chance(values), (n) => plain.rolled(kind, n)),
    };
  }

  /** Mostly a named pool, some of its dice, or several joined. */
  pool(names, size) {
    const pools = of("p", names);
    const style = this.between(0, 9);
    if (pools.length === 0 || style === 9) return super.pool(names, this.between(0, 1) * size);
    const named = () => name(this.pick(pools));
    let pool = named();
    if (style > 6) {
      const parts = [pool, this.between(0, 3) ? named() : this.dice(names)];
      const chance = (values) => plain.joined(parts.map((part) => part.chance(values)));
      pool = { text: `{${parts[0].text} + ${parts[1].text}}`, chance };
    }
    if (this.between(0, 3) > 0) return { ...pool, unlike: true, picked: true };
    const [key, count] = [this.pick(Object.keys(KEEPS)), this.amount(names, 0, 2)];
    const chance = (values) =>
      bind(count.chance(values), (n) => map(pool.chance(values), (roll) => KEEPS[key](roll, n)));
    return { text: `${pool.text} ${key}${count.text}`, chance, unlike: true, picked: true };
  }

  /** Several names at once, then a body. */
  let(names, size, exact, left = this.between(1, 4)) {
    if (left === 0) return this.formula(names, size, exact, 3);
    const kind = this.pick(["p", "p", "n", "n", "k"]);
    const bound = kind + this.between(0, 2);
    const value = { p: () => this.pool(names, 1), k: () => this.count(names), n: () => this.formula(names, 1, exact) }[
      kind
    ]();
    const body = this.let([...new Set([bound, ...names])], size, exact, left - 1);
    const chance = (values) => bind(value.chance(values), (rolled) => body.chance({ ...values, [bound]: rolled }));
    return { text: `(let ${bound} = ${value.text} in ${body.text})`, chance };
  }

  /** Four rolled numbers, of which a later may use an earlier, in a body that uses each several times. */
  meeting(names = []) {
    if (names.length === 4) return this.formula(names, 3, false, 3);
    const bound = `n${names.length}`;
    const die = uniform("(d3-1)", [0, 1, 2]);
    const value =
      names.length > 0 && this.between(0, 3) === 0 ? this.chain(["+", "*"], [name(this.pick(names)), die]) : die;
    const body = this.meeting([...names, bound]);
    const chance = (values) => bind(value.chance(values), (rolled) => body.chance({ ...values, [bound]: rolled }));
    return { text: `let ${bound} = ${value.text} in ${body.text}`, chance };
  }

  /** A small number that is never negative. */
  count(names) {
    if (this.between(0, 1)) return uniform("d3-1", [0, 1, 2]);
    const amount = this.amount(names, 0, 2);
    return { text: amount.text, chance: (values) => map(amount.chance(values), whole) };
  }

  /** So many rolls of a formula, which may use names. */
  copies(count, die) {
    const chance = (values) =>
      bind(count.chance(values), (times) => {
        if (integer(times) < 0) throw new plain.Refused();
        // No rolls of a definition or a fresh parameter meet none of its mistakes.
        if (integer(times) === 0 && /\b[uf]\d/.test(die.text)) return certain(whole(0));
        const one = bind(die.chance(values), (x) => map(plain.uniform([0, 1]), (y) => plain.plus(x, whole(y))));
        let sum = certain(whole(0));
        for (let left = integer(times); left > 0; left--) sum = bind(sum, (x) => map(one, (y) => plain.plus(x, y)));
        return sum;
      });
    return { text: `((${count.text})d(${die.text} + d2 - 1))`, chance };
  }

  /** Counts of one pool that go on to roll dice of their own, which can be followed die by die. */
  hits(pool) {
    const count = () => {
      const least = this.between(1, 3);
      const chance = (values) => certain(whole(values[pool].filter(({ face }) => face >= least).length));
      return { text: `count(${pool} >= ${least})`, chance };
    };
    return this.chain(
      ["+", "-"],
      [count(), this.copies(this.chain(["+", "+", "-"], [count(), count()]), uniform("0", [0]))],
    );
  }

  /** A quotient of names would be a chance wherever it is tested. */
  spelt(sign, exact) {
    return sign === "/" && !exact ? "//" : sign;
  }

  chain(signs, operands, exact = false) {
    const [first, ...others] = operands;
    const links = others.map((operand) => [this.pick(signs), operand]);
    const step =
      (values) =>
      (left, [sign, operand]) => {
        if (sign === "and" || sign === "or") {
          const settles = ([x]) => (x !== 0n) === (sign === "or");
          return bind(left, (x) => map(settles(x) ? certain(x) : operand.chance(values), ([y]) => whole(y !== 0n)));
        }
        const pick = (x, y) => (less(x, y) === (sign === "min") ? x : y);
        const operate = OPERATORS[sign] ? (x, y) => (exact ? (z) => z : plain.floor)(OPERATORS[sign](x, y)) : pick;
        const right = operand.chance(values);
        return bind(left, (x) => map(right, (y) => operate(x, y)));
      };
    const text = /^m/.test(signs[0])
      ? `${signs[0]}(${operands.map((operand) => operand.text).join(", ")})`
      : `(${[first.text, ...links.map(([sign, operand]) => `${this.spelt(sign, exact)} ${operand.text}`)].join(" ")})`;
    return { text, chance: (values) => links.reduce(step(values), first.chance(values)) };
  }

  formula(names, size, exact = false, leastStyle = 0) {
    const [number, pool] = [this.pick([...of("n", names), ...of("k", names)]), this.pick(of("p", names))];
    const style = this.between(size > 0 ? leastStyle : 0, size > 0 ? 11 : 2);
    if (style < 3) {
      if (number && this.between(0, pool ? 1 : 4) > 0) return name(number);
      return pool || style === 0 ? this.question(names, 0) : uniform("(d3-1)", [0, 1, 2]);
    }
    if (style < 8) {
      const signs = this.pick([["+", "-"], ["+", "-"], ["*"], ["*", "/", "%"], ["and"], ["or"], ["min"], ["max"]]);
      const operand = () => this.formula(names, this.between(0, 1) * (size - 1), exact);
      return this.chain(signs, Array.from({ length: this.between(2, 4) }, operand), exact);
    }
    if (style === 8 && pool && this.between(0, 1)) return this.hits(pool);
    if (style === 8 && !exact) return this.copies(this.count(names), this.formula(names, 0));
    if (style === 9 && size > 1) return this.let(names, size - 1, exact, this.between(1, 2));
    return super.formula(names, size, exact, 5, 9);
  }
}
