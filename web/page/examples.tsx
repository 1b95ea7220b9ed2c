import { usePageText } from "./text.ts";

/** One line without the rolls' names. A program keeps its `function:`, which is no name. */
function preview(source: string): string {
  return source.replace(/^(?!function:)[^:：\n{]*[:：] ?/gm, "").replaceAll("\n", " · ");
}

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
              <code>{preview(example.source)}</code>
            </button>
          </li>
        ))}
      </ul>
    </section>
  );
}
