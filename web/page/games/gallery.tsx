import { useState } from "preact/hooks";
import { useHost } from "../../views/context.ts";
import { usePageText } from "../text.ts";
import { searchRules } from "./search.ts";
import { GAME_TEXT, writeRule } from "./template.ts";

export function Gallery({ onOpen }: { onOpen(source: string): void }) {
  const { locale } = useHost();
  const text = usePageText();
  const { games, rules } = GAME_TEXT[locale];
  const [query, setQuery] = useState("");
  const found = searchRules(query);
  return (
    <div class="gallery">
      <input
        type="search"
        // On a touch screen the keyboard would cover the list.
        autofocus={matchMedia("(pointer: fine)").matches}
        aria-label={text.searchGames}
        placeholder={text.searchGames}
        value={query}
        onInput={(event) => setQuery(event.currentTarget.value)}
      />
      <p class="pw-muted" role="status">
        {found.length > 0 ? text.rulesFound(found.length) : text.noRules}
      </p>
      <ul>
        {found.map((rule) => (
          <li key={rule.id}>
            <button type="button" onClick={() => onOpen(writeRule(rule, {}, locale))}>
              <span class="game">{games[rule.game][0]}</span> <b>{rules[rule.id][0]}</b>{" "}
              <span class="pw-muted">{rules[rule.id][1]}</span>
            </button>
          </li>
        ))}
      </ul>
    </div>
  );
}
