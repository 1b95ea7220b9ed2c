/** The page's short reference. Each example is written once, with its meaning in every language beside it. */
import type { FunctionHelp } from "../../wasm/api/outline.ts";
import type { Locale } from "../../wasm/api/types.ts";

type Words = Record<Locale, string>;

/** The names, labels and comments of the examples. */
const NAMES_ZH = new Map(
  Object.entries({
    Axe: "巨斧",
    heavy: "重武器",
    sword: "长剑",
    roll: "点数",
    Rate: "掉落概率",
    rate: "掉率",
    gem: "宝石",
    ore: "矿石",
    dust: "尘土",
    hit: "命中",
    miss: "失手",
    crit: "重击",
    bonus: "加值",
    AC: "护甲等级",
    ac: "护甲",
    r: "点数",
    x: "伤害",
    n: "颗数",
    t: "目标",
    a: "甲",
    b: "乙",
    land: "地",
    other: "其他",
    s: "牌库",
    surge: "涌动",
    p: "骰池",
    hits: "命中数",
    ones: "一点数",
    hp: "生命",
    k: "保留",
  }),
);

function exampleIn(source: string, locale: Locale): string {
  return locale === "zh" ? source.replace(/(?<!!)\b[a-z]+\b/gi, (word) => NAMES_ZH.get(word) ?? word) : source;
}

const SECTIONS: { title: Words; examples: ({ source: string } & Words)[] }[] = [
  {
    title: { en: "Dice and sums", zh: "骰子与求和" },
    examples: [
      { source: "2d6 + d4 - 1", en: "add and subtract", zh: "加减" },
      { source: "8d6 / 2", en: "divide, rounding down", zh: "除法，向下取整" },
      { source: "d%", en: "1 to 100", zh: "1 到 100" },
      { source: "4dF", en: "Fate dice: −1, 0, 1", zh: "命运骰：−1、0、1" },
      { source: "[4,6,8]", en: "d4 + d6 + d8", zh: "即 d4 + d6 + d8" },
      { source: 'd{"gem": 2.5%, "ore": 1/8, else: "dust"}', en: "a drop table", zh: "掉落表" },
      { source: "3d{0,0,1,2}", en: "your own faces", zh: "自定义骰面" },
      { source: "Axe: d12 # heavy", en: "a name and a comment", zh: "名称与注释" },
    ],
  },
  {
    title: { en: "Questions and contests", zh: "判定与对抗" },
    examples: [
      { source: "d20 + 5 >= 15", en: "yes or no", zh: "是否成立" },
      { source: "d6 = 6 or d8 = 8", en: "also “and”, “not”", zh: "或；另有 and、not" },
      { source: "2d6 vs d12", en: "the higher total wins", zh: "点数高者胜" },
    ],
  },
  {
    title: { en: "Keep and drop", zh: "保留与去掉" },
    examples: [
      { source: "4d6kh3", en: "keep the highest 3; kl, lowest", zh: "保留最高 3 颗；kl 取最低" },
      { source: "4d6dl1", en: "drop the lowest; dh, highest", zh: "去掉最低 1 颗；dh 去最高" },
      { source: "d20 adv", en: "better of two; dis, worse", zh: "优势；dis 为劣势" },
      { source: "{2d6 + d8}kh2", en: "unlike dice as one pool", zh: "不同的骰子合成骰池" },
    ],
  },
  {
    title: { en: "Reroll and explode", zh: "重掷与爆骰" },
    examples: [
      { source: "2d6ro<=2", en: "reroll 1 and 2, once", zh: "1 和 2 重掷一次" },
      { source: "2d6rr1", en: "reroll until no 1 is left", zh: "重掷到没有 1 为止" },
      { source: "3d6!", en: "each 6 adds a die", zh: "每出一个 6 加掷一颗" },
      { source: "5d10!!kh3", en: "extra rolls add into their die", zh: "加掷的点数计入同一颗" },
      { source: "2d6!p", en: "each extra die counts one less", zh: "加掷的每颗减 1" },
      { source: "2d6min3", en: "each die is at least 3", zh: "每颗至少算 3" },
    ],
  },
  {
    title: { en: "Pools", zh: "骰池" },
    examples: [
      { source: "8d10cs>=7", en: "count the successes", zh: "数成功的颗数" },
      { source: "8d10cs>=7f1", en: "less one for each 1", zh: "每个 1 抵消一个成功" },
      { source: "count(unique(5d6))", en: "functions nest", zh: "函数可以嵌套" },
      {
        source: "let p = 2d6 in count(3d6 is p)",
        en: "faces that another pool shows",
        zh: "点数是否出现在另一个骰池中",
      },
      { source: "without({1..9}, 2d6)", en: "one die of each number", zh: "每个数各一颗骰子" },
    ],
  },
  {
    title: { en: "Cards", zh: "抽牌" },
    examples: [
      { source: "draw(7, deck{land:24, other:36}).land", en: "cards of one kind in a hand", zh: "手牌中某种牌的张数" },
      { source: "matches(draw(5, deck{1..13:4}))", en: "a hand is a pool", zh: "手牌也是骰池" },
      {
        source: "let s = deck{1..6:2} in draw(2, s) vs draw(2, s)",
        en: "two hands from one deck",
        zh: "从同一副牌中各抽一手",
      },
    ],
  },
  {
    title: { en: "Formulas", zh: "公式" },
    examples: [
      { source: "(d4)d6", en: "roll the number of dice", zh: "先掷出骰子的颗数" },
      { source: "6d(4d6kh3)", en: "a formula as a die", zh: "把公式当作骰子" },
      { source: "let r = d6 in r * r", en: "roll once, use twice", zh: "掷一次，用两次" },
      { source: "if d20 >= 11 then 2d6 else 0", en: "a choice", zh: "按条件取值" },
      { source: 'if 2d6 >= 7 then "hit" else "miss"', en: "named outcomes", zh: "给结果命名" },
    ],
  },
  {
    title: { en: "Chances", zh: "概率" },
    examples: [
      { source: "if 1/128 then 10 else 0", en: "also 0.7%, 0.007 or 1 in 128", zh: "也可写作 0.7%、0.007 或 1 in 128" },
      { source: "100 (1 in 381) >= 1", en: "so many tries", zh: "尝试这么多次" },
      { source: "tries(1 in 381, 2)", en: "tries until the second success", zh: "直到第二次成功的尝试次数" },
      { source: "1 - (1 - 0.7%)^7", en: "exact arithmetic, and powers", zh: "精确运算与乘方" },
      { source: "let crit = 5% in 2d6 + crit * 6", en: "rolled once, as 1 or 0", zh: "只判定一次，计为 1 或 0" },
    ],
  },
  {
    title: { en: "Rules", zh: "规则" },
    examples: [
      { source: "sword = 2d6 + 3\n3 sword", en: "define a roll; each use is new", zh: "定义掷骰；每次使用都重新掷" },
      { source: "hit(bonus) = d20 + bonus >= 15\nhit(5)", en: "with a parameter", zh: "带参数的定义" },
      { source: "crit(fresh x) = x + x\ncrit(d8)", en: "an argument rolled at each use", zh: "参数每次使用都重新掷" },
      {
        source: "roll = d20\nroll > 5 and fresh roll < 15",
        en: "a new roll, not the same",
        zh: "另掷一次，而非同一次",
      },
      { source: '2d6 as {..6: "miss", 7..: "hit"}', en: "a table", zh: "查表" },
      { source: "d6 as {1: 0, else: it}", en: "“it” is the value looked up", zh: "it 即查表所用的值" },
      { source: "2d6 is {2, 11..12}", en: "in a range or a set", zh: "是否在范围或集合内" },
      { source: "let r = 3d6 in r given r >= 8", en: "only the rolls that pass", zh: "只统计满足条件的情形" },
      {
        source: "2d(let r = d6 in r given r > 1)",
        en: "in brackets, roll again until",
        zh: "在括号中表示重掷到满足为止",
      },
      { source: 'input "Rate" rate = 1/50\n10 rate >= 1', en: "a control for a chance", zh: "可调整的概率" },
      { source: 'input "AC" ac = 15 in 10..25\nd20 >= ac', en: "a control for readers", zh: "供读者调整的输入项" },
    ],
  },
  {
    title: { en: "Symbols and records", zh: "符号与记录" },
    examples: [
      { source: "3d{hit:3, crit, 0:4}", en: "faces with symbols; 0 is blank", zh: "带符号的骰面；0 为空白" },
      { source: "2d{2 hit, hit + surge, 0}", en: "several on one face", zh: "一面上有多个符号" },
      { source: "let r = 3d{hit, miss} in r.hit", en: "how many of one symbol", zh: "某种符号的个数" },
      {
        source: "let p = 6d6 in (hits: count(p >= 5), ones: count(p = 1))",
        en: "two answers from one roll",
        zh: "一次掷骰，两项结果",
      },
    ],
  },
  {
    title: { en: "Rounds", zh: "多轮" },
    examples: [
      { source: "from hp = 20 repeat hp -= 2d6 until hp <= 0", en: "how many rounds", zh: "需要几轮" },
      {
        source: "from x = 3 repeat x = x + d{-1, 1} until x is {0, 10} give x = 10",
        en: "how it ends",
        zh: "最终结果如何",
      },
      {
        source: "from x = 0 repeat x = if 30% or x = 4 then 0 else x + 1 forever give x = 0",
        en: "how often, in the long run",
        zh: "长期来看占多少",
      },
    ],
  },
  {
    title: { en: "Many at once", zh: "批量计算" },
    examples: [
      { source: "for n in 1..10: (n)d6kh1", en: "a line chart", zh: "折线图" },
      { source: "for t in 5..25 step 5: d20 + 5 >= t", en: "in steps", zh: "按间隔取值" },
      { source: "for p in 1%..5%: 20 p >= 1", en: "over chances", zh: "按概率取值" },
      { source: "for n in 1..20 until 90%: (n)d6 >= 20", en: "stop at a chance", zh: "达到概率即停止" },
      { source: "ac = 15\nhit = d20 >= ac\nfor ac in 10..20: hit", en: "set a definition", zh: "设定某个定义的值" },
      { source: "for a in 1..4, b in 1..4: (a)d6 vs (b)d6", en: "a grid", zh: "二维表格" },
    ],
  },
];

const FUNCTIONS: Words = { en: "Functions", zh: "函数" };

export interface Section {
  title: string;
  examples: { source: string; meaning: string }[];
}

/** The engine lists its own functions. */
export function referenceIn(locale: Locale, functions: FunctionHelp[]): Section[] {
  const entry = (source: string, meaning: string) => ({ source: exampleIn(source, locale), meaning });
  return [
    ...SECTIONS.map(({ title, examples }) => ({
      title: title[locale],
      examples: examples.map((example) => entry(example.source, example[locale])),
    })),
    { title: FUNCTIONS[locale], examples: functions.map(({ example, meaning }) => entry(example, meaning)) },
  ];
}
