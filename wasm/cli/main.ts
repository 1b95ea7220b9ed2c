/** The `pipwise` command. docs/command.md is its manual. */
import { existsSync } from "node:fs";
import { load } from "../api/index.ts";
import { DEFAULT_BUDGET } from "../api/options.ts";
import type { Edit, Evaluation } from "../api/types.ts";
import { oneLine } from "../text/escape.ts";
import { WRITERS } from "../text/formats.ts";
import type { ExportJob } from "../text/job.ts";
import { joinFields } from "../text/link_fields.ts";
import { noticesOf, titleOf } from "../text/sections.ts";
import { entriesOf, partsOfSweep, suits } from "../text/sweeps.ts";
import { textFields } from "../text/syntaxes.ts";
import { adviseAll } from "./advice.ts";
import { type Arguments, splitArguments } from "./arguments.ts";
import { describeErrors, describeFix } from "./diagnostic.ts";
import { readInput } from "./input.ts";
import { answersOfFixes } from "./meanings.ts";
import { CommandError, MESSAGES, type Messages } from "./messages.ts";
import { print } from "./output.ts";
import { printRoll } from "./roll.ts";
import { DEFAULTS, LOCALE, type Settings, settingsOf } from "./settings.ts";
import { writeTerminal } from "./terminal.ts";

declare const PACKAGE_VERSION: string;

const STATUS = { done: 0, refused: 1, failed: 2 };

/** An argument that may have been meant as the bonus of the one before it. */
const SIGNED = /^[-+]\s*[\dd(]/i;

function warn(line: string): void {
  process.stderr.write(`${oneLine(line)}\n`);
}

/** A link of version 1, as docs/links.md sets out. */
function linkTo(site: string, source: string, { dialect, explodeDepth, mode, decimals, fractions }: Settings): string {
  const fields = textFields(source.trimEnd(), dialect);
  if (explodeDepth !== undefined) fields.push(["cutoff", String(explodeDepth)]);
  if (mode !== DEFAULTS.mode) fields.push(["mode", mode]);
  if (decimals !== DEFAULTS.decimals) fields.push(["decimals", String(decimals)]);
  if (fractions) fields.push(["fractions", "1"]);
  return `${site}#${joinFields(["v", "1"], fields)}`;
}

function jobOf(evaluation: Evaluation, source: string, settings: Settings): ExportJob {
  const { figure = () => undefined, site } = settings;
  return { ...settings, ...evaluation, source, figure, link: site && linkTo(site, source, settings) };
}

function usesFigure({ results, figure }: ExportJob): boolean {
  const parts = entriesOf(results).flatMap((entry) => (entry.kind === "sweep" ? partsOfSweep(entry) : []));
  return parts.some(({ part }) => {
    const wanted = figure(part);
    return wanted && suits(wanted, part);
  });
}

async function printResults(job: ExportJob, { format }: Settings, answers: Map<Edit, string>): Promise<void> {
  const withFixes = {
    ...job,
    describeFix: (edit: Edit) => describeFix(job.source, edit, answers.get(edit), MESSAGES[job.locale]),
  };
  await print(format === "text" ? writeTerminal(withFixes) : WRITERS[format](job));
  if (format !== "csv") return;
  // CSV alone has no place for notices.
  for (const entry of entriesOf(job.results)) {
    for (const notice of noticesOf(entry, { ...withFixes, dress: String })) warn(`${titleOf(entry, job)}: ${notice}`);
  }
}

/** Ten times as much, and no less than the default, as the option would take it. */
function largerBudget(budget = DEFAULT_BUDGET): string {
  return Math.max(DEFAULT_BUDGET, 10 * budget)
    .toExponential()
    .replace("+", "");
}

async function calculate(formulas: string[], settings: Settings, say: Messages): Promise<number> {
  const input = await readInput(formulas, settings);
  const { language, dialect, explodeDepth, budget, locale, inputValues, rolled, method, rolls, seed } = settings;
  const dice = await load();
  const options = { language, dialect, explodeDepth, budget, locale, inputs: inputValues, method, rolls, seed };
  const roll = settings.rollsOnce ? dice.rollAll(input.source, options) : undefined;
  const { errors, ...evaluation } = roll ?? dice.evaluateAll(input.source, options);
  const job = jobOf(evaluation, input.source, settings);
  if (rolled) {
    const { advice, errors: refusals } = adviseAll(dice, input.source, options, job.results, rolled);
    Object.assign(job, { advice, results: [...advice.keys()] });
    errors.push(...refusals);
  }
  if (errors.length === 0 && job.results.length === 0)
    throw new CommandError(() => (rolled ? say.noChoice : say.noRolls));
  if (errors.length === 0 && settings.figure && !usesFigure(job)) throw new CommandError(() => say.unsuitedFigure);
  const answers = await answersOfFixes(dice, roll ? { ...job, results: [] } : job, errors, options);
  if (job.results.length > 0) {
    await (roll ? printRoll(roll.samples, job, settings.format === "json") : printResults(job, settings, answers));
  }
  const signed = formulas.findIndex(
    (formula, at) => at > 0 && SIGNED.test(formula) && !SIGNED.test(formulas[at - 1] ?? ""),
  );
  if (signed > 0) warn(say.twoRolls(formulas[signed - 1] ?? "", formulas[signed] ?? ""));
  if (errors.length === 0) return STATUS.done;

  for (const description of describeErrors(errors, input, answers, say)) process.stderr.write(description);
  if (errors.some(({ limit }) => limit === "work")) warn(say.moreWork(largerBudget(budget)));
  const path = formulas.find((formula) => existsSync(formula));
  if (path) warn(say.meant(`pipwise --file ${path}`));
  else if (formulas.length > 1 && !formulas.some((formula) => formula.includes(" "))) warn(say.quote);
  return STATUS.refused;
}

async function run(args: Arguments, say: Messages): Promise<number> {
  const { options, formulas, mistakes } = args;
  if (options.has("help") || options.has("version")) {
    await print([options.has("help") ? say.help : `${PACKAGE_VERSION}\n`]);
    return STATUS.done;
  }
  if (mistakes[0]) throw mistakes[0];
  const settings = settingsOf(args);
  if (formulas.length > 0 || settings.file || !process.stdin.isTTY) return calculate(formulas, settings, say);
  process.stderr.write(say.help);
  return STATUS.failed;
}

// A failed write is handled by its callback, but the event would still end the process if nothing listened.
for (const stream of [process.stdout, process.stderr]) stream.on("error", () => {});

const args = splitArguments(process.argv.slice(2));
const say = MESSAGES[LOCALE.read(args.options.get("locale") ?? "") ?? "en"];
process.exitCode = await run(args, say).catch((error: unknown) => {
  if (error instanceof CommandError) warn(`pipwise: ${error.word(say)}`);
  else console.error(error);
  return STATUS.failed;
});
