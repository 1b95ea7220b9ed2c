// Random decks that a roll picks, and tests whose numbers are pools. A deck's value is its place among the decks.
import { andThen, changed, drawOne, inTurn, just, withDeck } from "./plain_play.mjs";
import { withGames } from "./random_games.mjs";
import { acting, made, named, Pools, poolOf } from "./random_pools.mjs";

export class PickedDecks extends withGames(Pools) {
  /** One of the named decks in reach, by `if`, `as` or an argument. */
  picked(scope, size = 1) {
    const name = () => named(this.nameOf(scope, "deck"));
    const option = () => (size > 0 && this.oneIn(4) ? this.defined(scope, this.picked(scope, 0)) : name());
    const [test, yes, no] = [this.comparison(scope, -1), option(), option()];
    const text = this.any(
      () => `if ${test.text} then ${yes.text} else ${no.text}`,
      () => `${test.text} as {0: ${no.text}, else: ${yes.text}}`,
    );
    return acting(text, [test], (value, names) => (value ? yes : no).play(names));
  }

  ofType(type, scope, size) {
    const decks = scope.filter((name) => name.type === "deck").length;
    if (type !== "deck" || decks < 2) return super.ofType(type, scope, size);
    return this.oneIn(4) ? named(this.nameOf(scope, "deck")) : this.picked(scope);
  }

  start(scope) {
    if (this.isStill || !this.nameOf(scope, "deck") || !this.oneIn(4)) return super.start(scope);
    const deck = this.picked(scope);
    const draw = (place) => changed(inTurn([drawOne(place)]), poolOf);
    return { ...acting(`draw(1, ${deck.text})`, [deck], draw), fixed: true };
  }

  /** Two rounds, in which two names of the state stand for decks from outside, for new ones, or for each other's. */
  piles(outer) {
    const piles = ["pile", "spare"].map((text) => ({ text, type: "deck" }));
    const scope = [...piles, ...outer];
    const starts = piles.map((_, at) =>
      this.oneIn(2) ? this.newDeck() : this.given(scope.slice(at ? 0 : 2), "spare"),
    );
    const changes = piles.map(() => this.given(scope));
    const assign = (parts, names, next, at = 0) =>
      at === parts.length
        ? next(names)
        : this.laidOut(parts[at], names, (place) => assign(parts, { ...names, [piles[at].text]: place }, next, at + 1));
    const card = (names) => drawOne(names.pile);
    const left = (names) => (decks) =>
      just(scope.reduce((code, { text }) => code * 9 + decks[names[text]].length, 0))(decks);
    const round = (names, total, rounds) =>
      rounds === 2
        ? changed(left(names), (code) => code * 100 + total)
        : andThen(card(names), (first) => assign(changes, names, (own) => round(own, total + first, rounds + 1)));
    const spelt = (parts) => parts.map((part, at) => `${piles[at].text} = ${part.text}`).join(", ");
    const code = scope.reduce((text, name) => `(${text} * 9 + count(${name.text}))`, "0");
    return {
      text: `(from ${spelt(starts)}, t = 0 repeat t += draw(1, pile), ${spelt(changes)} until rounds = 2 give ${code} * 100 + t)`,
      play: (names) => assign(starts, names, (own) => round(own, 0, 0)),
    };
  }

  /** What a name is given: a deck in reach other than `not`, a pick among those, or one of those or else a new deck. */
  given(all, not) {
    const scope = all.filter(({ text }) => text !== not);
    const [test, old, fresh] = [this.comparison(scope, -1), named(this.nameOf(scope, "deck")), this.newDeck()];
    const either = { text: `if ${test.text} then ${old.text} else ${fresh.text}`, test, old, fresh };
    return this.pick([old, either, this.picked(scope, 0)]);
  }

  laidOut(part, names, next) {
    if (part.cards) return withDeck(part.cards, next);
    if (!part.fresh) return andThen(part.play(names), next);
    return andThen(part.test.play(names), (isOld) => this.laidOut(isOld ? part.old : part.fresh, names, next));
  }
}

export class PoolTests extends withGames(Pools) {
  test(scope, size) {
    if (this.oneIn(4)) return super.test(scope, size);
    const [pool, not, also] = [this.pool(scope, Math.max(size, 0)), this.oneIn(2), this.oneIn(3) ? 3 : undefined];
    const text = `is ${not ? "not " : ""}${also ? `{${pool.text}, ${also}}` : `{${pool.text}}`}`;
    const passes = (dice, face) => (face === also || dice.some((each) => each.face === face)) !== not;
    return { ...made(text, [pool], (dice) => dice), rank: (dice, face) => (passes(dice, face) ? 0 : -1) };
  }
}
