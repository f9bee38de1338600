// All that a script from a file is held to beyond its schema, so that nothing can trip over it later.
import { sum } from '../lists';
import { placesOf, rulesOf } from '../machine/actions';
import { rowsOf, type Board } from '../machine/board';
import { challengeOf, outcomesOf } from '../machine/challenge';
import { unexplained } from '../machine/check-script';
import { isSharedOut } from '../machine/lots';
import { cardBill, hasWork } from '../machine/reading';
import type { Action, Script, Step } from '../machine/script';
import { dryRun } from './dry-run';
import { FaultAt, quoted, SCRIPT_LIMITS, type Path } from './faults';

/** Each area's number of slots. */
function vetAreas({ size, areas }: Script, board: Board): Map<string, number> {
  const shape = { columns: board.size, rows: rowsOf(board) };
  if (size !== board.size) throw new FaultAt(['size'], 'shape', shape);
  const slots = new Map<string, number>();
  let total = 0;
  areas.forEach(({ id, kind, rows, columns, filled = [] }, at) => {
    const path = ['areas', at];
    const { slots: most, side } = SCRIPT_LIMITS;
    const drawn = kind !== 'box' && kind !== 'heap';
    if (slots.has(id)) throw new FaultAt(path, 'twice', { name: id });
    if ((total += rows * columns) > most || Math.max(rows, drawn ? columns : 0) > side) {
      throw new FaultAt(path, 'manySlots', { most, side });
    }
    if (kind === 'mat' && (rows !== shape.rows || columns !== shape.columns)) {
      throw new FaultAt(path, 'shape', shape);
    }
    const slot = filled.find((each) => each >= rows * columns);
    if (slot !== undefined) throw new FaultAt(path, 'slot', { area: id, slot });
    slots.set(id, rows * columns);
  });
  return slots;
}

function vetAction(action: Action, path: Path, slots: Map<string, number>, count: number): void {
  const rules = rulesOf(action);
  for (const { area, slots: used } of placesOf(action)) {
    if (!slots.has(area)) throw new FaultAt(path, 'undeclared', { name: area });
    const slot = used.find((each) => each >= (slots.get(area) ?? 0));
    if (slot !== undefined) throw new FaultAt(path, 'slot', { area, slot });
  }
  const { lengths = {}, entries = [] } = rules.needs(action);
  for (const [name, [found, wanted]] of Object.entries(lengths)) {
    if (found !== wanted) throw new FaultAt([...path, name], 'length', { name, found, wanted });
  }
  const entry = entries.find((each) => each >= count);
  if (entry !== undefined) throw new FaultAt(path, 'entry', { entry, count });
}

function forksIn({ actions }: Pick<Step, 'actions'>): number {
  return actions.filter((action) => rulesOf(action).options ?? rulesOf(action).outcomes).length;
}

function vetForks(steps: Step[]): void {
  let latest: Step | undefined;
  steps.forEach((step, at) => {
    const { variants, only = [] } = step;
    const path = ['steps', at];
    if (forksIn(step) > 1 || variants?.some(forksIn)) throw new FaultAt(path, 'forks');
    if (forksIn(step) > 0 && !hasWork(step)) throw new FaultAt(path, 'noPiles');
    if (variants) {
      const options = latest && !latest.only ? challengeOf(latest).length : 0;
      const [own, first] = [step, variants[0]].map((work) => JSON.stringify(work?.actions));
      if (variants.length !== options || own !== first) throw new FaultAt(path, 'variants');
    }
    for (const { step: earlier, outcomes } of only) {
      const count = earlier < at ? outcomesOf(steps[earlier]).length : 0;
      if (count === 0 || outcomes.some((outcome) => outcome >= count)) {
        throw new FaultAt([...path, 'only'], 'only');
      }
    }
    if (forksIn(step) > 0) latest = step;
  });
}

/** `entries` is the length of the board's secret. Its variants must be linked to their challenges. */
export function vet(script: Script, board: Board, entries: number): void {
  const { steps } = script;
  if (steps.length > SCRIPT_LIMITS.steps) {
    throw new FaultAt(['steps'], 'manySteps', { most: SCRIPT_LIMITS.steps });
  }
  const slots = vetAreas(script, board);
  steps.forEach((step, at) => {
    [step, ...(step.variants ?? [])].forEach((work, variant) => {
      const path = ['steps', at, ...(variant > 0 ? ['variants', variant - 1] : [])];
      if (!isSharedOut(work)) throw new FaultAt([...path, 'lots'], 'lots');
      work.actions.forEach((action, which) =>
        vetAction(action, [...path, 'actions', which], slots, entries),
      );
    });
  });
  for (const [path, name] of unexplained(script)) {
    throw new FaultAt(path, 'undeclared', { name: quoted(name) });
  }
  vetForks(steps);
  const [cards, most] = [sum(cardBill(script).map(({ count }) => count)), SCRIPT_LIMITS.cards];
  if (cards > most) throw new FaultAt(['steps'], 'manyCards', { most });
  dryRun(script);
  if (cards === 0) throw new FaultAt(['steps'], 'noCards');
}
