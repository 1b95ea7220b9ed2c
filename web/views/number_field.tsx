/** What every field for a number does, on the page and in the widget. */

import { useId, useState } from "preact/hooks";
import { steppedOutcome, writeOutcome } from "../../wasm/text/outcomes.ts";
import type { ViewText } from "../locales/views_en.ts";
import { allowedChance, boundsOf, type ChanceRule, readChance, sizeOf, steppedChance } from "./chance_text.ts";
import { useHost } from "./context.ts";
import {
  LARGEST_NUMBER,
  MOST_DIGITS,
  nearestIn,
  readNumber,
  readTypedOutcome,
  stepped,
  writeNumber,
} from "./number_text.ts";

/** The numbers that a field takes. */
interface Rule {
  min?: number;
  max?: number;
  /** If given, only the numbers that are so far apart, counted from `min`. */
  step?: number | undefined;
  /** How far an arrow goes where there is no `step`. */
  stride?: number;
  /** Whether the number may have a fractional part. */
  decimal?: boolean;
  /** Whether it is an outcome of a roll, and so may be any fraction. */
  outcome?: boolean;
  /** In place of all these, for a chance, which keeps its spelling. */
  chance?: ChanceRule | undefined;
  /** Why there is no room below `min` or above `max`, where another field sets those. */
  because?: { min?: string | false; max?: string | false };
  /** The field may be left empty, for Infinity. It then shows `hint`, and an arrow goes to `start`. */
  unbounded?: { hint: string; start: number };
}

export interface NumberFieldProps extends Rule {
  label: string;
  /** The number in use, which `onChange` must set at once. Undefined for a field that only gives an order. */
  value: number | undefined;
  /** The first text of such a field. */
  initial?: string;
  /** A chance comes with its text, as a formula has it. */
  onChange?(value: number, chance?: string): void;
}

/** What the reader typed. It is forgotten when `value` changes by other means. */
interface Entry {
  typed: string;
  value: number | undefined;
  /** Once the reader has left it, the field shows `value` again. */
  left: boolean;
  /** The chance that was in use before the typing began. */
  before?: string | undefined;
}

/** The number typed, and the nearest that the rule allows. Neither, for text that is no number of the right kind. */
function readBy(rule: Rule, typed: string): { number?: number; nearest?: number } {
  const { min = -LARGEST_NUMBER, max = LARGEST_NUMBER, step, decimal, outcome, unbounded } = rule;
  if (rule.chance) {
    const chance = allowedChance(rule.chance, typed);
    return chance ? { number: sizeOf(chance), nearest: sizeOf(chance) } : {};
  }
  if (unbounded && typed.trim() === "") return { number: Infinity, nearest: Infinity };
  const number = (outcome ? readTypedOutcome : readNumber)(typed);
  if (number === undefined || !(decimal || outcome || Number.isInteger(number))) return {};
  return { number, nearest: nearestIn(number, min, max, step) };
}

function writtenBy({ outcome, chance }: Rule, number: number): string {
  return chance?.value ?? (outcome ? writeOutcome : writeNumber)(number);
}

function allowedBy(rule: Rule, typed: string): number | undefined {
  const { number, nearest } = readBy(rule, typed);
  return number === nearest ? number : undefined;
}

/** Why another field leaves no room for `number`, if one does. */
function conflictOf({ min = -Infinity, max = Infinity, because }: Rule, number: number | undefined) {
  return number !== undefined && (number < min ? because?.min : number > max && because?.max);
}

/** Says what the rule wants in place of `typed`. */
function wantedBy(rule: Rule, typed: string, words: ViewText["numberField"]): string {
  const { min = -LARGEST_NUMBER, max = LARGEST_NUMBER, step = 1, decimal = false } = rule;
  const conflict = conflictOf(rule, readBy(rule, typed).number);
  if (conflict) return conflict;
  if (rule.chance) {
    const [low, high, stride] = boundsOf(rule.chance).map((bound) => bound?.text);
    if (!readChance(typed)) return words.chance;
    return low && high && stride ? words.inSteps(low, high, stride) : words.chanceBetween(low ?? "0%", high ?? "100%");
  }
  if (rule.outcome) return readTypedOutcome(typed) === undefined ? words.outcome : words.digits(true, MOST_DIGITS);
  if (max - min >= 2 * LARGEST_NUMBER) return words.digits(decimal, MOST_DIGITS);
  const ends = [writeNumber(min), writeNumber(max)] as const;
  return rule.step && (decimal || step > 1)
    ? words.inSteps(...ends, writeNumber(step))
    : words.between(decimal, ...ends);
}

/** A chance that is refused gives way to the one before it, so "150%" does not leave the 1 that was typed on the way. */
function chanceEntry(
  rule: ChanceRule,
  entry: Entry | undefined,
  keep: (entry: Entry) => void,
  onChange: NumberFieldProps["onChange"],
) {
  function enter(typed: string, left: boolean): void {
    const before = (!entry?.left && entry?.before) || rule.value;
    const next = allowedChance(rule, typed) ?? readChance(before);
    keep({ typed, value: next && sizeOf(next), left, before });
    if (next && next.text !== rule.value) onChange?.(sizeOf(next), next.text);
  }
  return {
    entry,
    type: (typed: string) => enter(typed, false),
    leave: () => entry && keep({ ...entry, left: true }),
    stepBy: (steps: number) => enter(steppedChance(rule, steps), true),
  };
}

/** The field's entry, and the ways to change it. */
function useEntry(props: NumberFieldProps) {
  const { value, initial, min = -LARGEST_NUMBER, max = LARGEST_NUMBER, step, unbounded, onChange } = props;
  const [last, setEntry] = useState<Entry | undefined>(initial ? { typed: initial, value, left: false } : undefined);
  if (last && last.value !== value) setEntry(undefined);
  const entry = last?.value === value ? last : undefined;

  if (props.chance) return chanceEntry(props.chance, entry, setEntry, onChange);

  function enter(typed: string, number: number | undefined, left = false): void {
    setEntry({ typed, value: value === undefined ? value : (number ?? value), left });
    if (number !== undefined && number !== value) onChange?.(number);
  }
  return {
    entry,
    type: (typed: string) => enter(typed, allowedBy(props, typed)),
    leave(): void {
      if (entry && !entry.left && value !== undefined) enter(entry.typed, readBy(props, entry.typed).nearest, true);
    },
    stepBy(steps: number): void {
      const from = value ?? readBy(props, entry?.typed ?? "").number ?? 0;
      const moved = props.outcome ? steppedOutcome(from, steps) : stepped(from, step ?? props.stride ?? 1, steps);
      const to = from === Infinity ? (unbounded?.start ?? max) : moved;
      const next = nearestIn(to, min, max, step);
      if (from !== Infinity && conflictOf(props, to)) enter(writeNumber(to), next, true);
      else enter(writtenBy(props, next), next);
    },
  };
}

/**
 * The attributes of the `input`, the note that goes after it, a way to step it, and the allowed number that it shows.
 *
 * Typed text is never rewritten, which would break an input method's composition. While it is no allowed number, the
 * note says which one is in use. Leaving it puts in the nearest allowed number, and the note says why. A field that
 * only gives an order keeps its text.
 */
export function useNumberField(props: NumberFieldProps) {
  const { label, value, min = -LARGEST_NUMBER, decimal, unbounded } = props;
  const words = useHost().text.numberField;
  const noteId = useId();
  const { entry, type, leave, stepBy } = useEntry(props);
  const inUse = value === undefined || value === Infinity ? "" : writtenBy(props, value);
  const typing = entry?.left === false;
  const shown = typing ? entry.typed : inUse;

  function onKeyDown(event: KeyboardEvent): void {
    // An input method chooses among its candidates with the same keys.
    if (event.isComposing) return;
    if (event.key === "Enter") value === undefined ? type(shown) : leave();
    if (event.key !== "ArrowUp" && event.key !== "ArrowDown") return;
    event.preventDefault();
    stepBy(event.key === "ArrowUp" ? 1 : -1);
  }

  const refused = !!entry && allowedBy(props, entry.typed) === undefined && (entry.typed !== "" || inUse !== "");
  const input = {
    type: "text",
    role: "spinbutton",
    // A phone's number pad may have no minus sign, and has no slash or percent sign.
    inputMode: min < 0 || props.chance ? "text" : decimal ? "decimal" : "numeric",
    autocomplete: "off",
    placeholder: unbounded?.hint,
    "aria-label": label,
    "aria-valuenow": inUse ? value : undefined,
    "aria-valuetext": props.chance?.value,
    "aria-valuemin": props.min,
    "aria-valuemax": props.max,
    "aria-invalid": refused && typing,
    "aria-describedby": refused ? noteId : undefined,
    value: shown,
    onFocus: ({ currentTarget }: { currentTarget: HTMLInputElement }) => currentTarget.select(),
    onInput: ({ currentTarget }: { currentTarget: HTMLInputElement }) => type(currentTarget.value),
    onKeyDown,
    onBlur: leave,
  } as const;
  const note = refused && (
    <span id={noteId} class="pw-number-note" role="alert">
      {wantedBy(props, entry.typed, words)}{" "}
      {inUse && (typing ? words.stillUsing(inUse) : words.replaced(entry.typed.trim(), inUse))}
    </span>
  );
  return { input, note, stepBy, number: allowedBy(props, shown) };
}

/** A plain field for a row of controls, with a caption if its label is to be seen. */
export function NumberField({ captioned, ...props }: NumberFieldProps & { captioned?: boolean }) {
  const { input, note } = useNumberField(props);
  return (
    <>
      <label class="pw-field">
        {captioned && props.label}
        <input {...input} />
      </label>
      {note}
    </>
  );
}
