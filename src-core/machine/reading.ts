// Facts read off a script without running it.
import { costliestSteps } from './branches';
import { memo } from '../memo';
import { sum } from '../lists';
import { claimOf, costOf, placesOf, revealOf, rulesOf, trafficOf, unseenOf } from './actions';
import type { Claim, Reveal } from './actions/rules';
import { asChosen } from './challenge';
import { faceCode, type Face, type FaceCount } from './face';
import type { Action, Area, Choices, Script, Step } from './script';
import { unitsOf, type Failure, type Places, type Target } from './shapes';

export function actionsOf(script: Script): Action[] {
  return script.steps.flatMap((step) => step.actions);
}

/** Counts each class of card as it comes and goes. */
export class Bill {
  private readonly classes = new Map<number, FaceCount & { now: number }>();

  use(face: Face, change: number): void {
    let entry = this.classes.get(faceCode(face));
    if (!entry) this.classes.set(faceCode(face), (entry = { face, count: 0, now: 0 }));
    entry.now += change;
    entry.count = Math.max(entry.count, entry.now);
  }

  /** Every class, with the most of it that was in use at once. */
  get lines(): FaceCount[] {
    return [...this.classes.values()].map(({ face, count }) => ({ face, count }));
  }
}

/** Of the cards that the prover takes for an action, how many they are left holding. */
export function sparesOf(action: Action): number {
  if (unseenOf(action) !== 'afresh') return 0;
  const stock = sum(trafficOf(action)?.stock.map(({ count }) => count) ?? []);
  return stock - (costOf(action).laid ?? stock);
}

/** The cards that the prover ends up holding. They are as secret as those that were laid. */
export const reserveOf = memo((script: Script) => sum(actionsOf(script).map(sparesOf)));

/** Whether cards leave the table that nobody can name. */
export const hasDiscards = memo((script: Script) =>
  actionsOf(script).some((action) => {
    const traffic = trafficOf(action);
    return traffic?.change === -1 && traffic.stock.length === 0 && traffic.at.slots.length > 0;
  }),
);

/** Whether the prover's cards are the numbers of cells, laid as such, as in a Sudoku. */
export const hasClaims = memo((script: Script) => actionsOf(script).some(claimOf));

function billOf(steps: readonly Step[]): FaceCount[] {
  const bill = new Bill();
  for (const action of steps.flatMap((step) => step.actions)) {
    const { stock = [], change = 1 } = trafficOf(action) ?? {};
    for (const { face, count } of stock) bill.use(face, change * count);
  }
  return bill.lines;
}

export function cardBill(script: Script): FaceCount[] {
  const { steps } = script;
  if (!steps.some(({ only, actions }) => only && actions.some(trafficOf))) return billOf(steps);
  // Each class is counted on the way that takes most of it.
  return billOf(steps).map(({ face }) => {
    const countIn = (some: Step[]): number =>
      billOf(some).find((line) => faceCode(line.face) === faceCode(face))?.count ?? 0;
    return { face, count: countIn(costliestSteps(script, (step) => countIn([step]))) };
  });
}

export interface Counts {
  cards: number;
  shuffles: number;
  /** Sleeves or envelopes: the most piles in the box at once. */
  sleeves: number;
  pilesOpened: number;
}

export const countsOf = memo((script: Script): Counts => {
  const counts = { shuffles: 0, sleeves: 0, pilesOpened: 0 };
  const boxes = script.areas.filter(({ kind }) => kind === 'box');
  const most = (count: (step: Step) => number): number =>
    sum(costliestSteps(script, count).map(count));
  counts.shuffles = most((step) => shufflesOf(step).length);
  counts.pilesOpened = most(({ actions }) => sum(actions.map((each) => costOf(each).opened ?? 0)));
  for (const step of script.steps) {
    for (const { id } of boxes) {
      counts.sleeves = Math.max(counts.sleeves, slotsHandled(step).get(id) ?? 0);
    }
  }
  return { cards: sum(cardBill(script).map(({ count }) => count)), ...counts };
});

export function areaOf(script: Script, id: string): Area {
  const area = script.areas.find((candidate) => candidate.id === id);
  if (!area) throw new Error(`The script uses the undeclared area ${id}.`);
  return area;
}

export function matOf({ areas }: Script): Area | undefined {
  return areas.find(({ kind }) => kind === 'mat');
}

/** The slots that a step handles, by area, in the order it comes to them. */
export function touchedBy(step: Pick<Step, 'actions'>): Map<string, Set<number>> {
  const touched = new Map<string, Set<number>>();
  for (const action of step.actions) {
    for (const { area, slots } of placesOf(action)) {
      let known = touched.get(area);
      if (!known) touched.set(area, (known = new Set()));
      for (const slot of slots) known.add(slot);
    }
  }
  return touched;
}

// A long script repeats the same few steps, and every estimate asks about each of them.
const slotsIn = memo(
  (actions: Action[]) => new Map([...touchedBy({ actions })].map(([id, { size }]) => [id, size])),
);

/** How many slots of each area a step handles. */
export function slotsHandled({ actions }: Pick<Step, 'actions'>): Map<string, number> {
  return slotsIn(actions);
}

export function pilesHandled(step: Pick<Step, 'actions'>): number {
  return Math.max(0, ...slotsHandled(step).values());
}

/** The units that can fail in a step. None means that the step is no check. */
export function unitsChecked(step: Step, choices: Choices = {}): Failure[] {
  return unitsOf(revealsOf(asChosen(step, choices)).flatMap(({ units }) => units));
}

/** Every unit at which a run can be rejected, however its challenges fall. */
export function unitsThatCanFail({ steps }: Script): Failure[] {
  const work = steps.flatMap<Pick<Step, 'actions'>>((step) => step.variants ?? step);
  return unitsOf(work.flatMap(revealsOf).flatMap(({ units }) => units));
}

export function revealsOf({ actions }: Pick<Step, 'actions'>): Reveal[] {
  return actions.flatMap((action) => revealOf(action) ?? []);
}

/** The slots that a step sorts piles onto. */
export function targetsOf(step: Step): Target[] {
  return revealsOf(step).flatMap(({ targets }) => targets ?? []);
}

export function claimsOf({ actions }: Step): Claim[] {
  return actions.flatMap((action) => claimOf(action) ?? []);
}

export function dealsPacket(step: Step): boolean {
  return claimsOf(step).some(({ from }) => from === 'packet');
}

export function placesPiles(step: Step): boolean {
  return claimsOf(step).some(({ from }) => from === 'piles');
}

/** The piles of each shuffle in a step. */
export function shufflesOf({ actions }: Pick<Step, 'actions'>): Places[] {
  return actions.flatMap((action) => costOf(action).shuffled ?? []);
}

/** Whether a step turns a ring, whose order must be kept. */
export function cutsRing({ actions }: Pick<Step, 'actions'>): boolean {
  return actions.some((action) => costOf(action).ring);
}

export function proves({ checks }: Script, check: string): boolean {
  return checks.find(({ name }) => name === check)?.proves ?? true;
}

export function hasBlocks({ checks }: Script): boolean {
  return checks.some(({ distinct }) => distinct === 'block');
}

export function hasBox({ areas }: Script): boolean {
  return areas.some(({ kind }) => kind === 'box');
}

export function hasWork(step: Step): boolean {
  return step.actions.some((action) => placesOf(action).some(({ slots }) => slots.length > 0));
}

/** The cards that a step brings to the table, which may be several for each pile. */
export function cardsLaid({ actions }: Pick<Step, 'actions'>): number {
  return sum(actions.map((action) => costOf(action).laid ?? 0));
}

/** How often a step takes cards off a pile, which may be several times for each. */
export function timesCarried({ actions }: Pick<Step, 'actions'>): number {
  return sum(actions.map((action) => rulesOf(action).carries?.(action).from.slots.length ?? 0));
}
