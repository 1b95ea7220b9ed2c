import { useHost } from "./context.ts";
import { Icon, VIEW_ICONS } from "./icon.tsx";
import { type NumberFieldProps, useNumberField } from "./number_field.tsx";

/** A number that can be typed or stepped. Its note needs a parent that wraps. */
export function Stepper(props: NumberFieldProps) {
  const { text } = useHost();
  const { input, note, stepBy } = useNumberField(props);
  return (
    <>
      <span class="stepper">
        <button type="button" class="pw-tool" aria-label={text.decrease(props.label)} onClick={() => stepBy(-1)}>
          <Icon path={VIEW_ICONS.minus} />
        </button>
        <input {...input} style={props.chance && { width: `${Math.min(14, input.value.length + 1)}ch` }} />
        <button type="button" class="pw-tool" aria-label={text.increase(props.label)} onClick={() => stepBy(1)}>
          <Icon path={VIEW_ICONS.plus} />
        </button>
      </span>
      {note}
    </>
  );
}
