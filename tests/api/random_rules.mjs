// Random texts with definitions, tables, percentages and conditions. Each use is listed anew, with nothing shared.
import * as plain from "./plain_dice.mjs";
import { less, whole } from "./random_formulas.mjs";
import { NamedFormulas } from "./random_names.mjs";

const { bind, certain, map } = plain;
const of = (kind, names) => names.filter((name) => name.startsWith(kind));
const isYes = ([number]) => number !== 0n;

/** A name that starts with f is a fresh parameter, whose value is a function that rolls it. */
export class Rules extends NamedFormulas {
  lines = [];
  /** Those that give a value, and those that give a pool. */
  values = [];
  pools = [];

  argument(parameter, names) {
    if (parameter[0] === "p") return this.pool(names, 0);
    if (parameter[0] === "k") return this.count(names);
    const formula = this.formula(names, this.between(0, 1));
    if (parameter[0] === "n") return formula;
    return { text: formula.text, chance: (values) => [[() => formula.chance(values), [1n, 1n]]] };
  }

  use(definition, names, given = {}) {
    const { name, parameters } = definition;
    const parts = parameters.map((parameter) => given[parameter] ?? this.argument(parameter, names));
    const from = (at, values, own) =>
      at === parts.length
        ? definition.body.chance(own)
        : bind(parts[at].chance(values), (value) => from(at + 1, values, { ...own, [parameters[at]]: value }));
    const text = parts.length > 0 ? `${name}(${parts.map((part) => part.text).join(", ")})` : name;
    return { text, chance: (values) => from(0, values, {}), unlike: true, picked: true };
  }

  /** Counts `k0` down, and hands on the other arguments or makes new ones. */
  recursion(definition) {
    const names = definition.parameters;
    const fewer = { text: "k0 - 1", chance: ({ k0: [count] }) => certain(whole(count - 1n)) };
    const same = names
      .filter(() => this.between(0, 1))
      .map((text) => [text, { text, chance: (values) => certain(values[text]) }]);
    const again = this.use(definition, names, { ...Object.fromEntries(same), k0: fewer });
    const [last, more] = [
      this.formula(names, 0),
      this.chain(this.pick([["+", "-"], ["max"], ["or"]]), [this.formula(names, 0), again]),
    ];
    return {
      text: `if k0 = 0 then ${last.text}\n  else ${more.text}`,
      chance: (values) => (isYes(values.k0) ? more : last).chance(values),
    };
  }

  define() {
    const style = this.between(0, 5);
    const parameters = ["k0", "n0", "p0", "f0"].filter(
      (each) => this.between(0, 2) === 0 || (style === 0 && each === "k0"),
    );
    const definition = { name: `u${this.lines.length}`, parameters };
    const make = [() => this.recursion(definition), () => this.pool(parameters, 1), () => this.conditioned(parameters)][
      style
    ];
    definition.body = make ? make() : this.formula(parameters, 1);
    const head = parameters.map((each) => (each[0] === "f" ? `fresh ${each}` : each)).join(", ");
    this.lines.push(`${definition.name}${head && `(${head})`} = ${definition.body.text}`);
    (style === 1 ? this.pools : this.values).push(definition);
  }

  /** Opening names, then one or more sides and a condition. The chance is of a list of the sides' values. */
  opened(names, sides, hasCondition) {
    const lets = [];
    let scope = names;
    for (let left = this.between(1, 3); left > 0; left--) {
      const name = this.pick(["p", "n", "k"]) + this.between(0, 1);
      lets.push([name, this.argument(name, scope)]);
      scope = [...new Set([name, ...scope])];
    }
    const parts = Array.from({ length: sides }, () => this.formula(scope, 1));
    const condition = hasCondition && this.membership(scope);
    const all = (values) =>
      parts.reduce((lists, part) => bind(lists, (list) => map(part.chance(values), (x) => [...list, x])), certain([]));
    const from = (at, values) => {
      if (at < lets.length)
        return bind(lets[at][1].chance(values), (x) => from(at + 1, { ...values, [lets[at][0]]: x }));
      return condition ? bind(condition.chance(values), (x) => (isYes(x) ? all(values) : certain(null))) : all(values);
    };
    const opening = `let ${lets.map(([name, { text }]) => `${name} = ${text}`).join(", ")} in `;
    // A `let` in a side would be one of those that open the line.
    const text =
      opening + parts.map((part) => `(${part.text})`).join(" vs ") + (condition ? ` given ${condition.text}` : "");
    return { text, verdicts: (values) => from(0, values), chance: (values) => plain.given(from(0, values), Boolean) };
  }

  conditioned(names) {
    const { text, chance } = this.opened(names, 1, true);
    return { text, chance: (values) => map(chance(values), ([value]) => value) };
  }

  band(names) {
    const [low, high] = [this.amount(names, 0, 3), this.amount(names, 3, 5)];
    const [text, passes] = this.pick([
      [low.text, (x, a) => !less(x, a) && !less(a, x)],
      [`..${low.text}`, (x, a) => !less(a, x)],
      [`${low.text}..`, (x, a) => !less(x, a)],
      [`${low.text}..${high.text}`, (x, a, b) => !less(x, a) && !less(b, x)],
    ]);
    const chance = (values) =>
      bind(low.chance(values), (a) => map(high.chance(values), (b) => (x) => passes(x, whole(a), whole(b))));
    return { text, chance };
  }

  /** The place of the first band that fits, or -1. */
  place(subject, bands, values) {
    const from = (x, at) =>
      at === bands.length
        ? certain(-1)
        : bind(bands[at].chance(values), (fits) => (fits(x) ? certain(at) : from(x, at + 1)));
    return bind(subject.chance(values), (x) => from(x, 0));
  }

  membership(names, exact = false) {
    const [subject, bands] = [this.formula(names, 0, exact), [this.band(names), this.band(names)]];
    const chance = (values) => map(this.place(subject, bands, values), (at) => whole(at >= 0));
    return { text: `(${subject.text} is {${bands[0].text}, ${bands[1].text}})`, chance };
  }

  table(names, size, exact) {
    const [subject, bands] = [this.formula(names, size, exact), [this.band(names), this.band(names)]];
    const options = [0, 1, 2].map(() => this.formula(names, 0, exact));
    const entries = [...bands, { text: "else" }].map(({ text }, at) => `${text}: ${options[at].text}`);
    const chance = (values) => bind(this.place(subject, bands, values), (at) => options.at(at).chance(values));
    return { text: `(${subject.text} as {${entries.join(", ")}})`, chance };
  }

  repeated(count, each) {
    const sum = (left, values) =>
      left === 0n
        ? certain(whole(0))
        : bind(sum(left - 1n, values), (x) => map(each.chance(values), (y) => plain.plus(x, y)));
    return {
      text: `((${count.text}) ${each.text})`,
      chance: (values) => bind(count.chance(values), ([left]) => sum(left, values)),
    };
  }

  pool(names, size) {
    const definition = this.pick(this.pools);
    // Arguments have no uses of their own, so that a text stays small.
    if (!definition || this.isInArguments || this.between(0, 2) > 0) return super.pool(names, size);
    return this.withoutUses(() => this.use(definition, names));
  }

  withoutUses(make) {
    this.isInArguments = this.between(0, 3) > 0;
    const made = make();
    this.isInArguments = false;
    return made;
  }

  formula(names, size, exact = false, leastStyle = 0) {
    const [fresh, definition, style] = [this.pick(of("f", names)), this.pick(this.values), this.between(0, 11)];
    if (fresh && style < 4) return { text: fresh, chance: (values) => values[fresh]() };
    if (definition && !this.isInArguments && style >= 3 && style < 7) {
      const use = this.withoutUses(() => this.use(definition, names));
      return style === 6 && !exact ? this.repeated(this.count(names), use) : use;
    }
    if (size > 0 && style === 7) return this.membership(names, exact);
    if (size > 0 && style === 8) return this.table(names, size - 1, exact);
    if (style === 9) return { text: "(1 (25%))", chance: () => map(plain.uniform([1, 0, 0, 0]), whole) };
    return super.formula(names, size, exact, leastStyle);
  }

  /** Some definitions, in any order, and among them a line that `make` gives. */
  text(make) {
    for (let left = this.between(1, 3); left > 0; left--) this.define();
    const line = make();
    const lines = this.between(0, 1) ? this.lines : this.lines.toReversed();
    return { ...line, text: lines.toSpliced(this.between(0, lines.length), 0, line.text).join("\n") };
  }
}
