/** The controls of a draw of cards: the deck, the hand, and each kind of card with how many of it are wanted. */
import { useId, useRef, useState } from "preact/hooks";
import { Icon, VIEW_ICONS } from "../../views/icon.tsx";
import type { NumberFieldProps } from "../../views/number_field.tsx";
import { Stepper } from "../../views/stepper.tsx";
import { usePageText } from "../text.ts";
import { type Cards, copiesIn, type Kind, kindName, LARGEST_DECK } from "./cards.ts";

const MOST_KINDS = 12;

function Amount({ caption, ...field }: NumberFieldProps & { caption?: string }) {
  return (
    <div>
      <span>{caption ?? field.label}</span>
      <Stepper {...field} />
    </div>
  );
}

interface NameProps {
  name: string;
  /** The name that the text can hold for what was typed, if any. */
  read(typed: string): string | undefined;
  onChange(name: string): void;
  onRemove: (() => void) | undefined;
}

/** What is typed stays as it is. While it can be no name, the formula keeps the last one, and a note says so. */
function KindName({ name, read, onChange, onRemove }: NameProps) {
  const text = usePageText().cards;
  const noteId = useId();
  const [entry, setEntry] = useState<{ typed: string; name: string }>();
  const typed = entry?.name === name ? entry.typed : name;
  const refused = typed !== name && read(typed) !== name;
  function enter({ value }: HTMLInputElement): void {
    const next = read(value) ?? name;
    setEntry({ typed: value, name: next });
    if (next !== name) onChange(next);
  }
  return (
    <div class="kind-name">
      <span class="caption" aria-hidden="true">
        {text.name}
      </span>
      <input
        aria-label={text.name}
        aria-invalid={refused}
        aria-describedby={refused ? noteId : undefined}
        autocapitalize="off"
        spellcheck={false}
        maxLength={40}
        value={typed}
        onInput={(event) => enter(event.currentTarget)}
      />
      {onRemove && (
        <button type="button" class="pw-tool" aria-label={text.remove(name)} onClick={onRemove}>
          <Icon path={VIEW_ICONS.close} />
        </button>
      )}
      {refused && (
        <span id={noteId} class="pw-number-note" role="alert">
          {text.badName(name)}
        </span>
      )}
    </div>
  );
}

interface AmountsProps {
  kind: Kind;
  cards: Cards;
  onChange(change: Partial<Kind>): void;
}

/** A field is held within what the others allow, and never changes them. */
function KindAmounts({ kind, cards: { size, drawn, kinds }, onChange }: AmountsProps) {
  const text = usePageText().cards;
  const { name, copies, least, most } = kind;
  const field = (key: "copies" | "least" | "most") => ({
    caption: text[key],
    label: `${name}: ${text[key]}`,
    value: kind[key],
    onChange: (value: number) => onChange({ [key]: value }),
  });
  const room = size - copiesIn(kinds) + copies;
  return (
    <>
      <Amount {...field("copies")} min={1} max={room} because={{ max: text.room(text.size, room) }} />
      <Amount
        {...field("least")}
        min={0}
        max={Math.min(most, LARGEST_DECK)}
        because={{ max: most < Infinity && text.notOver(text.most, most) }}
      />
      <Amount
        {...field("most")}
        min={least}
        max={LARGEST_DECK}
        because={{ min: least > 0 && text.notUnder(text.least, least) }}
        unbounded={{ hint: text.any, start: Math.min(drawn, copies) }}
      />
    </>
  );
}

function DeckAmounts({ cards, onChange }: Omit<Props, "isFree">) {
  const text = usePageText().cards;
  const { size, drawn, kinds } = cards;
  const copies = copiesIn(kinds);
  return (
    <div class="counts">
      <Amount
        label={text.size}
        value={size}
        min={Math.max(drawn, copies)}
        max={LARGEST_DECK}
        because={{ min: drawn > copies ? text.notUnder(text.drawn, drawn) : text.allCopies(text.copies, copies) }}
        onChange={(size) => onChange({ ...cards, size })}
      />
      <Amount
        label={text.drawn}
        value={drawn}
        min={1}
        max={size}
        because={{ max: text.notOver(text.size, size) }}
        onChange={(drawn) => onChange({ ...cards, drawn })}
      />
    </div>
  );
}

interface Props {
  cards: Cards;
  /** Whether the text would read this name as a kind of card, and not as dice, a word or a name of its own. */
  isFree(name: string): boolean;
  onChange(cards: Cards): void;
}

export function CardsEditor({ cards, isFree, onChange }: Props) {
  const text = usePageText().cards;
  const { size, kinds } = cards;
  const adder = useRef<HTMLButtonElement>(null);
  const spare = size - copiesIn(kinds);
  const canAdd = spare > 0 && kinds.length < MOST_KINDS;
  function read(typed: string, own?: Kind): string | undefined {
    const name = kindName(typed, [text.hand, text.rest, ...kinds.flatMap((kind) => (kind === own ? [] : kind.name))]);
    return name && isFree(name) ? name : undefined;
  }
  function add(): void {
    let number = kinds.length + 1;
    while (!read(text.kind + number) && number < LARGEST_DECK) number++;
    onChange({
      ...cards,
      kinds: [...kinds, { name: text.kind + number, copies: Math.min(4, spare), least: 1, most: Infinity }],
    });
  }
  function remove(kind: Kind): void {
    adder.current?.focus();
    onChange({ ...cards, kinds: kinds.filter((other) => other !== kind) });
  }
  const changer = (kind: Kind) => (change: Partial<Kind>) =>
    onChange({ ...cards, kinds: kinds.map((other) => (other === kind ? { ...kind, ...change } : other)) });
  return (
    <div class="cards">
      <DeckAmounts cards={cards} onChange={onChange} />
      {kinds.map((kind, index) => (
        <fieldset key={index} class="counts" aria-label={kind.name}>
          <KindName
            name={kind.name}
            read={(typed) => read(typed, kind)}
            onChange={(name) => changer(kind)({ name })}
            onRemove={kinds.length > 1 ? () => remove(kind) : undefined}
          />
          <KindAmounts kind={kind} cards={cards} onChange={changer(kind)} />
        </fieldset>
      ))}
      <div class="pw-toolbar">
        <button ref={adder} type="button" class="pw-button" aria-disabled={!canAdd} onClick={() => canAdd && add()}>
          {text.add}
        </button>
        <span class="pw-muted">{text.others(spare)}</span>
      </div>
    </div>
  );
}
