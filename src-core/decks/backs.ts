// Backs may differ between roles, as long as everyone knows which role lies where.
import { costOf, placesOf, revealOf, trafficOf } from '../machine/actions';
import type { Role } from '../machine/face';
import { Machine } from '../machine/machine';
import { actionsOf, areaOf } from '../machine/reading';
import type { Action, Script } from '../machine/script';
import type { Card } from '../machine/table';
import { memo } from '../memo';

/** How many cards of each pile are turned up as soon as the piles leave their box. */
function shownAfter(script: Script, actions: readonly Action[], shuffle: Action): number {
  const [{ area }] = placesOf(shuffle);
  if (areaOf(script, area).kind !== 'box') return 0;
  const next = actions
    .slice(actions.indexOf(shuffle) + 1)
    .find((action) => placesOf(action)[0].area === area);
  return (next && revealOf(next)?.together.at(0)?.at(0)?.length) ?? 0;
}

/** The roles that are hidden in one place, or shuffled into each other's places. */
export const mingledRoles = memo((script: Script): Role[] => {
  const all = script.roles.map(({ name }) => name);
  // Only one way through a script that branches is followed, so there the answer is the safe one.
  if (script.steps.some(({ only }) => only)) return all;
  const actions = actionsOf(script);
  const mingled = new Set<Role | null>();
  const roles = new Map<Card, Role | null>();
  let inHand: Action;
  new Machine(script, null, {
    came(card) {
      roles.set(card, card.role);
      if (card.role === null)
        for (const { face } of trafficOf(inHand)?.stock ?? []) mingled.add(face.role);
    },
    before(action, table) {
      inHand = action;
      const { shuffled } = costOf(action);
      const piles = shuffled ? table.piles(shuffled) : [];
      for (const depth of piles.at(0)?.keys() ?? []) {
        // A card that has been opened since has its role again, and it may be another.
        const layer = new Set(piles.map((pile) => pile[depth]?.role ?? roles.get(pile[depth])));
        if (layer.size > 1 && depth >= shownAfter(script, actions, action))
          for (const role of layer) mingled.add(role ?? null);
      }
    },
  }).performAll(script.steps);
  return all.filter((role) => mingled.has(role));
});

/** The roles that must have the same back as this one, itself among them. */
export function sharingBacks(script: Script, role: Role): Role[] {
  const mingled = mingledRoles(script);
  return mingled.includes(role) ? mingled : [role];
}
