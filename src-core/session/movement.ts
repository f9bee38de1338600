// Follows one pile through a step's actions. It reads the live table, which holds no secret.
import { wayTo } from '../machine/branches';
import { ticketRoles } from '../decks/card-names';
import { range } from '../lists';
import { claimOf, costOf, placesOf, revealOf, rulesOf, type Action } from '../machine/actions';
import { faceKey } from '../machine/face';
import { liveTable } from '../machine/live';
import { areaOf, cutsRing, hasClaims, shufflesOf, targetsOf, touchedBy } from '../machine/reading';
import type { Places, Script, Step } from '../machine/script';
import type { Pile } from '../machine/table';
import type { CardView } from '../machine/view';
import { memo } from '../memo';
import type { Message, NamesOf } from '../messages/message';
import { BOX } from '../moves/areas';
import type { Plan } from './plan';

/** A ticket is folded where a card would be face down. */
export type HeldCard = CardView & { ticket?: boolean };

/** One thing done to a pile, which is given top card first. */
export interface Gesture {
  does: NamesOf<'hands.'>;
  pile: HeldCard[];
  /** The depths of the cards that it is done to. */
  cards: number[];
  /** The name of the area that they go to. */
  to?: Message;
}

/** Two or three gestures, in order. */
export type Movement = Gesture[];

const MOST_GESTURES = 3;

/** A step, and where it comes in its script. */
interface Reading {
  script: Script;
  step: Step;
  at: number;
}

function gesture(does: Gesture['does'], pile: CardView[], cards: number[] = []): Gesture {
  return { does, pile, cards };
}

const down = ({ role }: CardView): CardView => ({ up: false, role, face: null });
const seen = (pile: Pile): CardView[] =>
  pile.map((card) => (card.up ? { up: true, role: card.role, face: card.face } : down(card)));
const openIn = (pile: CardView[]): number[] => range(pile.length).filter((at) => pile[at].up);

const firstPlaces = (action: Action): Places => placesOf(action)[0];
const isBox = (script: Script, { area }: Places): boolean => areaOf(script, area).kind === 'box';

/** Different numbers show best which card is which. */
function mostVaried<Item>(items: readonly Item[], numbers: (item: Item) => unknown[]): Item {
  const variety = (item: Item): number => new Set(numbers(item)).size;
  return items.reduce((best, item) => (variety(item) > variety(best) ? item : best));
}

/** One of these piles, as the step finds it. */
function pileAt({ script, at }: Reading, places: Places): Pile {
  const piles = liveTable(script, at, wayTo(script, at)).piles(places);
  return mostVaried(piles, (pile) => seen(pile).map(({ face }) => face?.number));
}

function movesIn({ actions }: Step): { from: Places; to: Places; depths?: number[] }[] {
  return actions.flatMap((action) => rulesOf(action).carries?.(action) ?? []);
}

/** Whether every pile stays where it is, and nothing is laid, mixed, checked or chosen. */
function staysPut({ actions }: Step): boolean {
  return actions.every((action) => {
    const { carries, claims, options, unseen } = rulesOf(action);
    const busy = carries ?? claims ?? options ?? unseen ?? revealOf(action);
    return !busy && Object.keys(costOf(action)).length === 0;
  });
}

/** From the lowest up, which keeps their order. Equal cards on a larger pile go down together. */
function turningDown(pile: CardView[]): Gesture[] {
  const open = openIn(pile);
  const faces = new Set(pile.flatMap(({ face }) => (face ? faceKey(face) : [])));
  if (faces.size === 1 && pile.length > 2) return [gesture('turnDown', pile, open)];
  return open.toReversed().map((depth) => {
    const left = pile.map((card, at) => (at > depth ? down(card) : card));
    return gesture('turnDown', left, [depth]);
  });
}

function opening(reading: Reading): Movement | undefined {
  const { script, step } = reading;
  const targets = targetsOf(step);
  if (targets.length === 0) return undefined;
  const from = firstPlaces(step.actions[0]);
  if (!isBox(script, from) || !revealOf(step.actions[0])) return undefined;
  const pile = seen(pileAt(reading, from));
  const { faces } = mostVaried(targets, (target) => target.faces.map(({ number }) => number));
  const open = faces.map((face): CardView => ({ up: true, role: face.role, face }));
  const turned = (depth: number): CardView[] =>
    pile.map((card, at) => (at > depth ? card : open[at]));
  return [gesture('unpack', pile), ...faces.map((_, at) => gesture('turnUp', turned(at), [at]))];
}

function packing(reading: Reading): Movement | undefined {
  const { script, step } = reading;
  const move = movesIn(step).find(({ from, to }) => isBox(script, to) && !isBox(script, from));
  // Whole lines are gathered in a work space, which the picture of the table shows better.
  if (!move || new Set(move.to.slots).size < move.to.slots.length) return undefined;
  const { from, to, depths } = move;
  const found = seen(pileAt(reading, from));
  const pile = found.map(down);
  const packed = depths?.map((depth) => pile[depth]) ?? pile;
  if (packed.length < pile.length) {
    const parted = [gesture('split', pile, depths), gesture('pairs', pile, depths)];
    return [...parted, gesture('pack', packed)];
  }
  const tucked = depths?.[0] ? [gesture('tuck', pile, range(depths[0]))] : [];
  const first = [...turningDown(found), ...tucked];
  return [
    ...(first.length > 0 ? first : [gesture('stack', pile)]),
    gesture('pack', packed),
    ...(to.area === BOX ? [gesture('box', packed)] : []),
  ];
}

const slidingOut = (pile: CardView[]): Movement => [
  gesture('unpack', pile),
  gesture('place', pile, range(pile.length)),
];

function peeking(reading: Reading): Movement | undefined {
  const { script, step, at } = reading;
  const [action] = step.actions;
  if (claimOf(action)?.from !== 'piles' || !rulesOf(action).inSight(action)) return undefined;
  const [from, to] = placesOf(action);
  const pile = seen(pileAt(reading, from));
  // A pile is laid closed if the next step to handle it does nothing but unpack it.
  const next = script.steps.slice(at + 1).find((later) => touchedBy(later).has(to.area));
  const laid = next && staysPut(next) ? [gesture('place', pile)] : slidingOut(pile);
  return [gesture('peek', pile), ...laid];
}

function closing(reading: Reading): Movement | undefined {
  const { script, step, at } = reading;
  if (!staysPut(step)) return undefined;
  const places = firstPlaces(step.actions[0]);
  const pile = pileAt(reading, places);
  const left = liveTable(script, at + 1).piles(places);
  const serials = new Set(left.flat().map(({ serial }) => serial));
  const kept = pile.filter(({ serial }) => serials.has(serial));
  if (kept.length === 0 || left.flat().some(({ up }) => up)) return undefined;
  // Unpacking is written as turning down cards that are down already.
  if (pile.every(({ up }) => !up)) return slidingOut(seen(pile));
  const taken = range(pile.length).filter((depth) => !kept.includes(pile[depth]));
  const removed = taken.length > 0 ? [gesture('remove', seen(pile), taken)] : [];
  const gestures = [...removed, ...turningDown(seen(kept))];
  // One card turned or lifted where it lies needs no picture.
  return gestures.length > 1 ? [...gestures, gesture('stack', kept.map(down))] : undefined;
}

/** The two cards of each pair go to different places, the top one first. */
function parting(reading: Reading): Movement | undefined {
  const { script, step } = reading;
  const [first, second] = movesIn(step);
  if (!second || first.depths?.join() !== '0' || first.to.area === second.to.area) return undefined;
  if (JSON.stringify(first.from) !== JSON.stringify(second.from)) return undefined;
  const pile = seen(pileAt(reading, first.from));
  if (pile.length !== 2) return undefined;
  return [first, second].map(({ to }, depth) => ({
    ...gesture('deal', pile, [depth]),
    to: areaOf(script, to.area).label,
  }));
}

/** A ring is cut as a stack, whether of cards or of packed piles. */
function cutting({ step }: Reading): Movement | undefined {
  if (!cutsRing(step)) return undefined;
  const stack = range(4).map((): CardView => ({ up: false, role: null, face: null }));
  return [
    gesture('lift', stack, [0, 1]),
    gesture('under', stack, [2, 3]),
    gesture('again', stack, [0]),
  ];
}

/** Whatever else the step has done to them, the piles end up packed. */
function packed({ script, step, at }: Reading): Movement | undefined {
  const to = movesIn(step).at(-1)?.to;
  const [pile = []] = to && isBox(script, to) ? liveTable(script, at + 1).piles(to) : [];
  if (pile.length === 0 || shufflesOf(step).length > 0) return undefined;
  const backs = pile.slice(0, 4).map(down);
  return [
    gesture('stack', backs),
    gesture('pack', backs),
    ...(to?.area === BOX ? [gesture('box', backs)] : []),
  ];
}

/** The others read steps that do just one thing to each pile, as those for a cell's number do. */
const READERS = [cutting, opening, packed];
const FOR_CLAIMS = [cutting, opening, packing, peeking, closing, parting];

const known = memo((script: Script) => {
  // The table after a challenge depends on how it fell, which a step does not say.
  const settled = script.steps.every(({ variants }) => !variants);
  return memo((step: Step) => {
    const reading = { script, step, at: settled ? script.steps.indexOf(step) : -1 };
    for (const reader of reading.at < 0 ? [] : hasClaims(script) ? FOR_CLAIMS : READERS) {
      const movement = reader(reading);
      if (movement) return movement.slice(0, MOST_GESTURES);
    }
    return undefined;
  });
});

/**
 * What the hands do to each pile in one of a script's steps, where a picture can prevent a slip.
 * The plan says which cards are tickets.
 */
export function movementOf(
  step: Step,
  script: Script,
  plan?: Pick<Plan, 'mapping' | 'tickets'>,
): Movement | undefined {
  const movement = known(script)(step);
  if (!movement || !plan?.tickets) return movement;
  const folded = ticketRoles(script, plan.mapping);
  const held = (card: CardView): HeldCard => ({
    ...card,
    ticket: folded.includes(card.role ?? ''),
  });
  return movement.map((each) => ({ ...each, pile: each.pile.map(held) }));
}
