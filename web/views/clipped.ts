/** In characters. A label may be as long as the whole source, and laying that out in each place would take seconds. */
export const LONGEST = { option: 80, name: 1000, passage: 10_000 };

export function clipped(text: string, most = LONGEST.name): string {
  // The cut must not fall between the halves of one character.
  return text.length > most ? `${text.slice(0, most).replace(/\p{Surrogate}$/u, "")}…` : text;
}
