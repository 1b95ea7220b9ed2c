/** The house rule that ends explosions. It stands by the text, so that it is still there when a line has no result. */
import { Toggle } from "../../views/controls.tsx";
import { Stepper } from "../../views/stepper.tsx";
import { CUTOFF, type PageState } from "../state/state.ts";
import { usePageText } from "../text.ts";

export interface CutoffProps extends Pick<PageState, "cutoff"> {
  onCutoff(cutoff: PageState["cutoff"]): void;
}

export function CutoffSwitch({ cutoff, onCutoff }: CutoffProps) {
  const text = usePageText();
  return <Toggle label={text.cutoff} on={cutoff !== null} onChange={(on) => onCutoff(on ? CUTOFF.initial : null)} />;
}

export function Cutoff({ cutoff, onCutoff }: CutoffProps) {
  const text = usePageText();
  if (cutoff === null) return null;
  return (
    <div class="cutoff setting">
      <p>
        {text.cutoff}
        <span class="pw-muted">{text.cutoffMeaning}</span>
      </p>
      <Stepper label={text.cutoff} value={cutoff} min={0} max={CUTOFF.most} onChange={onCutoff} />
    </div>
  );
}
