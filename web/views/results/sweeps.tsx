/** A group of sweeps under their headings, joined to the reader's choices. */
import { type ComponentChildren, Fragment } from "preact";
import type { Notice, Result } from "../../../wasm/api/types.ts";
import { sweepNotices } from "../../../wasm/text/sweeps.ts";
import { type Origin, placeOf } from "../advice.tsx";
import { Conditions } from "../conditions.tsx";
import { useHost } from "../context.ts";
import { Estimate, worthSaying } from "../estimate.tsx";
import { Heading } from "../result_card.tsx";
import type { Figure } from "../sweep/figure.ts";
import { shownGroup } from "../sweep/sweep.ts";
import { SweepView } from "../sweep/sweep_view.tsx";
import type { SweepsPart } from "./arrangement.ts";
import { choicesFor, Line, originOf, type Showing, slotOf } from "./showing.tsx";

interface Props extends Showing {
  part: SweepsPart;
  /** Shown until the reader chooses another. */
  usualFigure?: Figure | undefined;
  drawNotices(notices: Notice[]): ComponentChildren;
  /** Draws the open cell of the sweep that is counted as `index`. */
  children(cell: Result, index: number, origin: Origin): ComponentChildren;
}

export function Sweeps({ part: { group, members }, usualFigure, drawNotices, children, ...showing }: Props) {
  const { answer, choices, onChange } = showing;
  const { text } = useHost();
  const index = members[0]?.index ?? 0;
  const { ask, onAsk } = choicesFor(index, showing);
  /** A figure of joint tables is about the field on show, which an edit may push from the first place. */
  function onFigure(figure: Figure): void {
    const { field } = shownGroup(group, ask);
    onChange({ figures: { [index]: figure }, ...(field && { asks: { [index]: { ...ask, chart: field } } }) });
  }
  return (
    <>
      {group.map((sweep, at) => (
        <Fragment key={at}>
          <Heading
            label={sweep.first.label}
            formula={sweep.first.formula}
            reading={sweep.first.reading}
            look={group.length > 1 ? group.looks?.[at] : undefined}
          />
          <Estimate results={sweep.cells} slot={slotOf(members[at]?.id, answer)} />
          <Conditions entry={sweep} />
          {drawNotices(worthSaying(sweepNotices(sweep, text), sweep.cells))}
        </Fragment>
      ))}
      <SweepView
        group={group}
        ask={ask}
        onAsk={onAsk}
        figure={choices.figures[index] ?? usualFigure}
        onFigure={onFigure}
        place={choices.places[index] ?? []}
        onPlace={(place) => onChange({ places: { [index]: place } })}
      >
        {(cell, sweep) => {
          const member = members[group.indexOf(sweep)];
          return (
            member && (
              <Line key={member.id} id={member.id} answer={answer}>
                <Conditions entry={cell} />
                {children(cell, member.index, originOf(cell, placeOf(cell, sweep.cells), answer))}
              </Line>
            )
          );
        }}
      </SweepView>
    </>
  );
}
