import { usePageText } from "./text.ts";

export function Examples({ source, onOpen }: { source: string; onOpen(source: string): void }) {
  const text = usePageText();
  return (
    <section class="examples" aria-labelledby="examples-title">
      <h2 id="examples-title">{text.examplesTitle}</h2>
      <ul>
        {text.examples.map((example) => (
          <li key={example.title}>
            <button type="button" aria-current={example.source === source} onClick={() => onOpen(example.source)}>
              <span>{example.title}</span>
              <code>{example.source.replace(/^[^:：\n{]*[:：] ?/gm, "").replaceAll("\n", " · ")}</code>
            </button>
          </li>
        ))}
      </ul>
    </section>
  );
}
