import { useMemo } from "preact/hooks";
import { formatFraction, isAbbreviated, simplified, typeset } from "../../wasm/text/numbers.ts";
import { useHost } from "./context.ts";
import { CopyButton } from "./copy_button.tsx";

/** A chance as a fraction, with a button to copy it whole where it is abbreviated. */
export function ExactFraction({ count, total, name }: { count: bigint; total: bigint; name: string }) {
  const { text } = useHost();
  const fraction = useMemo(() => simplified(count, total), [count, total]);
  const { numerator, denominator } = fraction;
  return (
    <span class="pw-fraction">
      <span>{typeset(formatFraction(fraction)).replace("/", " / ")}</span>
      {isAbbreviated(denominator) && (
        <CopyButton label={text.copyWhole(name)} content={() => `${numerator}/${denominator}`} />
      )}
    </span>
  );
}
