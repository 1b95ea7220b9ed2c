/** A figure as `wasm/text/writing.ts` gives it, with an estimate's margin set apart so that it can be lighter. */
export function Stated({ figure }: { figure: string }) {
  const [value, margin] = figure.split(/\s\u00b1\s/);
  return (
    <>
      {value}
      {margin && <span class="pw-margin">{` ± ${margin}`}</span>}
    </>
  );
}
