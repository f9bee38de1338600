// Odd cards: those that do not look like the rest of their class, and where everyone will see them.
import { roleWord, symbolIn } from '../machine/words';
import { placesOf, revealOf, rulesOf, trafficOf } from '../machine/actions';
import { uniqueBy } from '../lists';
import { faceKey, type Face } from '../machine/face';
import { actionsOf, areaOf, revealsOf, targetsOf } from '../machine/reading';
import type { Action, Failure, Places, Script, Step } from '../machine/script';
import type { AreaView, CardView } from '../machine/view';
import { memo } from '../memo';
import { message, type Message } from '../messages/message';
import { cellName, hintCells, unitOf, type Board } from '../machine/board';
import { showsNumber } from './card-names';
import type { Look, Mapping } from './look';
import { classOf, lookName, lookOf, printedLook, symbolName } from './mapping';
import { lookKey } from './real-decks';

export interface Dealing {
  script: Script;
  puzzle: Board;
  plan: { mapping: Mapping };
}

export interface StandIn {
  face: Face;
  look: Look;
  /** The cell that it is laid on. */
  cell: number;
  /** Where it shows. An opened collection has no slots. */
  area: string;
  slot?: number;
}

/** More than this many are easier to take from a picture than from a sentence. */
const MOST_NAMED = 9;

export function isStandIn(mapping: Mapping, face: Face, cell: number): boolean {
  const entry = classOf(mapping, face);
  return entry !== undefined && lookOf(mapping, face, { origin: cell }) !== entry.looks[0];
}

/** Where a unit holds each value once, an opened value that is a hint there came from that cell. */
function hintBehind(
  { script, puzzle: board }: Dealing,
  { check, unit }: Failure,
  { number }: Face,
): number | undefined {
  const kind = script.checks.find(({ name }) => name === check)?.distinct;
  return hintCells(board).find(
    (cell) => kind && board.givens[cell] === number && unitOf(board, kind, cell) === unit,
  );
}

/** Cards lifted off the top of the cells are copies, made in view from the usual cards. */
const openingsOfCopies = memo((script: Script) => {
  const openings = new Set<Action>();
  const holdsCopies = new Map<string, boolean>();
  for (const action of actionsOf(script)) {
    const rules = rulesOf(action);
    if (revealOf(action) && holdsCopies.get(placesOf(action)[0].area)) openings.add(action);
    if (!rules.carries) continue;
    const { from, to, depths } = rules.carries(action);
    holdsCopies.set(to.area, depths !== undefined && areaOf(script, from.area).kind === 'mat');
  }
  return openings;
});

const sortingSteps = memo(({ steps }: Script) =>
  [...steps.keys()].filter((at) => targetsOf(steps[at]).length > 0),
);

/** The odd cards that an action lays in view or opens. It never names a secret cell's card. */
export function standInsOf(dealing: Dealing, action: Action): StandIn[] {
  const { script, plan } = dealing;
  const { mapping } = plan;
  if (mapping.classes.every(({ looks }) => looks.length === 1)) return [];
  const odd = (face: Face, cell: number | undefined, area: string, slot?: number): StandIn[] =>
    cell !== undefined && isStandIn(mapping, face, cell)
      ? [{ face, look: lookOf(mapping, face, { origin: cell }), cell, area, slot }]
      : [];
  const laid = ({ area, slots }: Places, faces: Face[]): StandIn[] =>
    areaOf(script, area).kind === 'mat'
      ? slots.flatMap((cell, at) => odd(faces[at], cell, area, cell))
      : [];

  const [at] = placesOf(action);
  const { units = [], inPlace, loose, byPlace, targets = [] } = revealOf(action) ?? {};
  const inView = trafficOf(action)?.faces ?? inPlace;
  if (inView) return laid(at, inView);
  if (loose && !byPlace && !openingsOfCopies(script).has(action)) {
    return loose.flatMap((face) => odd(face, hintBehind(dealing, units[0], face), at.area));
  }
  return targets.flatMap((target) => {
    const cell = hintBehind(dealing, target, target.faces[0]);
    return target.faces.flatMap((face) => odd(face, cell, target.area, target.slot));
  });
}

type Reading = Pick<StandIn, 'face' | 'look'>;

/** Those of these faces whose usual card does not show its number, as when every 9 is a Wild. */
export function unnumbered(mapping: Mapping, faces: readonly Face[]): Reading[] {
  return uniqueBy(faces, faceKey).flatMap((face) => {
    const look = classOf(mapping, face)?.looks[0];
    return look && !showsNumber(look, face.number) ? { face, look } : [];
  });
}

/** Role by role, since one look may stand in for cards of several. */
export function readingNote(readings: readonly Reading[], board: Board): Message | null {
  if (readings.length === 0) return null;
  const kinds = uniqueBy(readings, ({ face, look }) => `${faceKey(face)}/${lookKey(look)}`);
  const roles = [...Map.groupBy(kinds, ({ face }) => face.role)].map(([role, ofRole]) => {
    const cards = ofRole
      .sort((a, b) => a.face.number - b.face.number)
      .map(({ face, look }) =>
        message('odd.means', {
          card: lookName(look),
          symbol: symbolName(printedLook(face, board, look.symbol).symbol),
        }),
      );
    return message('odd.read', { role: roleWord(role), cards });
  });
  return roles.reduce((first, second) => message('odd.both', { first, second }));
}

/** What a step's sentences leave out: where its odd cards go, or how to read them. */
export function standInNote(
  dealing: Dealing,
  step: Step,
  medium: 'screen' | 'paper',
): Message | null {
  const { puzzle, plan } = dealing;
  const all = step.actions.flatMap((action) => standInsOf(dealing, action));
  const standIns = uniqueBy(all, ({ face, cell }) => `${faceKey(face)}/${cell}`);
  const count = standIns.length;
  const laying =
    count > 0 && standIns.every(({ area }) => areaOf(dealing.script, area).kind === 'mat');
  const tooMany = ({ length }: readonly Reading[]): boolean =>
    medium === 'screen' && length > MOST_NAMED;
  if (!laying) {
    const opened = revealsOf(step).flatMap(({ together }) => together.flat(2));
    // A step's own words may call a card by its symbol alone.
    const laid = step.actions
      .flatMap((action) => trafficOf(action)?.stock ?? [])
      .map(({ face }) => face)
      .filter((face) => symbolIn(dealing.script, face) !== undefined);
    const named = [standIns, unnumbered(plan.mapping, [...opened, ...laid])].filter(
      (list) => !tooMany(list),
    );
    const note = readingNote(named.flat(), puzzle);
    if (!tooMany(standIns)) return note;
    const first = message('odd.readMany', { count });
    return note ? message('odd.both', { first, second: note }) : first;
  }
  if (tooMany(standIns)) return message('odd.layMany', { count });
  const cards = standIns.map(({ look, cell }) =>
    message('odd.on', { card: lookName(look), cell: cellName(puzzle.size, cell) }),
  );
  return message('odd.lay', { count, cards });
}

function marked(card: CardView, standIns: readonly StandIn[]): CardView {
  const found = standIns.find(({ face }) => card.face && faceKey(face) === faceKey(card.face));
  return found ? { ...card, standIn: found.cell } : card;
}

/** The table after a step, with the odd cards marked among those that lie open. */
export function withStandIns(dealing: Dealing, views: AreaView[], step: number): AreaView[] {
  const { script, plan } = dealing;
  if (plan.mapping.classes.every(({ looks }) => looks.length === 1)) return views;
  return views.map((view) => {
    const { id, kind } = view.area;
    if (kind === 'mat') {
      const onCell = (card: CardView, cell: number): CardView =>
        card.face && isStandIn(plan.mapping, card.face, cell) ? { ...card, standIn: cell } : card;
      return { ...view, piles: view.piles.map((pile, cell) => pile.map((c) => onCell(c, cell))) };
    }
    // Piles stay where the latest sort put them.
    const fills = (action: Action): boolean =>
      revealOf(action)?.targets?.some(({ area }) => area === id) ?? false;
    const sorted = sortingSteps(script).findLast(
      (at) => at <= step && script.steps[at].actions.some(fills),
    );
    const standIns = (
      sorted === undefined ? [] : script.steps[sorted].actions.filter(fills)
    ).flatMap((sort) => standInsOf(dealing, sort));
    const piles = view.piles.map((pile, at) => {
      const here = standIns.filter(({ area, slot }) => area === id && slot === at);
      // A copy goes on top of the card that it copies.
      const isCopy = ({ role }: CardView, depth: number): boolean =>
        pile[depth + 1]?.up && pile[depth + 1].role === role;
      return pile.map((card, depth) => (isCopy(card, depth) ? card : marked(card, here)));
    });
    return { ...view, piles };
  });
}
