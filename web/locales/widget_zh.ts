import type { WidgetText } from "./widget_en.ts";

export const widgetZh: WidgetText = {
  languageTag: "zh-Hans",
  formula: "骰子公式",
  numberIn: (index, term) => `第 ${index} 个数字，位于 ${term}`,
  showRule: "查看规则",
  editRule: "编辑规则",
  reset: "还原",
  showMore: (count) => `显示更多（还有 ${count} 项）`,
  blank: "请写下掷骰公式，例如 3d6。",
  oneRollOnly: "只显示一个数字时，公式只能有一项掷骰，且不能使用“for”。",
  needsBounds: "只显示一个数字时，需要对这张表已有的字段设定条件。请设置选项“ask”，例如“1xleastx2xhit”。",
  tooHeavy: "计算量超出了小组件的上限。请减少骰子或轮数，或改用完整的 Pipwise 计算器。",
  badChoice: (option, value, choices) => `选项“${option}”不能是“${value}”。可用的值：${choices.join("、")}。`,
  badSpelling: (option, value, example) => `选项“${option}”不能是“${value}”。写法示例：“${example}”。`,
  badNumber: (option, value, most) => `选项“${option}”不能是“${value}”。请使用 0 至 ${most} 的整数。`,
};
