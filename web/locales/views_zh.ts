import { TERMS } from "../../wasm/text/terms.ts";
import type { ViewText } from "./views_en.ts";

export const viewsZh: ViewText = {
  ...TERMS.zh,
  chartShows: "图表内容",
  logScale: "对数刻度",
  chartOf: (mode, names) => `${names.join("、")} 的概率图（${mode}）`,
  comparison: "对比",
  chooseRolls: (most, all) => `共 ${all} 项，最多可勾选 ${most} 项画入图表。`,
  chartRoll: (name) => `在图表中显示 ${name}`,
  rollsShown: "显示范围",
  firstRollsOnly: (shown, all) => `共 ${all} 项，这里对比前 ${shown} 项。`,

  noOutput: "这个程序没有输出。请加上一行，例如 output 3d6。",
  sharedBy: (count) => `涉及 ${count} 项结果`,

  didYouMean: "你是不是想写",
  changeTo: "改为",
  otherReading: "按另一种理解",
  picked: "公式已按你的选择修改。",
  undoPick: "返回",

  showAll: "展开全文",
  showLess: "收起",

  statistics: "统计量",
  mean: "平均值",
  deviation: "标准差",
  variance: "方差",
  median: "中位数",
  mode: "众数",
  range: "范围",
  middleHalf: "中间 50%",
  allEqual: "机会均等",
  manyModes: (count) => `共 ${count} 个`,

  tableOf: (name) => `${name} 的概率表`,
  answer: "结果",
  oneIn: "几次一遇",
  decimals: "小数位",
  fractions: "分数",
  goTo: "跳到",
  noRow: (wanted, nearest) => `表中没有 ${wanted} 这一行，最接近的是 ${nearest}。`,
  chooseForWays: "点选一行，查看掷出它的各种组合。",
  chooseForFraction: "点选一行，查看精确分数。",

  detailsOf: (name, outcome) => `${name}：${outcome} 的详情`,
  rollsOutOf: (count, total) => `${total} 种情况中占 ${count} 种`,
  close: "关闭",
  copyWhole: (what) => `${what}：复制完整数字`,
  copied: "已复制",
  copyFailed: "复制失败",
  waysTo: (outcome) => `掷出 ${outcome} 的组合`,
  ordered: "区分顺序",
  orderings: (count) => `${count} 种`,
  previous: "上一页",
  next: "下一页",

  favoured: (winner, loser, win, loss) => `${winner} 比 ${loser} 更占优势：获胜概率 ${win}，落败概率 ${loss}。`,
  alwaysWins: (winner, loser) => `${winner} 必胜 ${loser}。`,
  even: (chance) => `势均力敌：双方胜率都是 ${chance}。`,
  alwaysTied: "每次都是平局。",
  leads: (names, chance) =>
    names.length === 1
      ? `${names[0]} 最有可能单独获胜，概率为 ${chance}。`
      : `${names.join("、")} 单独获胜的机会相同，各为 ${chance}。`,
  rerollingOwnTies: (name, chance) => `若 ${name} 并列最高时各方重掷，它的胜率为 ${chance}。`,
  versus: "对",
  sides: "各方点数",
  marginOf: (first, second) => `${first} 比 ${second} 高出多少`,
  marginOverBest: (first) => `${first} 比其余各方的最高点数高出多少`,
  marginTooLarge: "点差的取值太多，无法列出。",
  tableShows: "表格内容",

  chanceOfYes: "成立的概率",

  field: "字段",
  down: "纵向",
  across: "横向",
  chooseBounds: "给任意字段设定条件，即可看到同时满足的概率。",
  chooseAtLeast: "点选一格，查看至少达到该格的概率。",
  boundOn: (name) => `${name} 的条件`,
  anyValue: "不限",
  sortByChance: "按概率排序",
  round: "轮数",
  longer: (round, chance) => `超过 ${round} 轮：${chance}。`,
  showTail: (rows) => `显示全部 ${rows} 行`,

  showAdvice: "查看建议",
  hideAdvice: "收起建议",
  advice: "各选项，从优到劣",
  rolled: (name) => `你掷出的 ${name} =`,
  rolledDice: (name) => `你的骰子（${name}）`,
  writeRoll: (name, example) => `请用数字填写 ${name}，例如：${example}`,
  best: "最佳",
  moreOptions: (count) => `更多选项（${count}）`,

  figure: "显示",
  figures: { ...TERMS.zh.figures, each: "各结果的概率" },
  threshold: "要比较的点数",
  figureBy: (figure, names) => `${figure}（随 ${names.join("、")} 变化）`,
  crossing: {
    ahead: (names, where) => `${where}时，${names}领先。`,
    higher: (names, where) => `${where}时，${names}较高。`,
    level: (names, where) => `${where}时，${names.join("、")}持平。`,
    at: (name, value) => `${name} ${value} `,
    upTo: (name, value) => `${name} ${value} 及以下`,
    from: (name, value) => `${name} ${value} 及以上`,
    between: (name, first, last) => `${name} ${first} 至 ${last} `,
    often: "领先者多次交替。",
  },
  chooseRow: "点选一行，查看完整结果。",
  chooseCell: "点选一格，查看完整结果。",
  valuesShown: (name) => `${name} 的取值`,

  conflict: (fields) =>
    fields.length === 1
      ? `“${fields}”取这个值时没有结果。`
      : `${fields.map((field) => `“${field}”`).join("、")}的值相互冲突，请修改其中一项。`,
  heavyValues: "按这些数值，计算量超过了允许的上限。",
  decrease: (field) => `减少${field}`,
  increase: (field) => `增加${field}`,
  numberField: {
    between: (decimal, min, max) => `请输入 ${min} 至 ${max} 的${decimal ? "数" : "整数"}。`,
    inSteps: (min, max, step) => `请输入 ${min} 至 ${max} 的数，步长为 ${step}。`,
    digits: (decimal, most) => `请输入不超过 ${most} 位的${decimal ? "数" : "整数"}。`,
    outcome: "请输入一个数，例如 12、3.5、7/2 或 3 1/3。",
    chance: "请输入概率，例如 1/381、0.26% 或 1 in 381。",
    chanceBetween: (min, max) => `请输入 ${min} 至 ${max} 的概率。不带 % 号时，1 表示 100%。`,
    stillUsing: (value) => `当前概率仍按 ${value} 计算。`,
    replaced: (typed, value) => (typed ? `“${typed}”已改为 ${value}。` : `空白已恢复为 ${value}。`),
  },

  calculating: "正在计算…",
  stop: "停止",
  stopped: "已停止，尚未算出结果。",
  retry: "重新计算",
  failures: {
    crashed: "计算意外中断，可能是内存不足。输入的内容还在，可以修改或重新计算。",
    unsupported:
      "此浏览器无法启动计算器。需要支持 WebAssembly（含 SIMD）和 Web Worker，例如 Chrome 105、Firefox 113、Safari 16.4 或更新的版本。",
  },
};
