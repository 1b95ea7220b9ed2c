/** The rules of the other role-playing games, played die by die. rules.test.mjs says what a referee is. */
import {
  d,
  descending,
  everyWay,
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

/** The odds of what an exploding die's rolls are worth. It stops where the chance of going on is under 10⁻¹⁴. */
function exploding(sides, from = sides, worth = (face) => face) {
  let odds = new Map([[0, 1]]);
  for (let going = 1; going > 1e-14; going *= (sides - from + 1) / sides) {
    odds = everyWay(() => {
      const face = d(sides);
      return worth(face) + (face >= from ? pick(odds) : 0);
    });
  }
  return odds;
}

const atLeast = (faces, least) => howMany(faces, (face) => face >= least);
const showing = (faces, wanted) => howMany(faces, (face) => face === wanted);
const isFumble = (rolled, skill) => rolled === 100 || (skill < 50 && rolled > 95);

/** The die that counts, and whether the roll is critical. */
function blades(dice) {
  const faces = roll(dice || 2, 6);
  return dice ? [Math.max(...faces), showing(faces, 6) >= 2] : [Math.min(...faces), false];
}

/** Each face as letters: Success, Advantage, tRiumph; Failure, Threat, Despair. */
const NARRATIVE = {
  blue: ",,S,SA,AA,A",
  green: ",S,S,SS,A,A,SA,AA",
  yellow: ",S,S,SS,SS,A,SA,SA,SA,AA,AA,R",
  black: ",,F,F,T,T",
  purple: ",F,FF,T,T,T,TT,FT",
  red: ",F,F,FF,FF,T,T,FT,FT,TT,TT,D",
};

function narrative(pool) {
  const faces = Object.entries(NARRATIVE).flatMap(([die, all]) => times(pool[die], () => oneOf(all.split(","))));
  const found = (letters) => howMany([...faces.join("")], (letter) => letters.includes(letter));
  return [found("SR") - found("FD"), found("A") - found("T"), found("R"), found("D")];
}

export default {
  cthulhu_check: [
    [{ skill: 1 }, { skill: 45, bonus: 1 }, { skill: 99, penalty: 2 }, { skill: 140, bonus: 1, penalty: 2 }],
    ({ skill, bonus, penalty }) => [
      () => {
        const unit = d(10) - 1;
        const readings = roll(1 + Math.abs(bonus - penalty), 10).map((ten) => 10 * (ten - 1) + unit || 100);
        const rolled = bonus > penalty ? Math.min(...readings) : Math.max(...readings);
        if (rolled === 1) return "Critical success";
        if (isFumble(rolled, skill)) return "Fumble";
        return ["Failure", "Regular", "Hard", "Extreme"][howMany([1, 2, 5], (part) => part * rolled <= skill)];
      },
    ],
  ],
  cthulhu_sanity: [
    [{}, { sanity: 7, small: "d3", sides: "d10" }],
    ({ sanity, intelligence, small, sides }) => {
      const loss = everyWay(() => {
        const rolled = d(100);
        const lost = isFumble(rolled, sanity) ? Number(sides.slice(1)) : named(rolled > sanity ? sides : small);
        return Math.min(lost, sanity);
      });
      return [loss, () => pick(loss) > 4 && d(100) <= intelligence];
    },
  ],
  daggerheart_action: [
    [{}, { extra: "Advantage" }, { extra: "Disadvantage", modifier: -1 }],
    ({ modifier, difficulty, extra }) => [
      () => {
        const [hope, fear] = roll(2, 12);
        const total = hope + fear + modifier + { Normal: 0, Advantage: 1, Disadvantage: -1 }[extra] * d(6);
        if (hope === fear) return "Critical success";
        return `${total < difficulty ? "Failure" : "Success"} with ${hope < fear ? "Fear" : "Hope"}`;
      },
    ],
  ],
  apocalypse_move: [
    [{}, { stat: -1 }],
    ({ stat }) => [() => ["Strong hit", "Weak hit", "Miss"][atLeast([6, 9], d(6) + d(6) + stat)]],
  ],
  blades_action: [
    [{ dice: 0 }, { dice: 4 }],
    ({ dice }) => [
      () => {
        const [best, critical] = blades(dice);
        return critical
          ? "Critical success"
          : ["Full success", "Partial success", "Bad outcome"][atLeast([3, 5], best)];
      },
    ],
  ],
  blades_resistance: [
    [{ dice: 0 }, { dice: 3 }],
    ({ dice }) => [
      () => {
        const [best, critical] = blades(dice);
        return critical ? -1 : 6 - best;
      },
    ],
  ],
  savage_trait: [
    [{}, { sides: "d4", modifier: -2, target: 6 }, { modifier: 4 }],
    ({ sides, modifier, target }, dice = [exploding(Number(sides.slice(1))), exploding(6)]) => [
      () => {
        const totals = dice.map(pick);
        if (showing(totals, 1) === 2) return "Critical failure";
        const total = Math.max(...totals) + modifier;
        return total >= target + 4 ? "Raise" : total >= target ? "Success" : "Failure";
      },
    ],
  ],
  darkness_botch: [
    [{ dice: 3 }, { dice: 4, difficulty: 9 }],
    ({ dice, difficulty }) =>
      [
        (hits, ones) => (hits > ones ? "Success" : !hits && ones ? "Botch" : "Failure"),
        (hits, ones) => Math.max(0, hits - ones),
      ].map((judge) => () => {
        const faces = roll(dice, 10);
        return judge(atLeast(faces, difficulty), showing(faces, 1));
      }),
  ],
  darkness_table: [
    [{ most: 3, needed: 2 }],
    ({ most, needed }) =>
      range(1, most).flatMap((dice) =>
        range(3, 10).map((difficulty) => () => {
          const faces = roll(dice, 10);
          return atLeast(faces, difficulty) - showing(faces, 1) >= needed;
        }),
      ),
  ],
  chronicles_pool: [
    [{ dice: 0 }, { dice: 3 }, { dice: 2, again: 9 }],
    ({ dice, again }) => {
      if (dice === 0) return [() => ({ 1: "Dramatic failure", 10: "Success" })[d(10)] ?? "Failure", () => d(10) === 10];
      const die = exploding(10, again, (face) => Number(face >= 8));
      const successes = () => sum(times(dice, () => pick(die)));
      return [() => ["Exceptional success", "Success", "Failure"][atLeast([0, 4], successes())], successes];
    },
  ],
  vampire_hunger: [
    [{ dice: 2 }, { dice: 3, hunger_dice: 1, difficulty: 5 }],
    ({ dice, hunger_dice, difficulty }) => [
      () => {
        const hunger = roll(hunger_dice, 10);
        const faces = [...roll(dice, 10), ...hunger];
        const pairs = showing(faces, 10) >> 1;
        if (atLeast(faces, 6) + 2 * pairs < difficulty) return hunger.includes(1) ? "Bestial failure" : "Failure";
        if (pairs === 0) return "Success";
        return hunger.includes(10) ? "Messy critical" : "Critical success";
      },
    ],
  ],
  shadowrun_glitch: [
    [{ dice: 4, limit: 2 }, { dice: 5 }],
    ({ dice, limit }) => [() => Math.min(limit, atLeast(roll(dice, 6), 5)), () => showing(roll(dice, 6), 1) > dice / 2],
  ],
  fate_outcomes: [
    [{}, { skill: -1 }],
    ({ skill, difficulty }) => [
      () =>
        ["Success with style", "Success", "Tie", "Failure"][
          atLeast([-1, 0, 2], sum(roll(4, 3)) - 8 + skill - difficulty)
        ],
    ],
  ],
  gurps_success: [
    range(3, 20).map((skill) => ({ skill })),
    ({ skill }) => [
      () => {
        const total = sum(roll(3, 6));
        if (total <= 4 || (total === 5 && skill >= 15) || (total === 6 && skill >= 16)) return "Critical success";
        if (total === 18 || (total === 17 && skill <= 15) || total >= skill + 10) return "Critical failure";
        return total === 17 || total > skill ? "Failure" : "Success";
      },
    ],
  ],
  genesys_check: [
    [
      { green: 1, purple: 1, red: 1 },
      { green: 1, yellow: 0, blue: 1, purple: 1, black: 1 },
    ],
    (pool) => [
      () => narrative(pool)[0] > 0,
      () => narrative(pool).slice(0, 2).join(),
      () => narrative(pool)[2] > 0,
      () => narrative(pool)[3] > 0,
    ],
  ],
  cortex_test: [
    [{}, { fours: 1, sixes: 0, eights: 0, tens: 1, twelves: 1, sides: "d4" }, { eights: 0 }],
    ({ fours, sixes, eights, tens, twelves, sides }) => {
      const total = (faces) => sum(descending(faces.filter((face) => face !== 1)).slice(0, 2));
      function test() {
        const faces = [fours, sixes, eights, tens, twelves].flatMap((count, size) => roll(count, 4 + 2 * size));
        if (faces.every((face) => face === 1)) return "Botch";
        const margin = total(faces) - total([named(sides), named(sides)]);
        return margin >= 5 ? "Heroic success" : margin > 0 ? "Success" : "Failure";
      }
      return [test];
    },
  ],
  ore_sets: [
    [{ dice: 4, difficulty: 3 }, { dice: 2 }],
    ({ dice, difficulty }) => {
      const sets = () => roll(dice, 10).map((face, _, faces) => ({ face, width: showing(faces, face) }));
      const height = () => Math.max(...sets().map(({ face, width }) => (width > 1 ? face : 0)));
      return [() => height() >= difficulty, () => Math.max(...sets().map(({ width }) => width)), height];
    },
  ],
  cross_check: [
    [{ dice: 3 }, { dice: 2, critical: 7 }, { dice: 2, critical: 11 }],
    ({ dice, critical, skill }) => [
      playOut([dice, 0], ([left, tens]) => {
        const faces = roll(left, 10);
        if (atLeast(faces, critical) > 0) return [atLeast(faces, critical), tens + 1];
        return tens === 0 && showing(faces, 1) === dice ? 0 : 10 * tens + Math.max(...faces) + skill;
      }),
    ],
  ],
  rings_keep: [
    [{ dice: 2, kept: 1, target: 15 }, { dice: 2 }],
    ({ dice, kept, target }) => {
      const die = exploding(10);
      const total = () => sum(descending(times(dice, () => pick(die))).slice(0, kept));
      return [() => total() >= target, total];
    },
  ],
  ironsworn_action: [
    [{}, { modifier: 7 }],
    ({ modifier }) => [() => ["Strong hit", "Weak hit", "Miss"][atLeast(roll(2, 10), Math.min(10, d(6) + modifier))]],
  ],
  zero_push: [
    [{ base_dice: 2, skill_dice: 1 }],
    ({ base_dice, skill_dice }) => [
      () => roll(base_dice + skill_dice, 6).includes(6),
      () =>
        roll(base_dice + skill_dice, 6)
          .map((face, at) => (face === 6 || (face === 1 && at < base_dice) ? face : d(6)))
          .includes(6),
    ],
  ],
};
