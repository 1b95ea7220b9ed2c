// Random small chains, each with its text and its graph. A term has a `text`, and `of` gives its chance for some values
// of the names. The names are the state a, b and c, the roll r that lasts one round, the tallies t and u, and `rounds`.
import { seeded } from "../exports/seeded.mjs";
import { bind, certain, fraction, map, resetSteps, uniform } from "./plain_dice.mjs";

const NAMES = ["a", "b", "c", "r", "t", "u", "rounds"];
const PRIZES = [1, 101, 10007, 1000003, 100000007];
const valuesOf = (list) => Object.fromEntries(NAMES.map((name, at) => [name, list[at]]));

const number = (value) => ({ text: `${value}`, of: () => certain(value) });
const named = (name) => ({ text: name, of: (list) => certain(list[NAMES.indexOf(name)]) });
const die = (text, ...faces) => ({ text, of: () => uniform(faces) });

/** Each $ in the text stands for the next of the parts. */
function term(text, compute, ...parts) {
  const texts = parts.map((part) => part.text);
  const of = (list, got = []) =>
    got.length < parts.length
      ? bind(parts[got.length].of(list), (value) => of(list, [...got, value]))
      : certain(Number(compute(...got)) + 0);
  return { text: text.replaceAll("$", () => texts.shift()), of };
}

/** With `forever` it has no `until`, and does not read `rounds`. With `isWide`, t has too many values for a table. */
export function randomChain(seed, { forever, isWide } = {}) {
  const { below, pick } = seeded(((seed * 2654435761) % 2147483646) + 1);
  const any = (...makers) => pick(makers)();
  const state = NAMES.slice(0, 1 + below(3));
  const tops = Object.fromEntries(state.map((name) => [name, 1 + below([7, 3, 2][state.length - 1])]));
  const last = !forever && below(5) === 0 ? 1 + below(6) : undefined;
  const readsRounds = !forever && below(last ? 2 : 8) === 0;
  const readable = [...state];
  const read = () => named(pick(readable));

  const roll = () =>
    any(
      () => die("(d2 - 1)", 0, 1),
      () => die("d3", 1, 2, 3),
      () => die("d{0:3, 1, 2}", 0, 0, 0, 1, 2),
      () => die("d{1: 75%, else: 0}", 0, 1, 1, 1),
      () => die("2d2kh1", 1, 2, 2, 2),
      () => term("($ > $)", (x, y) => x > y, die("d5", 1, 2, 3, 4, 5), read()),
      (sides = read()) => ({
        text: `d(${sides.text} + 1)`,
        of: (list) => bind(sides.of(list), (top) => uniform(Array.from({ length: top + 1 }, (_, at) => at + 1))),
      }),
      read,
    );
  const test = () =>
    readsRounds && below(2) === 0
      ? any(
          () => term("$ < 2", (rounds) => rounds < 2, named("rounds")),
          () => term("$ % 2 = 1", (rounds) => rounds % 2, named("rounds")),
        )
      : any(
          () => term("$ = $", (x, y) => x === y, read(), number(below(2))),
          () => term("$ > 1", (x) => x > 1, roll()),
          () => die("40%", 0, 0, 0, 1, 1),
          () => die("1/3", 0, 0, 1),
        );
  const choice = (yes, no) => term("(if $ then $ else $)", (is, x, y) => (is ? x : y), test(), yes, no);
  const move = (name, top = tops[name], own = named(name)) =>
    any(
      () => term(`($ + $) % ${top + 1}`, (x, y) => (x + y) % (top + 1), own, roll()),
      () => term(`min($ + $, ${top})`, (x, y) => Math.min(x + y, top), own, roll()),
      () => term(`max(0, min(${top}, $ + $ - 1))`, (x, y) => Math.max(0, Math.min(top, x + y - 1)), own, roll()),
      () => term(`($ + 1) % ${top + 1}`, (x) => (x + 1) % (top + 1), own),
      () => term(`min($, ${top})`, (x) => Math.min(x, top), roll()),
      () =>
        term(
          `($ as {0: 0, ${top}..: ${top}, else: it + $})`,
          (x, y) => (x % top ? x + y : x),
          own,
          die("d{-1, 1}", -1, 1),
        ),
      () => choice(move(name), pick([own, number(0)])),
      () => choice(move(name), move(name)),
    );

  const signs = pick([[1], [1], [1], [-1], [1, -1]]);
  const isFractional = below(5) === 0;
  const gain = () =>
    isFractional && below(3) > 0
      ? pick([number(0.5), term("exact($ / 4)", (x) => x / 4, roll())])
      : any(
          roll,
          roll,
          () => number(1 + below(3)),
          () => (last ? named("rounds") : choice(roll(), number(0))),
        );
  const add = (name, own = named(name), sign = pick(signs), mark = sign > 0 ? "+" : "-") => {
    const added = term(`$ ${mark} $`, (x, y) => x + sign * y, own, gain());
    const short = `${name} ${mark}= ${added.text.slice(4)}`;
    return {
      name,
      ...any(
        () => added,
        () => ({ ...added, short }),
        () => choice(added, own),
      ),
    };
  };

  const starts = state.map((name) => ({ name, ...pick([number(0), number(0), number(1), die("d2 - 1", 0, 1)]) }));
  const tallies = forever ? [] : ["t", "u"].slice(0, 1 + below(2));
  starts.push(...tallies.map((name) => ({ name, ...pick([number(0), number(0), number(3), die("d2", 1, 2)]) })));
  const steps = below(2) === 0 ? [{ name: "r", ...roll() }] : [];
  readable.push(...steps.map(({ name }) => name));
  const order = [...state, ...tallies, pick([...state, ...tallies])];
  while (order.length > 0) {
    const [name] = order.splice(below(order.length), 1);
    steps.push(tallies.includes(name) ? add(name) : { name, ...move(name) });
  }
  if (isWide) steps.push({ name: "t", ...term("$ + $", (x, y) => x + y, named("t"), die(`d{${PRIZES}}`, ...PRIZES)) });

  const goal = (name = pick(state)) =>
    term(`$ ${pick(["=", ">="])} ${tops[name]}`, (x) => x === tops[name], named(name));
  const goals = any(
    goal,
    goal,
    () => term("$ or $", (x, y) => x || y, goal(), goal()),
    () => term("($ and $)", (x, y) => x && y, goal(), goal()),
    () => term("$ or $ = 0 and $ = 1", (x, y, z) => x || (y === 0 && z === 1), goal(), named("a"), named(state.at(-1))),
  );
  const until = last ? term(`$ or $ = ${last}`, (x, rounds) => x || rounds === last, goals, named("rounds")) : goals;
  const written = (all) => all.map(({ name, text, short }) => short ?? `${name} = ${text}`).join(", ");
  const hasEnded = (list) => !forever && until.of(list)[0][0] === 1;
  // Without a last round, the tests of `rounds` tell only 0, 1, and later even and odd numbers apart.
  const tick = (rounds) => (last ? rounds + 1 : readsRounds ? [1, 2, 3, 2][rounds] : 0);
  return {
    from: written(starts),
    repeat: written(steps),
    until: until.text,
    state,
    tallies,
    signs,
    pick,
    hasEndlessClock: !last && /rounds/.test(written(steps)),
    nodes: graphOf(starts, steps, hasEnded, tick),
  };
}

/**
 * Node 0 comes before the start. A node has its `values`, and no `edges` if it has ended. An edge has the node that it
 * goes `to`, its `chance`, and its `gains` of t, u and rounds.
 */
function graphOf(starts, steps, hasEnded, tick) {
  const nodes = [{ list: NAMES.map(() => 0) }];
  const places = new Map();
  for (const node of nodes) {
    const isPlayed = node !== nodes[0];
    resetSteps(Number.NEGATIVE_INFINITY);
    const assign = (chance, { name, of }) =>
      bind(chance, (list) => map(of(list), (value) => list.with(NAMES.indexOf(name), value)));
    const after =
      isPlayed && hasEnded(node.list) ? [] : (isPlayed ? steps : starts).reduce(assign, [[node.list, fraction(1n)]]);
    node.values = valuesOf(node.list);
    node.edges = after.map(([[a, b, c, , t, u, rounds], chance]) => {
      const list = [a, b, c, 0, 0, 0, isPlayed ? tick(rounds) : 0];
      if (!places.has(`${list}`)) places.set(`${list}`, nodes.push({ list }) - 1);
      return { to: places.get(`${list}`), chance, gains: { t, u, rounds: Number(isPlayed) } };
    });
  }
  return nodes;
}
