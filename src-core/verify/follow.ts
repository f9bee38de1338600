// Follows a script through every way that it can go. The actions themselves move the cards.
import { groupsOf } from '../lists';
import { costOf, placesOf, rulesOf, sightsOf, type Action } from '../machine/actions';
import { outcomesOf } from '../machine/challenge';
import { patternKey } from '../machine/face';
import { Table, type Card, type Pile } from '../machine/table';
import type { Random } from '../random';
import {
  carried,
  chancesOf,
  merged,
  tidied,
  type Belief,
  type Deal,
  type Holder,
  type Mix,
  type Trail,
} from './belief';
import { ALWAYS, NEVER, over, shared } from './chance';
import { leftOf, lookAlike, mixUnder, scrambled, settled, type Manner } from './mixes';
import {
  actionsIn,
  glimpsesIn,
  laysInPrivate,
  sighted,
  type Glimpse,
  type Sighting,
  type Subject,
} from './sighting';
import { atMost, everyDraw } from './ways';

/** What a dishonest prover adds to the ways that a script can go. */
export interface Freedom<Who extends Holder> {
  /** The deals that this one may turn out to be, once the action has looked at its cards. */
  before(deal: Deal<Who>, action: Action, table: Table): Iterable<Deal<Who>>;
  /** The deal once these cards have been laid in private. */
  laid(deal: Deal<Who>, action: Action, came: Card[]): Deal<Who>;
}

export interface Following<Who extends Holder> extends Subject, Manner {
  /** Every order of every scramble is written out. */
  eager?: boolean;
  /** With it, runs that fail are dropped. */
  cheat?: Freedom<Who>;
  /** Is told of all that shows, where runs are kept apart. */
  saw?(trail: Trail): void;
}

const NO_CHANCE: Random = { below: () => 0 };
const serials = (table: Table): number[] => table.cards().map(({ serial }) => serial);

interface Branch<Who extends Holder> {
  belief: Belief<Who>;
  sighting: Sighting;
  cards: number[];
}

/** Performs an action whose cards are settled, or are all of one `mix`. */
function branchesOf<Who extends Holder>(
  belief: Belief<Who>,
  action: Action,
  how: Following<Who>,
  mix?: Mix,
): Branch<Who>[] {
  const { cheat, apart, budget } = how;
  const [sight] = sightsOf(action);
  const free = cheat && laysInPrivate(action);
  const dependsOnDeal = !free && (sight || laysInPrivate(action));
  const followed = rulesOf(action).inSight(action) && !mix;
  const branches = new Map<string, Branch<Who>>();
  let ways = 0;

  const perform = (deals: Deal<Who>[]): void => {
    const [{ faces, who }] = deals;
    const run = (random: Random): [Table, Set<number>, Sighting, Pile[]] => {
      budget.spend(belief.table.laid + belief.table.slots);
      const [table, known] = [belief.table.copy(), new Set(belief.known)];
      for (const card of table.cards()) card.face = faces[card.serial];
      const piles = mix ? table.piles(sight.at) : [];
      const secrets = { prover: who, random: mix || free ? NO_CHANCE : random };
      const play = { table, secrets, choice: belief.choice };
      return [table, known, sighted(action, play, known, how.blank), piles];
    };
    for (const [[table, known, sighting, piles], odds] of everyDraw(run)) {
      const { failed, choice, came, shown = [], outcome } = sighting;
      if (failed && cheat) continue;
      const cards = serials(table);
      const seen = mix ? shown.map(patternKey).sort() : shown.map(patternKey);
      const key = JSON.stringify([failed, choice, table.shape(), apart && seen, followed && cards]);
      let branch = branches.get(key);
      if (!branch) {
        const mixes = belief.mixes.flatMap((each) =>
          each === mix ? leftOf(mix, sight, piles) : each,
        );
        const next = { ...belief, table, known, mixes, choice, failed, deals: [] };
        branches.set(key, (branch = { belief: next, sighting, cards }));
      }
      atMost((ways += deals.length));
      const stays = cards.every((serial, at) => serial === branch.cards[at]);
      for (const deal of deals) {
        const all =
          came.length > 0 ? deal.faces.concat(came.flatMap(({ face }) => face ?? [])) : deal.faces;
        const next = {
          who: deal.who,
          faces: stays ? all : carried(all, cards, branch.cards),
          chance: shared(deal.chance, odds),
          outcome: outcome ?? deal.outcome,
        };
        branch.belief.deals.push(free ? cheat.laid(next, action, came) : next);
      }
    }
  };

  if (!dependsOnDeal) perform(belief.deals);
  else {
    for (const deal of belief.deals) {
      for (const each of cheat?.before(deal, action, belief.table) ?? [deal]) perform([each]);
    }
  }
  return [...branches.values()];
}

/** Adds a glimpse to the trail of a belief, which is one of the ways that `from` could go. */
function noted<Who extends Holder>(
  belief: Belief<Who>,
  from: Belief<Who>,
  glimpse: Glimpse & Pick<Trail, 'anyOrder'>,
  how: Following<Who>,
): Belief<Who> {
  const now = chancesOf(belief.deals);
  const chances = new Map(
    [...chancesOf(from.deals)].map(([id, was]) => [id, over(now.get(id) ?? NEVER, was)]),
  );
  const trail = { ...glimpse, chances, before: belief.trail };
  how.saw?.(trail);
  return { ...belief, trail };
}

/** Parts a belief by the faces of cards that show though no check opened them. */
function withStrays<Who extends Holder>(
  belief: Belief<Who>,
  strays: Card[],
  how: Following<Who>,
): Belief<Who>[] {
  if (strays.length === 0 || !how.apart) return [belief];
  const shownIn = ({ faces }: Deal): Glimpse['shown'] =>
    strays.map(({ serial }) => [faces[serial]]);
  return settled(belief, strays, how).flatMap((from) =>
    groupsOf(from.deals, (deal) => patternKey(shownIn(deal).flat())).map((deals) => {
      const shown = shownIn(deals[0]);
      const glimpse = { step: from.step, shown, keys: shown.map(patternKey), anyOrder: false };
      return noted({ ...from, deals }, from, glimpse, how);
    }),
  );
}

function withoutSpentMixes<Who extends Holder>(belief: Belief<Who>): Belief<Who> {
  if (belief.mixes.length === 0) return belief;
  const lying = new Set(serials(belief.table));
  const mixes = belief.mixes.filter(({ members }) => members.flat().some((s) => lying.has(s)));
  return { ...belief, mixes };
}

function afterLooking<Who extends Holder>(
  belief: Belief<Who>,
  action: Action,
  how: Following<Who>,
): Belief<Who>[] {
  const rules = rulesOf(action);
  const { table } = belief;
  const sights = how.cheat && laysInPrivate(action) ? [] : sightsOf(action);
  const mix = sights.length === 1 ? mixUnder(belief, sights[0]) : undefined;
  const looked = sights.flatMap(({ at, depth }) =>
    table.piles(at).flatMap((pile) => pile.slice(0, depth)),
  );
  // A mix could not say where its cards have gone unseen.
  const needed = rules.inSight(action) ? looked : table.piles(placesOf(action)[0]).flat();
  return (mix ? [belief] : settled(belief, needed, how)).flatMap((from) =>
    branchesOf(from, action, how, mix).flatMap(({ belief: next, sighting }) => {
      const [glimpse] = how.apart ? glimpsesIn({ ...sighting, strays: [] }, action, from.step) : [];
      const seen = glimpse ? noted(next, from, { ...glimpse, anyOrder: Boolean(mix) }, how) : next;
      const after = withStrays(seen, sighting.strays, how).map(withoutSpentMixes);
      return sights.length > 0 || !rules.inSight(action) ? after.map(tidied) : after;
    }),
  );
}

function afterAction<Who extends Holder>(
  belief: Belief<Who>,
  action: Action,
  how: Following<Who>,
): Belief<Who>[] {
  if (belief.failed) return [belief];
  const { shuffled, ring } = costOf(action);
  // Placing piles unseen by their faces leaves no trace of their order, as if they had been scrambled.
  const unseen = rulesOf(action).inSight(action)
    ? undefined
    : sightsOf(action).find(({ order }) => order);
  const at = shuffled && !ring ? shuffled : unseen?.at;
  if (!at || how.eager || !lookAlike(belief.table.piles(at)))
    return afterLooking(belief, action, how);
  const mixed = scrambled(belief, at, how);
  return unseen ? mixed.flatMap((each) => afterLooking(each, action, how)) : mixed;
}

export function firstBelief<Who extends Holder>({ script }: Subject, holders: Who[]): Belief<Who> {
  const deals = holders.map((who) => ({ who, faces: [], chance: ALWAYS }));
  const table = new Table(script.areas);
  return {
    table,
    known: new Set(),
    mixes: [],
    deals,
    choice: 0,
    outcomes: {},
    step: 0,
    failed: false,
  };
}

export function afterStep<Who extends Holder>(
  belief: Belief<Who>,
  index: number,
  how: Following<Who>,
): Belief<Who>[] {
  const step = how.script.steps[index];
  const actions = belief.failed ? [] : actionsIn(step, belief);
  if (actions.length === 0) return [belief];
  let beliefs = [{ ...belief, step: index }];
  for (const action of actions) {
    beliefs = beliefs.flatMap((each) => afterAction(each, action, how));
    if (!how.eager) beliefs = merged(beliefs, how.apart);
    atMost(beliefs.reduce((all, { deals }) => all + deals.length, 0));
  }
  if (outcomesOf(step).length === 0) return beliefs;
  return beliefs.map((each) => ({ ...each, outcomes: { ...each.outcomes, [index]: each.choice } }));
}

/** Every way that the script can end. It throws `TooLarge` where there are too many to follow. */
export function follow<Who extends Holder>(holders: Who[], how: Following<Who>): Belief<Who>[] {
  let beliefs = [firstBelief(how, holders)];
  for (const index of how.script.steps.keys()) {
    const next = beliefs.flatMap((belief) => afterStep(belief, index, how));
    atMost(next.reduce((all, { deals }) => all + deals.length, 0));
    beliefs = merged(next, how.apart);
  }
  return beliefs;
}
