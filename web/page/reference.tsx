import type { Outliner } from "../client/outliner.ts";
import { referenceIn } from "../locales/reference.ts";
import { useHost } from "../views/context.ts";
import { usePageText } from "./text.ts";

export function Reference({ outliner, onOpen }: { outliner: Outliner; onOpen(source: string): void }) {
  const { locale } = useHost();
  return (
    <>
      <p class="pw-muted">{usePageText().referenceHint}</p>
      <div class="reference">
        {referenceIn(locale, outliner.functions(locale)).map(({ title, examples }) => (
          <section key={title}>
            <h3>{title}</h3>
            <ul>
              {examples.map(({ source, meaning }) => (
                <li key={source}>
                  <button type="button" onClick={() => onOpen(source)}>
                    <code>{source}</code> <span>{meaning}</span>
                  </button>
                </li>
              ))}
            </ul>
          </section>
        ))}
      </div>
    </>
  );
}
