/** The rules of the board, card and dice games, played die by die. rules.test.mjs says what a referee is. */
import {
  bestOf,
  d,
  descending,
  everyWay,
  happens,
  howMany,
  named,
  oneOf,
  pick,
  playOut,
  range,
  roll,
  sum,
  times,
} from "./enumerate.mjs";

const showing = (faces, wanted) => howMany(faces, (face) => face === wanted);
const setsOf = (faces) => descending([...new Set(faces)].map((face) => showing(faces, face)));
const hasRun = (faces, length) =>
  faces.some((low) => range(low, low + length - 1).every((face) => faces.includes(face)));
const copies = (count, item) => times(count, () => item);

/** Card by card, from a deck with so many of each kind. Gives how many of each were drawn. */
function drawn(count, deck) {
  const hand = deck.map(() => 0);
  for (let taken = 0; taken < count; taken++) {
    hand[pick(deck.map((all, kind) => [kind, (all - hand[kind]) / (sum(deck) - taken)]))]++;
  }
  return hand;
}

/** The attacker's losses and the defender's. */
function riskRoll(attack, defence) {
  const [ours, theirs] = [descending(roll(attack, 6)), descending(roll(defence, 6))];
  const won = howMany(theirs.slice(0, attack), (face, at) => ours[at] > face);
  return [Math.min(attack, defence) - won, won];
}

function unsavedWounds({ to_hit, strength, toughness, penetration, save, invulnerable, lethal, sustained }) {
  const ratio = strength / toughness;
  const needed = ratio >= 2 ? 2 : ratio > 1 ? 3 : ratio === 1 ? 4 : ratio <= 0.5 ? 6 : 5;
  const hit = d(6);
  const critical = hit === 6;
  const automatic = Number(critical && lethal === "Yes");
  const rolls = Number(hit >= to_hit) + (critical ? sustained : 0) - automatic;
  const wounds = automatic + howMany(roll(rolls, 6), (face) => face >= needed);
  return howMany(roll(wounds, 6), (face) => face + penetration < save && face < invulnerable);
}

/** The successes of one side that the other's do not cancel. */
function standing(ours, theirs) {
  if (theirs.some(({ critical }) => critical)) return 0;
  return howMany(ours, ({ critical, rolled }) => critical || theirs.every((other) => other.rolled < rolled));
}

function shots(burst, value) {
  return roll(burst, 20)
    .map((face) => face + Math.max(0, value - 20))
    .map((rolled) => ({ rolled, critical: value > 20 ? rolled >= 20 : rolled === value }))
    .filter(({ rolled }) => rolled <= value);
}

const CHAOS = {
  Easy: [1, 1, 0, 0, 0, -1, -1, -1, -2, -2],
  Standard: [1, 0, 0, -1, -1, -1, -2, -2, -3, -4],
  Hard: [0, 0, 0, -1, -1, -2, -2, -3, -3, -4, -5],
  Expert: [0, -1, -1, -2, -2, -3, -3, -4, -4, -5, -6, -8],
};

const BOXES = {
  "Three of a kind": (faces) => setsOf(faces)[0] >= 3,
  "Four of a kind": (faces) => setsOf(faces)[0] >= 4,
  "Small straight": (faces) => hasRun(faces, 4),
  "Large straight": (faces) => hasRun(faces, 5),
  Yahtzee: (faces) => setsOf(faces)[0] >= 5,
  "Full house": (faces) => setsOf(faces).join() === "3,2",
};

export default {
  warhammer_slain: [
    [
      { attacks: 3, damage: "D3", wounds: 3, lethal: "Yes", sustained: 1 },
      { attacks: 4, sustained: 2, strength: 8, penetration: -3, invulnerable: 4, damage: "2", wounds: 3, models: 2 },
      ...[2, 3, 5].map((strength) => ({ attacks: 2, strength, save: 7 })),
    ],
    (profile) => {
      const one = everyWay(() => unsavedWounds(profile));
      const all = everyWay(() => sum(times(profile.attacks, () => pick(one))));
      function slain() {
        const unit = copies(profile.models, profile.wounds);
        for (let left = pick(all); left > 0 && unit.length > 0; left--) {
          unit[0] -= named(profile.damage);
          if (unit[0] <= 0) unit.shift();
        }
        return profile.models - unit.length;
      }
      return [slain, all];
    },
  ],
  warhammer_wounds: [
    [{ attacks: 2 }, { attacks: 2, save: 7 }],
    ({ attacks, to_hit, to_wound, save }) => {
      const passing = (dice, needed) => howMany(roll(dice, 6), (face) => face >= needed);
      return [() => howMany(roll(passing(passing(attacks, to_hit), to_wound), 6), (face) => face < save)];
    },
  ],
  infinity_face_to_face: [
    [{ burst: 2 }, { burst: 1, value: 23, reactive_burst: 2, reactive_value: 20 }],
    ({ burst, value, reactive_burst, reactive_value }) => {
      const hits = everyWay(() => {
        const [active, reactive] = [shots(burst, value), shots(reactive_burst, reactive_value)];
        return standing(active, reactive) - standing(reactive, active);
      });
      return [() => ["Reactive wins", "Neither", "Active wins"][Math.sign(pick(hits)) + 1], hits];
    },
  ],
  xwing_attack: [
    [
      {},
      { attack_dice: 2, lock: "Yes", tokens: 1 },
      { attack_dice: 2, focused: "Yes", lock: "Yes", guarded: "Yes", defence_dice: 1, tokens: 2 },
    ],
    ({ attack_dice, focused, lock, defence_dice, guarded, tokens }) => [
      () => {
        const red = () => oneOf([..."hhhcff--"]);
        const lands = (face) => face === "h" || face === "c" || (face === "f" && focused === "Yes");
        const attack = times(attack_dice, red).map((face) => (lock === "Yes" && !lands(face) ? red() : face));
        const defence = times(defence_dice, () => oneOf([..."eeeff---"]));
        const failed = howMany(defence, (face) => face === "-" || (face === "f" && guarded === "No"));
        return Math.max(0, howMany(attack, lands) - (defence_dice - Math.max(0, failed - tokens)));
      },
    ],
  ],
  gloomhaven_modifiers: [
    [{}, { attack: 1, blessings: 2, curses: 3 }],
    ({ attack, blessings, curses }) => {
      const added = [...copies(6, 0), ...copies(5, 1), ...copies(5, -1), 2, -2].map((more) =>
        Math.max(0, attack + more),
      );
      const cards = [...added, ...copies(1 + blessings, 2 * attack), ...copies(1 + curses, 0)];
      function two() {
        const rest = [...cards];
        return times(2, () => rest.splice(d(rest.length) - 1, 1)[0]);
      }
      return [() => oneOf(cards), () => Math.max(...two()), () => Math.min(...two())];
    },
  ],
  arkham_bag: [
    Object.keys(CHAOS).map((bag) => ({ bag, skull: -3, cultist: 0 })),
    ({ skill, difficulty, bag, skull, cultist, tablet, elder_sign }) =>
      [skill, ...range(difficulty, difficulty + 6)].map((value) => () => {
        const token = oneOf([...CHAOS[bag], skull, skull, cultist, tablet, elder_sign, "tentacles"]);
        return token !== "tentacles" && Math.max(0, value + token) >= difficulty;
      }),
  ],
  magic_hand: [
    [{}, { cards: 40, lands: 17 }],
    ({ cards, lands }) => {
      const held = () => drawn(7, [lands, cards - lands])[0];
      return [() => [2, 3, 4].includes(held()), held];
    },
  ],
  magic_turn: [
    [{}, { cards: 99, lands: 37, copies: 1, first: "No" }],
    ({ cards, lands, copies, needed, first }) =>
      range(1, 10).map((turn) =>
        playOut([0, 0, 0], (hand) => {
          if (sum(hand) === 7 + turn - (first === "Yes" ? 1 : 0))
            return turn >= needed && hand[0] >= needed && hand[1] > 0;
          const deck = [lands, copies, cards - lands - copies].map((all, kind) => all - hand[kind]);
          return drawn(1, deck).map((more, kind) => hand[kind] + more);
        }),
      ),
  ],
  risk_battle: [
    [
      { attacking: 5, defending: 3 },
      { attacking: 1, defending: 2 },
    ],
    ({ attacking, defending }) => {
      const left = playOut([attacking, defending], ([ours, theirs]) => {
        if (!ours || !theirs) return ours;
        const [lost, won] = riskRoll(Math.min(3, ours), Math.min(2, theirs));
        return [ours - lost, theirs - won];
      });
      return [() => pick(left) > 0, left];
    },
  ],
  risk_roll: [
    [{}, { defence_dice: 1 }, { attack_dice: 1 }],
    ({ attack_dice, defence_dice }) => [() => riskRoll(attack_dice, defence_dice)[1]],
  ],
  axis_battle: [
    [
      { infantry: 3, tanks: 1, defending: 3 },
      { infantry: 1, artillery: 2, tanks: 0, defending: 2, defending_tanks: 0 },
    ],
    ({ infantry, artillery, tanks, defending, defending_tanks }) => {
      // In the order of their last stand.
      const attack = [
        ...copies(tanks, 3),
        ...copies(artillery, 2),
        ...times(infantry, (_, at) => (at < artillery ? 2 : 1)),
      ];
      const defence = [...copies(defending_tanks, 3), ...copies(defending, 2)];
      const hits = (units, alive) => howMany(units.slice(0, alive), (value) => happens(value / 6));
      function round([ours, theirs]) {
        if (ours > 0 && theirs > 0) return [ours - hits(defence, theirs), theirs - hits(attack, ours)];
        return ours > 0 ? "Attacker wins" : theirs > 0 ? "Defender wins" : "Both destroyed";
      }
      return [playOut([attack.length, defence.length], round)];
    },
  ],
  wars_attack: [
    [{ attack_dice: 3, defence_dice: 2 }],
    ({ attack_dice, defence_dice }) => [
      () => (sum(roll(attack_dice, 6)) <= sum(roll(defence_dice, 6)) ? "Defender wins" : "Attacker wins"),
    ],
  ],
  wars_table: [
    [{ most: 2 }],
    ({ most }) => range(1, most).flatMap((a) => range(1, most).map((b) => () => sum(roll(a, 6)) > sum(roll(b, 6)))),
  ],
  tokyo_turn: [
    [{}, { dice: 4 }],
    ({ dice }) => {
      const stars = (faces) =>
        sum([1, 2, 3].map((face) => (showing(faces, face) > 2 ? face + showing(faces, face) - 3 : 0)));
      return [stars, (faces) => showing(faces, 4)].map((judge) => bestOf(3, dice, [0, 0, 1, 2, 3, 4], judge));
    },
  ],
  yahtzee_advice: [
    Object.keys(BOXES)
      .slice(1)
      .map((goal) => ({ goal })),
    ({ goal }) => [bestOf(3, 5, range(1, 6), BOXES[goal])],
  ],
  yahtzee_first_throw: [
    [{}],
    ({ dice }) =>
      Object.values(BOXES)
        .slice(0, 5)
        .map((fits) => () => fits(roll(dice, 6))),
  ],
  craps_pass: [
    [{}, { first: "4" }, { first: "8" }],
    ({ first }) => [
      playOut([Number(first) || 0], ([point]) => {
        const total = d(6) + d(6);
        if (point) return total === point || (total !== 7 && [point]);
        return total === 7 || total === 11 || (![2, 3, 12].includes(total) && [total]);
      }),
    ],
  ],
  bobing_prizes: [
    [{ throws: 3 }],
    ({ throws }) => {
      const prize = everyWay(() => {
        const faces = roll(6, 6);
        const [[most], reds] = [setsOf(faces), showing(faces, 4)];
        if (most > 4 || reds === 4) return "Zhuangyuan";
        if (most === 1) return "Straight";
        return most === 4 ? "Four alike" : ["No prize", "One red", "Two reds", "Three reds"][reds];
      });
      return [prize, () => times(throws, () => pick(prize)).includes("Zhuangyuan")];
    },
  ],
  liar_bid: [
    [{}, { wild: "No", held: 1, bid: 3 }],
    ({ bid, held, dice, wild }) => {
      const fives = () => held + howMany(roll(dice, 6), (face) => face === 5 || (face === 1 && wild === "Yes"));
      return [() => fives() >= bid, fives];
    },
  ],
  gacha_pity: [
    [{}, { rate: 0.02, soft: 51, rise: 0.02, certain: 60, since: 55, featured: 0.75 }],
    ({ rate, soft, rise, certain, since, featured }) => {
      const chanceAt = (pull) =>
        pull >= certain ? 1 : Math.min(1, rate + (pull < soft ? 0 : rise * (pull - soft + 1)));
      const pulls = (wanted) =>
        playOut([1, since + 1, wanted], ([made, pity, share]) => {
          if (!happens(chanceAt(pity))) return [made + 1, pity + 1, share];
          return happens(share) ? made : [made + 1, 1, 1];
        });
      return [pulls(featured), pulls(1)];
    },
  ],
  collecting_set: [
    [{ kinds: 4 }, { held: 4 }],
    ({ kinds, held }) => [
      playOut([2 ** held - 1, 0], ([shelf, boxes]) =>
        shelf === 2 ** kinds - 1 ? boxes : [shelf | (1 << (d(kinds) - 1)), boxes + 1],
      ),
    ],
  ],
};
