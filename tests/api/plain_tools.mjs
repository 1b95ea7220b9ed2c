/** Random formulas of the tools that are not on npm, each with a function that rolls it a die at a time, as the manual says. */
const RELATIONS = { "": (a, b) => a === b, "=": (a, b) => a === b, "<": (a, b) => a < b, ">": (a, b) => a > b };
Object.assign(RELATIONS, { "<=": (a, b) => a <= b, ">=": (a, b) => a >= b });

const sum = (numbers) => numbers.reduce((total, number) => total + number, 0);
const times = (count, make) => Array.from({ length: count }, make);
const ascending = (pool) => pool.toSorted((a, b) => a.face - b.face);

/** A pass is a modifier's text, and a function from the dice before it to the dice after it. */
function rolled({ from }, count, sides, passes) {
  const die = () => ({ face: from(1, sides) });
  const after = () => passes.reduce((pool, [, pass]) => pass(pool, die), times(count, die));
  return {
    text: `${count}d${sides}${passes.map(([text]) => text).join("")}`,
    roll: () => sum(after().map(({ face, worth = face }) => worth)),
  };
}

/** A pass whose letters touch those of the one before is written with its number, and acts without it. */
function foundryPass({ from, pick }, touches) {
  const [sign, number] = pick(["", from(1, 6)], ["=", from(1, 6)], ["<", 3], ["<=", 2], [">", 4], [">=", 5]);
  const passes = ({ face }) => !touches && RELATIONS[sign](face, number);
  const cap = sign && pick("", "", "", 1, 2);
  const more = (key, replaces, repeats) => [
    `${key}${cap}${sign}${number}`,
    (pool, die) => {
      const all = [...pool];
      for (let at = 0, left = (!touches && cap) || Infinity; at < (repeats ? all : pool).length && left > 0; at++) {
        if (touches ? all[at].face !== (replaces ? 1 : 6) : !passes(all[at])) continue;
        all.push(die());
        if (replaces) all[at] = undefined;
        left--;
      }
      return all.filter(Boolean);
    },
  ];
  const each = (text, change) => [text, (pool) => pool.map((die) => ({ ...die, ...change(die) }))];
  const failing = (worth) => (die) =>
    die.failure || (touches ? die.missed : passes(die)) ? { failure: true, worth: worth(die) } : {};
  return pick(
    more("r", true, false),
    more("rr", true, true),
    more("x", false, true),
    more("xo", false, false),
    ["kh2", (pool) => ascending(pool).slice(touches ? -1 : -2)],
    ["kl", (pool) => ascending(pool).slice(0, 1)],
    ["d1", (pool) => ascending(pool).slice(1)],
    each("min3", ({ face }) => !touches && face < 3 && { worth: 3 }),
    each("max4", ({ face }) => !touches && face > 4 && { worth: 4 }),
    each(`cs${sign}${number}`, (die) => ({
      worth: Number(passes(die)),
      failure: die.failure && !passes(die),
      missed: !passes(die),
    })),
    each(`cf${sign}${number}`, (die) => ({
      worth: Number(passes(die)),
      failure: passes(die),
      missed: die.missed && !passes(die),
    })),
    each(
      `df${sign}${number}`,
      failing(() => -1),
    ),
    each(
      `sf${sign}${number}`,
      failing(({ face }) => -face),
    ),
  );
}

export function foundry(chance) {
  const count = chance.from(2, 4);
  const passes = [];
  times(chance.from(1, 3), () => passes.push(foundryPass(chance, passes.at(-1)?.[0] === "kl")));
  return rolled(chance, count, 6, passes);
}

function avraePass({ from, pick }, key) {
  const ends =
    key === "rr" || key === "e"
      ? []
      : [
          ["h", 1],
          ["l", 1],
          ["l", 2],
        ];
  const selectors = times(key[0] === "m" ? 0 : from(1, 2), () => pick(["", from(1, 6)], ["<", 2], [">", 5], ...ends));
  const selected = (pool) =>
    new Set(
      selectors.flatMap(([kind, number]) => {
        if (kind === "h") return ascending(pool).slice(-number);
        return kind === "l"
          ? ascending(pool).slice(0, number)
          : pool.filter(({ face }) => RELATIONS[kind](face, number));
      }),
    );
  const swapped = (pool, die, chosen = selected(pool)) => pool.map((old) => (chosen.has(old) ? die() : old));
  const passes = {
    k: (pool) => [...selected(pool)],
    p: (pool, _, chosen = selected(pool)) => pool.filter((die) => !chosen.has(die)),
    ro: swapped,
    rr: (pool, die) => (selected(pool).size > 0 ? passes.rr(swapped(pool, die), die) : pool),
    ra: (pool, die) => (selected(pool).size > 0 ? [...pool, die()] : pool),
    e: (pool, die) => (pool.length > 0 ? [...pool, ...passes.e(times(selected(pool).size, die), die)] : []),
    mi3: (pool) => pool.map(({ face }) => ({ face: Math.max(face, 3) })),
    ma4: (pool) => pool.map(({ face }) => ({ face: Math.min(face, 4) })),
  };
  return [selectors.map((selector) => key + selector.join("")).join("") || key, passes[key]];
}

export function avrae(chance) {
  const keys = new Set(times(chance.from(1, 3), () => chance.pick("k", "p", "ro", "rr", "ra", "e", "mi3", "ma4")));
  const { text, roll } = rolled(
    chance,
    chance.from(2, 4),
    6,
    Array.from(keys, (key) => avraePass(chance, key)),
  );
  return chance.pick({ text, roll }, { text: `(${text}-9)/4*3`, roll: () => Math.trunc(((roll() - 9) / 4) * 3) + 0 });
}

export function seal({ from, pick }) {
  const [count, line, sides] = [from(1, 4), from(7, 12), pick(10, 10, 12, 8)];
  const faces = (number) => times(number, () => from(1, sides));
  const passing = (rolls, least) => rolls.filter((face) => face >= least).length;
  const percentile = (choose) => {
    const units = from(0, 9);
    return choose(...times(count + 1, () => 10 * from(0, 9) + units || 100));
  };
  const successes = (rolls) => (rolls.length > 0 ? passing(rolls, 6) + successes(faces(passing(rolls, line))) : 0);
  const cross = (rolls) => (passing(rolls, line) > 0 ? 10 + cross(faces(passing(rolls, line))) : Math.max(...rolls));
  return pick(
    { text: `b${count}`, roll: () => percentile(Math.min) },
    { text: `.r p${count}`, roll: () => percentile(Math.max) },
    { text: `${count}a${line}m${sides}k6`, roll: () => successes(faces(count)) },
    { text: `${count}c${line}m${sides}`, roll: () => cross(faces(count)) },
    { text: `${count}d3d${sides}`, roll: () => sum(faces(sum(times(count, () => from(1, 3))))) },
    { text: `(d${sides}-7)/${count}*2`, roll: () => Math.trunc((from(1, sides) - 7) / count) * 2 + 0 },
    { text: `(d${sides}-7)%${count}`, roll: () => ((from(1, sides) - 7) % count) + 0 },
  );
}
