/**
 * Finds what a choice points at after its line has changed. Views and links number named outcomes, the rows of joint
 * tables, a contest's sides and a sweep's names by their places, which an edit shifts; here they go by what they are.
 * Each function gives undefined for what the new result lacks.
 */
import { rowFrom } from "../../../wasm/api/search.ts";
import type { Distribution, Field } from "../../../wasm/api/types.ts";
import { type Ask, named } from "../../../wasm/text/joint.ts";
import { type Entry, isJoint, namesOf, partsOfSweep, type Sweep, sweepOf } from "../../../wasm/text/sweeps.ts";
import type { Figure } from "../sweep/figure.ts";

export type Carry<T> = (choice: T, from: Entry, to: Entry) => T | undefined;

type Names = Map<number, string>;

function listed(items: { name: string }[]): Names {
  return new Map(items.map(({ name }, place) => [place, name]));
}

function asSweep(entry: Entry): Sweep {
  return entry.kind === "sweep" ? entry : sweepOf(entry);
}

/**
 * The new number of a name. Where none was added or taken away, a new name in its place is the same one renamed or
 * translated. A number that had no name, as that of an outcome which could not occur, stays.
 */
function followed(number: number, before: Names, after: Names): number | undefined {
  const [name, successor] = [before.get(number), after.get(number)];
  if (name === undefined || name === successor) return number;
  for (const [moved, other] of after) if (other === name) return moved;
  const samePlaces = before.size === after.size && [...before.keys()].every((place) => after.has(place));
  return samePlaces && ![...before.values()].some((old) => old === successor) ? number : undefined;
}

/** An outcome of anything but a joint table. */
const carryValue: Carry<number> = (value, from, to) => {
  const [before, after] = [asSweep(from), asSweep(to)];
  if (before.type !== after.type) return undefined;
  return before.type === "named" ? followed(value, namesOf(before), namesOf(after)) : value;
};

type Joint = Distribution & { fields: Field[] };

function carryJointRow(outcome: number, from: Joint, to: Joint): number | undefined {
  const row = rowFrom(from.outcomes, outcome);
  if (from.outcomes[row] !== outcome || from.fields.length !== to.fields.length) return undefined;
  const wanted = from.fields.map(({ values, marginal }, place) => {
    const field = to.fields[followed(place, listed(from.fields), listed(to.fields)) ?? -1];
    const value = field && carryValue(values[row] ?? 0, marginal, field.marginal);
    return (other: number) => value !== undefined && field?.values[other] === value;
  });
  return to.outcomes.find((_, other) => wanted.every((holds) => holds(other)));
}

export const carryRow: Carry<number> = (outcome, from, to) =>
  isJoint(from) && isJoint(to) ? carryJointRow(outcome, from, to) : carryValue(outcome, from, to);

export const carryFigure: Carry<Figure> = (figure, from, to) => {
  if (figure.kind !== "name") return figure;
  const outcome = carryValue(figure.outcome, from, to);
  return outcome === undefined ? undefined : { kind: "name", outcome };
};

/** Leaves out each bound that the new result cannot have. */
export const carryAsk: Carry<Ask> = (ask, from, to) => {
  if (!ask.bounds) return ask;
  const [before, after] = [partsOfSweep(asSweep(from)), partsOfSweep(asSweep(to))];
  const bounds = ask.bounds.flatMap((bound) => {
    const [old, field] = [named(before, bound.name), named(after, bound.name)];
    const value = old ? field && carryValue(bound.value, old.part, field.part) : bound.value;
    return value === undefined ? [] : { ...bound, value };
  });
  return { ...ask, bounds };
};

/** Numbered from 1, as their tables are. */
function sidesIn(entry: Entry): Names {
  const { first } = asSweep(entry);
  return new Map(first.kind === "contest" ? first.sides.map(({ label }, side) => [side + 1, label]) : []);
}

export const carryTable: Carry<number> = (table, from, to) => followed(table, sidesIn(from), sidesIn(to));

/** A cell stays open only if each of the new names has a value. Else those that have one still choose the grid. */
export const carryPlace: Carry<number[]> = (place, from, to) => {
  const [before, after] = [asSweep(from).axes, asSweep(to).axes];
  const values = after.map((_, axis) => place[followed(axis, listed(after), listed(before)) ?? -1]);
  if (values.every((value) => value !== undefined)) return values;
  return after.slice(0, -2).map((axis, at) => values[at] ?? axis.values[0] ?? 0);
};
