// An onlooker who never takes their eyes off the cards. A scramble is all that makes them lose
// track, so they learn nothing from a sound script with a safe mapping. They learn a great deal
// where a scramble is skipped, or where cards that should be alike look different.
import { oneTo } from '../lists';
import { claimOf, costOf, placesOf, revealOf, rulesOf } from '../machine/actions';
import { cellsByUnit, type Board } from '../machine/board';
import { faceKey } from '../machine/face';
import { Machine, type StepWatcher } from '../machine/machine';
import type { Secrets } from '../machine/play';
import { areaOf, proves } from '../machine/reading';
import type { Action, Script } from '../machine/script';
import { faceOf, type Card, type Pile, type Table } from '../machine/table';
import type { Mapping } from './look';
import { lookOf } from './mapping';
import { lookKey } from './real-decks';

/** What was known of a card as it went into a scramble. */
interface Note {
  face?: string;
  set?: number;
  /** The cells whose value it may be. */
  cells?: readonly number[];
}

/** A pile that came out of a scramble, and the piles that went in and still match it. */
interface Drawn {
  pile: Pile;
  suspects: Note[][];
}

/** The number lies in one of these `cells`, and in none of the `others`. */
interface Clue {
  number: number;
  cells: readonly number[];
  others: readonly number[];
  /** It was opened on top of this card, and only the labels on `cells` look like it. */
  label?: Card;
}

type Match = Required<Clue>;

class Onlooker implements StepWatcher {
  /** What the looks of the cards gave away, opening by opening. */
  readonly matches: Match[][] = [];
  /** The cards that have shown their faces since they were last mixed. */
  private readonly seen = new Set<Card>();
  /** Cards that were laid in view, such as row cards: which of them goes with which cell is public. */
  private readonly labels = new Set<Card>();
  private readonly matLabels: Card[] = [];
  private readonly homes = new Map<Card, number>();
  private readonly drawn = new Map<Card, Drawn>();
  private readonly settled: Clue[] = [];
  private onMat = new Set<Card>();
  /** Cards that reach the mat now go to their own cells, and everyone knows it. */
  private addressed = true;

  constructor(
    private readonly script: Script,
    private readonly board: Board,
    private readonly mapping?: Mapping,
  ) {}

  came(card: Card, area: string): void {
    if (!card.up || card.role === 'value') return;
    this.labels.add(card);
    if (areaOf(this.script, area).kind === 'mat') this.matLabels.push(card);
  }

  opened(piles: Card[][]): void {
    this.matches.push(
      piles.flatMap(([top, ...under]) => under.flatMap((label) => this.match(top, label))),
    );
  }

  before(action: Action, table: Table): void {
    const rules = rulesOf(action);
    const piles = table.piles(placesOf(action)[0]);
    const { shuffled } = costOf(action);
    const suspects = shuffled && piles.map((pile) => this.notes(pile));
    if (!rules.inSight(action)) this.forget(piles);
    if (suspects) {
      for (const pile of piles) {
        const drawn = { pile: [...pile], suspects };
        for (const card of pile) this.drawn.set(card, drawn);
      }
    }
    const targets = revealOf(action)?.targets;
    if (shuffled) this.addressed = false;
    else if (claimOf(action)?.from === 'piles') this.addressed = true;
    else if (targets) this.addressed = targets.every(({ check }) => !proves(this.script, check));
  }

  after(_: Action, table: Table): void {
    const cards = table.cards();
    const mat = this.script.areas.flatMap(({ id, kind }) => (kind === 'mat' ? table.area(id) : []));
    for (const card of cards.filter((one) => one.up && !this.seen.has(one))) {
      this.seen.add(card);
      const drawn = this.drawn.get(card);
      if (!drawn || !card.face) continue;
      const [depth, key, { set }] = [drawn.pile.indexOf(card), faceKey(card.face), card.face];
      drawn.suspects = drawn.suspects.filter(
        (notes) => (notes[depth].face ?? key) === key && (notes[depth].set ?? set) === set,
      );
    }
    mat.forEach((pile, cell) => {
      for (const card of pile) {
        if (this.onMat.has(card) || (this.drawn.has(card) && !this.addressed)) continue;
        this.homes.set(card, cell);
        this.drawn.delete(card);
      }
    });
    this.onMat = new Set(mat.flat());
  }

  clues(): Clue[] {
    const followed = [...this.seen].flatMap((card) => this.clue(card));
    return [...this.settled, ...followed, ...this.matches.flat()];
  }

  private match(top: Card, label: Card): Match[] {
    const { mapping, board } = this;
    if (!mapping) return [];
    const face = faceOf(label);
    const look = (card: Card): string => lookKey(lookOf(mapping, face, card));
    const laid = this.matLabels.filter((card) => faceKey(faceOf(card)) === faceKey(face));
    const [cells, others] = [true, false].map((alike) =>
      laid.filter((card) => (look(card) === look(label)) === alike).map(({ origin }) => origin),
    );
    const telling = [cells, others].every((part) => part.some((cell) => !board.givens[cell]));
    return telling ? [{ number: faceOf(top).number, cells, others, label }] : [];
  }

  /** A number that lies within part of a unit is nowhere else in that unit. */
  private clue(card: Card): Clue[] {
    const { board, script } = this;
    const suspected = card.role === 'value' && this.seen.has(card) && this.cellsOf(card);
    // A clue as wide as a unit says only what the rules already say.
    if (!suspected || suspected.length >= board.size) return [];
    const { number } = faceOf(card);
    if (suspected.some((cell) => board.givens[cell] === number)) return [];
    const cells = suspected.filter((cell) => !board.givens[cell]);
    const units = script.checks
      .flatMap(({ distinct }) => (distinct ? cellsByUnit(board, distinct) : []))
      .filter((unit) => cells.length > 0 && cells.every((cell) => unit.includes(cell)));
    const others = units.flat().filter((cell) => !cells.includes(cell));
    return cells.length === 1 || units.length > 0 ? [{ number, cells, others }] : [];
  }

  private cellsOf(card: Card): readonly number[] | undefined {
    const drawn = this.drawn.get(card);
    if (!drawn) return this.homeOf(card);
    const lists = drawn.suspects.map((notes) => notes[drawn.pile.indexOf(card)].cells);
    return lists.every((cells) => cells !== undefined) ? [...new Set(lists.flat())] : undefined;
  }

  private homeOf(card: Card): number[] | undefined {
    const home = this.homes.get(card);
    return home === undefined ? undefined : [home];
  }

  /** Which cards lie together is public unless the pile was gathered from several scrambled ones. */
  private notes(pile: Pile): Note[] {
    const sources = new Set(pile.flatMap((card) => this.drawn.get(card) ?? []));
    return pile.map((card) => {
      const face = card.face && this.labels.has(card) ? faceKey(card.face) : undefined;
      if (sources.size <= 1) return { face, set: card.face?.set, cells: this.homeOf(card) };
      return card.role === 'value' ? { cells: this.cellsOf(card) } : { cells: [] };
    });
  }

  private forget(piles: Pile[]): void {
    this.settled.push(...piles.flat().flatMap((card) => this.clue(card)));
    for (const card of piles.flat()) this.seen.delete(card);
  }
}

/** Strikes out candidates until nothing more follows. */
function narrowed(board: Board, clues: readonly Clue[]): number[][] {
  const candidates = board.givens.map((given) => new Set(given ? [given] : oneTo(board.size)));
  for (let changed = true; changed;) {
    changed = false;
    const strike = (cell: number, number: number): void => {
      if (candidates[cell].delete(number)) changed = true;
    };
    for (const { number, cells, others, label } of clues) {
      for (const cell of others) strike(cell, number);
      // A followed card's short list stays as it is, to show what a scramble still hides.
      if (!label && cells.length > 1) continue;
      const open = cells.filter((cell) => candidates[cell].has(number));
      // The card lay on one cell, so a cell that is known to be that one rules out the rest.
      const home = open.length === 1 ? open[0] : open.find((cell) => candidates[cell].size === 1);
      if (home === undefined) continue;
      for (const cell of open) if (cell !== home) strike(cell, number);
      for (const other of candidates[home]) if (other !== number) strike(home, other);
    }
  }
  return candidates.map((numbers) => [...numbers]);
}

/**
 * The numbers that each cell may still hold once the script is played, and the matches at its last
 * opening. With no mapping, cards of one face all look alike.
 */
export function lookOn(
  script: Script,
  board: Board,
  secrets: Secrets,
  mapping?: Mapping,
): { candidates: number[][]; matches: Match[] } {
  const onlooker = new Onlooker(script, board, mapping);
  new Machine(script, secrets, onlooker).performAll(script.steps);
  return { candidates: narrowed(board, onlooker.clues()), matches: onlooker.matches.at(-1) ?? [] };
}
