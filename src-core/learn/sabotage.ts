// Ways to break a protocol. Each is a change to its script, which the same machine then runs.
import { costOf, placesOf, revealOf, rulesOf } from '../machine/actions';
import { lotsOf, sideBySide } from '../machine/lots';
import { areaOf, shufflesOf } from '../machine/reading';
import type { Action, Places, Script, Step } from '../machine/script';
import { message } from '../messages/message';

const mixes = (step: Step): boolean => shufflesOf(step).length > 0;

/** The indexes of the steps that mix cards. */
export function scrambleSteps({ steps }: Script): number[] {
  return steps.flatMap((step, index) => (mixes(step) ? [index] : []));
}

export function isSkipped(step: Step): boolean {
  return step.task === 'scramble' && !mixes(step);
}

function rewriteStep(step: Step, change: (action: Action) => Action | Action[]): Step {
  const changed = <Part extends Pick<Step, 'actions' | 'lots'>>(part: Part): Part => {
    const lots = lotsOf(part)?.map((lot) => ({ ...lot, actions: lot.actions.flatMap(change) }));
    return { ...part, ...(lots ? sideBySide(lots) : { actions: part.actions.flatMap(change) }) };
  };
  return { ...changed(step), ...(step.variants && { variants: step.variants.map(changed) }) };
}

function rewrite(script: Script, change: (action: Action) => Action | Action[]): Script {
  return { ...script, steps: script.steps.map((step) => rewriteStep(step, change)) };
}

/** One scramble, counted from 0, keeps its step but mixes nothing. */
export function skipScramble(script: Script, which: number): Script {
  const skipped = scrambleSteps(script)[which];
  const unmixed = (action: Action): Action[] => (costOf(action).shuffled ? [] : [action]);
  const steps = script.steps.map((step, index) =>
    index === skipped ? rewriteStep(step, unmixed) : step,
  );
  return { ...script, steps };
}

/** Our stacks read (value, column), like a row's pair. The paper has (column, value). */
export const PAIR_ORDERS = ['stacked', 'paper'] as const;
export type PairOrder = (typeof PAIR_ORDERS)[number];

/** The last opening compares bare numbers, as if the overlined cards looked like the rest. */
export function dropOverline(script: Script, order: PairOrder): Script {
  const actions = script.steps.flatMap((step) => step.actions);
  const last = actions.findLast((action) => revealOf(action)?.targets);
  const split = actions.findLast(
    (action) => rulesOf(action).carries?.(action).depths?.length === 2,
  );
  const asInPaper = order === 'paper';
  return rewrite(script, (action) => {
    const [from] = placesOf(action);
    if (action === last) {
      const targets = (revealOf(action)?.targets ?? []).map((target) =>
        asInPaper && target.faces[0].role === 'overlined'
          ? { ...target, faces: target.faces.toReversed() }
          : target,
      );
      return { do: 'sort', from, targets, bare: true };
    }
    const carried = action === split && asInPaper && rulesOf(action).carries?.(action);
    return carried ? { ...carried, do: 'move', depths: carried.depths?.toReversed() } : action;
  });
}

const ASIDE = 'aside';

/** Nobody checks one kind of unit. Its piles wait unopened on bare table, off the check grid. */
export function loseCheck(script: Script, check: string): Script {
  let unused: string | undefined;
  const aside = (places: Places): Places =>
    places.area === unused ? { ...places, area: ASIDE } : places;
  const areas = new Map(script.areas.map((area) => [area.id, area]));

  const change = (action: Action): Action | Action[] => {
    const { units = [], loose, targets } = revealOf(action) ?? {};
    if (loose && units[0].check === check) return [];
    if (!targets) {
      return {
        ...action,
        ...('from' in action && { from: aside(action.from) }),
        ...('at' in action && { at: aside(action.at) }),
      };
    }
    const [from] = placesOf(action);
    const kept = targets.filter((target) => target.check !== check);
    unused = kept.length > 0 ? undefined : targets[0].area;
    if (unused === undefined) return { do: 'sort', from, targets: kept };
    const { rows, columns } = areaOf(script, unused);
    areas.set(ASIDE, { id: ASIDE, label: message('learn.lost.area'), kind: 'grid', rows, columns });
    return { do: 'move', from, to: { area: ASIDE, slots: targets.map(({ slot }) => slot) } };
  };
  return { ...rewrite(script, change), areas: [...areas.values()] };
}
