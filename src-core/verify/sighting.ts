// What an onlooker learns from one action, and from a whole run.
import { claimOf, placesOf, rulesOf, sightsOf, trafficOf, type Action } from '../machine/actions';
import type { Grid } from '../machine/board';
import { isSkipped, outcomesOf } from '../machine/challenge';
import { faceCode, patternKey, type Face } from '../machine/face';
import type { Outcome, Play, Prover, Secrets } from '../machine/play';
import type { Choices, Script, Step } from '../machine/script';
import { faceOf, Table, type Card, type Pile } from '../machine/table';
import type { Random } from '../random';

/** A script, and the entries of its secret that are none. */
export interface Subject {
  script: Script;
  blank: Grid;
}

export interface Sighting {
  failed: boolean;
  choice: number;
  came: Card[];
  /** The opened cards of each pile, unless everyone knew them all. */
  shown?: Face[][];
  /** Where each pile went, when the prover has placed them in view. */
  placed?: number[];
  /** Cards that nobody knew, and that show though no check opened them. */
  strays: Card[];
  outcome?: Outcome;
}

export function laysInPrivate(action: Action): boolean {
  const traffic = trafficOf(action);
  return traffic?.change === 1 && !traffic.faces;
}

/** A layer stays known only if it is the same in every pile. */
export function loseTrack(piles: Pile[], known: Set<number>): void {
  const isPlain = (depth: number): boolean =>
    piles.every(
      (pile) =>
        pile.length === piles[0].length &&
        known.has(pile[depth].serial) &&
        faceCode(faceOf(pile[depth])) === faceCode(faceOf(piles[0][depth])),
    );
  const plain = piles[0]?.map((_, depth) => isPlain(depth));
  for (const pile of piles) {
    for (const [depth, { serial }] of pile.entries()) if (!plain[depth]) known.delete(serial);
  }
}

/** Performs an action. `known` holds the serials of the cards whose faces everyone knows. */
export function sighted(
  action: Action,
  { table, secrets, choice }: { table: Table; secrets: Secrets; choice: number },
  known: Set<number>,
  blank: Grid,
): Sighting {
  const rules = rulesOf(action);
  const places = placesOf(action);
  const before = places.map((at) => table.piles(at));
  if (!rules.inSight(action)) loseTrack(table.piles(places[0]), known);
  const placing = sightsOf(action).find(({ order, expect }) => order === 'lost' && !expect);
  const held = placing && rules.inSight(action) ? table.piles(placing.at) : undefined;

  const sighting: Sighting = { failed: false, choice, came: [], strays: [] };
  const returned = new Set<Card>();
  const watcher: Play['watcher'] = {
    came: (card) => sighting.came.push(card),
    left: (card, unseen) => unseen || returned.add(card),
    result: (outcome) => (sighting.outcome = outcome),
    opened(piles) {
      const { size } = known;
      for (const pile of piles) for (const { serial } of pile) known.add(serial);
      if (known.size > size) sighting.shown = piles.map((cards) => cards.map(faceOf));
    },
  };
  const play = { table, secrets, watcher, choice };
  sighting.failed = rules.perform(action, play).length > 0;
  sighting.choice = play.choice;

  const claim = claimOf(action);
  const areHints = claim?.from === 'hints' && claim.cells.every((cell) => blank[cell]);
  if (areHints || !laysInPrivate(action)) for (const { serial } of sighting.came) known.add(serial);
  const notice = (card: Card): void => {
    if (!(card.up || returned.has(card)) || known.has(card.serial)) return;
    known.add(card.serial);
    sighting.strays.push(card);
  };
  for (const piles of before) for (const pile of piles) pile.forEach(notice);
  sighting.came.forEach(notice);
  if (held) {
    const tops = places
      .flatMap((at) => table.piles(at))
      .slice(held.length)
      .map(([top]) => top);
    sighting.placed = held.map(([top]) => tops.indexOf(top));
  }
  return sighting;
}

/** The actions of a step on one path through a script. */
export function actionsIn(step: Step, at: { choice: number; outcomes: Choices }): Action[] {
  return isSkipped(step, at.outcomes) ? [] : (step.variants?.[at.choice] ?? step).actions;
}

/** Something that showed in a run. */
export interface Glimpse {
  step: number;
  /** Absent where no check opened the cards, so that no simulator has them. */
  action?: Action;
  shown: Face[][];
  /** What tells one pile from another: its faces, or the place where it was put. */
  keys: string[];
}

export function glimpsesIn(sighting: Sighting, action: Action, step: number): Glimpse[] {
  const { shown, placed, strays } = sighting;
  const loose = strays.map((card) => [faceOf(card)]);
  return [
    ...(shown ? [{ step, action, shown, keys: shown.map(patternKey) }] : []),
    ...(placed ? [{ step, action, shown: [], keys: placed.map(String) }] : []),
    ...(loose.length > 0 ? [{ step, shown: loose, keys: loose.map(patternKey) }] : []),
  ];
}

export interface Watched {
  glimpses: Glimpse[];
  /** The index of the last step done. */
  step: number;
  failed: boolean;
  outcome?: Outcome;
  draws: number[];
  /** How many of them had been made by each glimpse. */
  drawn: number[];
  /** The cards handled, for the budget. */
  cost: number;
}

/** One run. `meddle` may change the faces of the cards that an action has just laid. */
export function watchRun(
  { script, blank }: Subject,
  prover: Prover,
  random: Random,
  meddle?: (action: Action, came: Card[]) => void,
): Watched {
  const run: Watched = { glimpses: [], step: 0, failed: false, draws: [], drawn: [], cost: 0 };
  const below = (bound: number): number => run.draws[run.draws.push(random.below(bound)) - 1];
  const secrets = { prover, random: { below } };
  const outcomes: Record<number, number> = {};
  const play = { table: new Table(script.areas), secrets, choice: 0, outcomes };
  const known = new Set<number>();
  for (const [index, step] of script.steps.entries()) {
    for (const action of actionsIn(step, play)) {
      const sighting = sighted(action, play, known, blank);
      meddle?.(action, sighting.came);
      play.choice = sighting.choice;
      run.step = index;
      run.outcome = sighting.outcome ?? run.outcome;
      for (const glimpse of glimpsesIn(sighting, action, index)) {
        run.glimpses.push(glimpse);
        run.drawn.push(run.draws.length);
      }
      for (const { slots } of placesOf(action)) run.cost += slots.length + 4;
      if (sighting.failed) return { ...run, failed: true };
      if (outcomesOf(step).length > 0) outcomes[index] = play.choice;
    }
  }
  return run;
}
