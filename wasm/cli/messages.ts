/** The words of the command. The English ones' type is the contract for every other language. */
import type { Locale } from "../api/types.ts";

const en = {
  help: `The odds of dice and games.

Usage: pipwise [options] FORMULA...     one roll in each argument
       pipwise [options] --file PATH    one roll on each line, or an AnyDice program
       pipwise [options] < PATH

  pipwise 4d6kh3
  pipwise "output [highest 3 of 4d6]"
  pipwise "Sword: 2d6+3" "d20+5 >= 15" "2d6 vs d12"
  pipwise --format mediawiki "for a in 1..6, b in 1..6: (a)d6 vs (b)d6"

Input
  --file PATH          read a file; - is standard input
  --encoding NAME      for a file in neither UTF-8 nor UTF-16, such as gbk
  --language NAME      auto (default), notation or anydice
  --dialect NAME       read as another tool does: roll20, foundry, avrae,
                       seal or bcdice
  --explode-depth N    a house rule: at most N extra rolls for one exploding
                       die, 0 to 1000 (default: no cut-off)
  --budget N           units of work allowed (default 5e9)
  --input NAME=VALUE   set one of the text's inputs; may be repeated

Estimates
  --method NAME        auto (default): estimate only what is too large to
                       calculate; exact: refuse that; estimate: always
  --rolls N            the rolls of each estimate, such as 1e6
                       (default: at least 40000)
  --seed N             with either of those: other rolls (default 0)

Advice
  --advise             rank the options of each line that opens with "best"
  --rolled NAME=ROLL   the same, for what you rolled: r=4, or k=6,6,2,3,1;
                       may be repeated

One roll
  --roll               roll each line once, and show every die on the way
  --seed N             alone or with --roll: rolls that can be repeated

Output
  --format NAME        text (default), mediawiki, markdown, html, bbcode,
                       csv or json
  --locale NAME        en (default) or zh (中文)
  --decimals N         0 to 10 (default 2)
  --fractions          exact fractions in place of percentages
  --mode NAME          what the bars draw: exactly (default), least or most
  --rows N             group a longer table into ranges, or "all"
                       (default: 200, but all of an exact table in text)
  --figure NAME        what a "for" line shows: mean, least:N, most:N,
                       exactly:N, yes, no, win, tie, loss or name:TEXT
  --site ADDRESS       a Pipwise page for markup to link back to
  --decimal-comma      CSV with 0,5 for 0.5, separated by semicolons

  -h, --help           show this help
  --version            show the version
  --                   what follows are formulas

Exit status: 0 done, 1 a formula was refused, 2 any other failure.
`,
  seeHelp: "See pipwise --help.",
  unknownOption: (name: string) => `There is no option ${name}.`,
  meant: (text: string) => `Did you mean: ${text}`,
  needsValue: (name: string) => `${name} needs a value.`,
  takesNoValue: (name: string) => `${name} takes no value.`,
  badValue: (name: string, value: string, wanted: string) => `${name} must be ${wanted}, not “${value}”.`,
  oneOf: (choices: readonly string[]) => `one of ${choices.join(", ")}`,
  wholeNumber: (least: number, most: number) => `a whole number from ${least} to ${most}`,
  rowCount: (least: number) => `“all” or a whole number from ${least}`,
  amount: "a number from 0, such as 5e9",
  rollCount: "a whole number from 1, such as 100000 or 1e6",
  rollsWithExact: "--rolls is for estimates, which --method exact never gives.",
  address: "a web address",
  encoding: "the name of an encoding, such as gbk or windows-1252",
  oneInput: "Give formulas or one file, not several inputs.",
  unsuitedFigure: "--figure suits no “for” line of this input.",
  nameAndValue: "a name, = and a value, such as ac=15",
  linkWithInputs: "A link holds only the text, so --site cannot go with --input. Write the value in the text.",
  noRolls: "The input has no roll, or is a program with no output. Try: pipwise 3d6",
  noChoice: 'No line opens with a choice. Try: pipwise --rolled r=4 "let r = d6 in best(r, d6)"',
  needsRoll: (name: string, example: string) => `Say what ${name} rolled in numbers, as in --rolled ${name}=${example}`,
  unknownRoll: (name: string, known: string[]) =>
    `No choice knows a roll called ${name}. ${known.length > 0 ? `Use ${known.join(", ")}.` : "Use --advise alone."}`,
  rollAlone:
    "One roll is written as text or json, and cannot go with advice, --rolls or --figure. To seed an estimate, use --seed with --method and without --roll.",
  repeatRoll: (seed: number) => `To repeat this roll, use --seed ${seed}`,
  standardInput: "standard input",
  arguments: "arguments",
  cannotRead: (name: string, reason: string) => `Cannot read ${name}: ${reason}.`,
  cannotWrite: (reason: string) => `Cannot write the output: ${reason}.`,
  reasons: { ENOENT: "there is no such file", EISDIR: "it is a folder", EACCES: "permission is denied" },
  tooLong: "it is too long for a list of rolls",
  notText: "it is not plain text in UTF-8 or UTF-16",
  badEncoding: (line: number, encoding: string) =>
    `line ${line} is not ${encoding}. Save it as UTF-8, or name its encoding, as in --encoding gbk or --encoding windows-1252`,
  twoRolls: (first: string, second: string) =>
    `“${first}” and “${second}” were read as two rolls. For one roll, write "${first} ${second}" in quotes.`,
  quote: "Each argument is one roll. Put quotes around a formula with spaces.",
  moreWork: (budget: string) => `To allow more work, add --budget ${budget}`,
};

export type Messages = typeof en;

const zh: Messages = {
  help: `计算骰子与游戏的概率。

用法：pipwise [选项] 公式...        每个参数一个公式
      pipwise [选项] --file 路径    每行一个公式
      pipwise [选项] < 路径

  pipwise --locale zh 4d6kh3
  pipwise --locale zh "巨剑: 2d6+3" "d20+5 >= 15" "2d6 vs d12"

输入
  --file 路径          读取文件；- 表示标准输入
  --encoding 名称      文件不是 UTF-8 或 UTF-16 时指定编码，例如 gbk
  --language 名称      auto（默认）、notation 或 anydice
  --dialect 名称       按其他工具的写法解读：roll20、foundry、avrae、
                       seal（海豹骰等）或 bcdice
  --explode-depth N    房规：每颗骰子最多爆骰 N 次，0 至 1000（默认不限）
  --budget N           计算量上限（默认 5e9）
  --input 名称=值      设置文本中的一个输入项；可重复使用

估算
  --method 名称        auto（默认）：算不动时才估算；exact：算不动就报错；
                       estimate：总是估算
  --rolls N            每项估算试掷的次数，例如 1e6（默认至少 40000）
  --seed N             与上面任一项同用：换一批试掷（默认 0）

建议
  --advise             为以 best 开头的各行列出选项，从优到劣
  --rolled 名称=点数   同上，并给出已掷出的点数：r=4 或 k=6,6,2,3,1；
                       可重复使用

试掷
  --roll               每行掷一次，并列出途中的每颗骰子
  --seed N             单独使用或与 --roll 同用：相同的 N 得到相同的结果

输出
  --format 名称        text（默认）、mediawiki、markdown、html、bbcode、
                       csv 或 json
  --locale 名称        en（默认）或 zh
  --decimals N         小数位，0 至 10（默认 2）
  --fractions          用精确分数代替百分比
  --mode 名称          条形表示的概率：exactly（默认）、least 或 most
  --rows N             超过 N 行时按区间合并；all 表示不合并
                       （默认 200；text 格式的精确结果默认 all）
  --figure 名称        for 行显示的指标：mean、least:N、most:N、exactly:N、
                       yes、no、win、tie、loss 或 name:文字
  --site 网址          标记格式链接到的 Pipwise 页面
  --decimal-comma      CSV 用逗号作小数点，用分号分隔

  -h, --help           显示本帮助
  --version            显示版本
  --                   其后的参数都是公式

退出状态：0 成功，1 公式有误，2 其他错误。
`,
  seeHelp: "用法见 pipwise --locale zh --help。",
  unknownOption: (name) => `没有 ${name} 这个选项。`,
  meant: (text) => `你是否想写：${text}`,
  needsValue: (name) => `${name} 后面需要一个值。`,
  takesNoValue: (name) => `${name} 不需要值。`,
  badValue: (name, value, wanted) => `${name} 的值不能是“${value}”，应为：${wanted}。`,
  oneOf: (choices) => `${choices.join("、")} 之一`,
  wholeNumber: (least, most) => `${least} 至 ${most} 的整数`,
  rowCount: (least) => `all 或不小于 ${least} 的整数`,
  amount: "不小于 0 的数，例如 5e9",
  rollCount: "不小于 1 的整数，例如 100000 或 1e6",
  rollsWithExact: "--rolls 用于估算，而 --method exact 从不估算。",
  address: "一个网址",
  encoding: "编码名称，例如 gbk 或 windows-1252",
  oneInput: "请给出公式或一个文件，不能同时使用多个输入。",
  unsuitedFigure: "--figure 不适用于输入中的任何 for 行。",
  nameAndValue: "名称、= 和一个值，例如 ac=15",
  linkWithInputs: "链接只包含文本，因此 --site 不能与 --input 同用。请把数值写在文本中。",
  noRolls: "输入中没有公式，或是没有 output 的程序。试试：pipwise 3d6",
  noChoice: '没有以选择开头的行。试试：pipwise --rolled r=4 "let r = d6 in best(r, d6)"',
  needsRoll: (name, example) => `请用数字给出 ${name} 掷出的点数，例如 --rolled ${name}=${example}`,
  unknownRoll: (name, known) =>
    `没有哪个选择用到名为 ${name} 的掷骰。${known.length > 0 ? `可用的名称：${known.join("、")}。` : "请只用 --advise。"}`,
  rollAlone:
    "试掷只能输出为 text 或 json，且不能与建议、--rolls 或 --figure 同用。如需为估算指定种子，请将 --seed 与 --method 同用，且不加 --roll。",
  repeatRoll: (seed) => `如需重现这次试掷，请用 --seed ${seed}`,
  standardInput: "标准输入",
  arguments: "参数",
  cannotRead: (name, reason) => `无法读取 ${name}：${reason}。`,
  cannotWrite: (reason) => `无法写入输出：${reason}。`,
  reasons: { ENOENT: "文件不存在", EISDIR: "这是一个文件夹", EACCES: "没有权限" },
  tooLong: "内容太长",
  notText: "这不是 UTF-8 或 UTF-16 纯文本",
  badEncoding: (line, encoding) =>
    `第 ${line} 行不是 ${encoding} 编码。请另存为 UTF-8，或指定编码，例如 --encoding gbk`,
  twoRolls: (first, second) =>
    `“${first}”和“${second}”被当作两个公式。若是同一个公式，请加上引号："${first} ${second}"。`,
  quote: "每个参数是一个公式。含空格的公式请加上引号。",
  moreWork: (budget) => `如需放宽计算量上限，请加上 --budget ${budget}`,
};

export const MESSAGES: Record<Locale, Messages> = { en, zh };

/** A failure that is not a formula's. It is worded late, since --locale may stand after the argument at fault. */
export class CommandError extends Error {
  readonly word: (messages: Messages) => string;

  constructor(word: (messages: Messages) => string) {
    super(word(en));
    this.word = word;
  }
}
